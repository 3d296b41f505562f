#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/simulation/frame.hpp"

namespace jostle {

struct Network;

/// A creature where it is now.
struct CreaturePose {
    const Creature* authored{nullptr};     ///< In the stage's scene.
    std::shared_ptr<const Creature> plan;  ///< expanded(*authored). The same pointer until the creature is edited.
    std::vector<NodeState> nodes;          ///< One for each of the plan's nodes, also while there is no run.
    /// anatomyOf(*plan), made whenever the plan is.
    std::shared_ptr<const std::vector<struct Anatomy>> anatomy;
};

/// What the canvas shows: a scene, with whatever a frame has moved, in the forms that painting and picking need.
/// Hidden items are left out of its lists.
class Stage {
public:
    Stage();

    /// The frame may be null, or belong to another revision of the scene.
    void show(std::shared_ptr<const Scene> scene, SharedFrame frame);

    const Scene& scene() const { return *scene_; }
    /// Null while there is no run.
    const Frame* frame() const { return frame_.get(); }
    std::span<const CreaturePose> creatures() const { return creatures_; }
    /// The scene's roads, compiled. The same pointer until they are edited.
    const std::shared_ptr<const Network>& network() const { return network_; }

private:
    std::shared_ptr<const Scene> scene_;
    SharedFrame frame_;
    std::vector<CreaturePose> creatures_;
    std::shared_ptr<const Network> network_;
};

}  // namespace jostle
