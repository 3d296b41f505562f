#include "core/geometry/spatial_hash.hpp"

#include <bit>
#include <numeric>

#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

/// A box that covers more cells is tested against everything instead.
constexpr double kMostCellsOfABox = 256;

/// Twice the mean side: most boxes then cover one to four cells.
double cellSizeFor(std::span<const Box2> boxes) {
    const double sum = sumOf(boxes, [&](const Box2& box) { return box.sizes().maxCoeff(); });
    const double size = 2 * sum / static_cast<double>(boxes.size());
    return std::isfinite(size) && size > 0 ? size : 1;
}

}  // namespace

void SpatialHash::assign(std::span<const Box2> boxes) {
    boxes_.assign(boxes.begin(), boxes.end());
    cells_per_metre_ = 1 / cellSizeFor(boxes);
    oversized_.clear();

    std::vector<Entry> unsorted;
    unsorted.reserve(3 * boxes.size());
    for (std::uint32_t box = 0; box < boxes.size(); ++box) {
        if (cellsCovered(boxes[box]) > kMostCellsOfABox) {
            oversized_.push_back(box);
            continue;
        }
        const Cell first = cellAt(boxes[box].min());
        const Cell last = cellAt(boxes[box].max());
        for (Cell cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                unsorted.push_back({cell, box});
            }
        }
    }

    // A counting sort. Filling each bucket from its end keeps its boxes in order and leaves its start behind.
    bucket_starts_.assign(std::bit_ceil(unsorted.size()) + 1, 0);
    for (const Entry& entry : unsorted) {
        ++bucket_starts_[bucketOf(entry.cell)];
    }
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    entries_.resize(unsorted.size());
    for (std::size_t index = unsorted.size(); index-- > 0;) {
        entries_[--bucket_starts_[bucketOf(unsorted[index].cell)]] = unsorted[index];
    }
}

std::vector<IndexPair> SpatialHash::overlappingPairs() const {
    std::vector<IndexPair> pairs;
    for (std::size_t bucket = 0; bucket + 1 < bucket_starts_.size(); ++bucket) {
        const std::span<const Entry> entries = entriesIn(bucket);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const Entry& low = entries[index];
            for (const Entry& high : entries.subspan(index + 1)) {
                if (low.cell == high.cell && meetIn(low.cell, boxes_[low.box], boxes_[high.box])) {
                    pairs.push_back({low.box, high.box});
                }
            }
        }
    }
    for (const std::uint32_t large : oversized_) {
        for (std::uint32_t other = 0; other < boxes_.size(); ++other) {
            if (other != large && boxes_[large].intersects(boxes_[other])) {
                pairs.push_back({std::min(large, other), std::max(large, other)});
            }
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

}  // namespace jostle
