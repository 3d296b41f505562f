#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/analysis/chunks/chunk.hpp"

namespace jostle {

/// Gathers frames into batches and compresses them on a thread of its own. One thread appends, and any may read.
class Packer {
public:
    /// Frames in memory that make one chunk. A scrub unpacks this much.
    static constexpr std::size_t kBatchBytes = std::size_t{8} << 20;

    /// Runs on the packer's thread. What it throws comes out of the next append() or flush().
    using Sink = std::function<void(Chunk chunk, const std::vector<SharedFrame>& frames)>;

    /// `gained` is Findings::gained() of the steps before the first frame.
    explicit Packer(Sink sink, std::size_t batch_bytes = kBatchBytes, double gained = 0);

    /// Waits while more than two full batches are not packed yet.
    void append(SharedFrame frame);
    /// Waits until the sink has had every frame.
    void flush();

    /// Those of the range that the sink may not have had yet. A frame leaves only after the sink has returned.
    std::vector<SharedFrame> waiting(StepRange range) const;

private:
    void closeBatch(std::unique_lock<std::mutex>& lock, std::size_t most_waiting);
    void work(const std::stop_token& stop);

    Sink sink_;
    std::size_t batch_bytes_;
    double gained_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::vector<SharedFrame>> full_;
    std::vector<SharedFrame> open_;
    std::size_t open_bytes_{0};
    std::exception_ptr failure_;
    std::jthread thread_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace jostle
