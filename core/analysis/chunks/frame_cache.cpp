#include "core/analysis/chunks/frame_cache.hpp"

#include "core/analysis/chunks/chunk.hpp"

namespace jostle {

FrameBatch FrameCache::add(std::vector<SharedFrame> frames) {
    const std::size_t bytes = sumOf(frames, [&](const SharedFrame& frame) { return bytesOf(*frame); });
    auto batch = std::make_shared<const std::vector<SharedFrame>>(std::move(frames));
    std::list<Entry> dropped;  // Freed after the lock is released.
    const std::scoped_lock lock{mutex_};
    entries_.push_front({batch, bytes});
    bytes_ += bytes;
    while (bytes_ > budget_ && entries_.size() > 2) {
        bytes_ -= entries_.back().bytes;
        dropped.splice(dropped.end(), entries_, std::prev(entries_.end()));
    }
    return batch;
}

FrameBatch FrameCache::find(Step step) {
    const std::scoped_lock lock{mutex_};
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return StepRange{entry.batch->front()->step, entry.batch->back()->step}.contains(step);
    });
    if (found == entries_.end()) {
        return nullptr;
    }
    entries_.splice(entries_.begin(), entries_, found);
    return found->batch;
}

}  // namespace jostle
