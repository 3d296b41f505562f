#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "core/simulation/world.hpp"

namespace jostle {

/// Takes frames in the order of their steps. It returns false to hear no more.
using FrameVisitor = std::function<bool(const Frame&)>;

/// How a run came about: its starting scene, its interventions and some checkpoints. From these any step can be made
/// again. One thread writes it, and any may read.
class Run {
public:
    explicit Run(std::shared_ptr<const Scene> start, std::vector<LoggedIntervention> log = {});

    const std::shared_ptr<const Scene>& start() const { return start_; }
    std::vector<LoggedIntervention> log() const;
    /// The start, and each revision after it.
    std::vector<std::shared_ptr<const Scene>> revisions() const;

    void add(const LoggedIntervention& entry);
    /// Keeps a copy of the world if enough steps have passed since the last. Old ones are thinned to bound memory.
    void offerCheckpoint(const World& world);
    /// The same run up to that step, free to go on differently. The hand lets go there of whatever it held.
    std::shared_ptr<Run> forkAt(Step step) const;

    /// The world as that step left it; or as an earlier one did, if asked to stop.
    World worldAt(Step step, const std::stop_token& stop = {}) const;
    /// Applies what is logged between the world's last step and its next.
    void applyLogged(World& world) const;
    /// Makes the frames from `first` to `last` again, both included.
    void replay(Step first, Step last, const FrameVisitor& visit) const;

private:
    static constexpr Step kFirstCheckpointInterval = 64;

    World checkpointBefore(Step step) const;

    std::shared_ptr<const Scene> start_;
    mutable std::mutex mutex_;
    std::vector<LoggedIntervention> log_;
    std::map<Step, std::shared_ptr<const World>> checkpoints_;
    Step checkpoint_interval_{kFirstCheckpointInterval};
};

}  // namespace jostle
