#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/analysis/chunks/chunk_store.hpp"
#include "core/analysis/frame_needs.hpp"
#include "core/analysis/step_range.hpp"
#include "core/simulation/run.hpp"

namespace jostle {

struct Chunk;
class Findings;

using SharedChunk = std::shared_ptr<const Chunk>;

struct RecordingOptions {
    /// Takes what does not fit in memory. Without one, that is dropped and made again when it is asked for.
    std::shared_ptr<ChunkStore> store;
    /// Bytes. A run and its reference, with their checkpoints and charts, then stay within 512 MB.
    std::uint64_t memory_budget{std::uint64_t{128} << 20};
    std::uint64_t disk_budget{std::uint64_t{4} << 30};
};

/// Every step of a run. Frames are compressed into chunks on a thread of the recording's own. The oldest chunks move
/// to the store, and past the disk budget they are evicted, to be simulated again on demand.
///
/// One thread appends, and any may read. Reading a damaged file throws an Error.
class Recording {
public:
    /// `chunks` are the steps that it starts with, from step 0 on.
    explicit Recording(std::shared_ptr<Run> run, RecordingOptions options = {}, std::vector<SharedChunk> chunks = {});
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    const std::shared_ptr<Run>& run() const;

    /// Takes the frame after lastStep(). It waits only while the compressing thread is far behind.
    void append(SharedFrame frame);
    /// Waits until all that was appended is in chunks. For the thread that appends.
    void flush();
    /// The same steps up to that one, with the forked run. The two share their chunks and their budgets.
    std::shared_ptr<Recording> forkAt(Step step) const;
    /// Holds from the next chunk on.
    void setDiskBudget(std::uint64_t bytes);

    /// -1 while it is empty.
    Step lastStep() const;
    /// Null outside 0 to lastStep(). It takes milliseconds if isKept(step), and otherwise as long as the simulation.
    SharedFrame frameAt(Step step) const;
    bool isKept(Step step) const;
    std::vector<StepRange> evictedRanges() const;
    /// Seconds on the run's clock, and the step nearest to them. Neither unpacks a frame.
    double timeAt(Step step) const;
    Step stepAt(double time) const;

    /// Visits the recorded steps of the range in order. Returns false if the visitor stopped it.
    bool read(StepRange range, const FrameNeeds& needs, const FrameVisitor& visit) const;
    Findings findings() const;
    std::vector<StepRange> unconvergedSteps() const;
    /// The steps that are compressed so far.
    std::vector<SharedChunk> chunks() const;
    std::uint64_t bytesInMemory() const;
    std::uint64_t bytesOnDisk() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace jostle
