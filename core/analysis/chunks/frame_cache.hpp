#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "core/analysis/step_range.hpp"

namespace jostle {

using FrameBatch = std::shared_ptr<const std::vector<SharedFrame>>;

/// The whole frames of the chunks that were made or shown last. Any thread may use it.
class FrameCache {
public:
    /// It keeps the last two batches even if they are over the budget.
    explicit FrameCache(std::size_t budget) : budget_{budget} {}

    FrameBatch add(std::vector<SharedFrame> frames);
    /// The batch that holds the step, or null.
    FrameBatch find(Step step);

private:
    struct Entry {
        FrameBatch batch;
        std::size_t bytes;
    };

    std::size_t budget_;
    std::mutex mutex_;
    std::list<Entry> entries_;  ///< The most recently used first.
    std::size_t bytes_{0};
};

}  // namespace jostle
