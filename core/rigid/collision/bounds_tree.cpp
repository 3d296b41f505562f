#include "core/rigid/collision/bounds_tree.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <span>

namespace jostle {
namespace {

using FloatBox = Eigen::AlignedBox3f;

/// Stands for infinity, and leaves room for differences.
constexpr float kFar = 1e37F;
/// Building the tree costs about as much as this many searches for each box.
constexpr std::size_t kMovesPerRebuild = 4;

/// A NaN becomes a side that nothing overlaps.
FloatBox roundedOutward(const Box3& box) {
    const auto below = [](double value) {
        const double lowered = value - std::abs(value) * std::numeric_limits<float>::epsilon();
        return lowered < kFar ? static_cast<float>(std::max<double>(lowered, -kFar)) : kFar;
    };
    return {Eigen::Vector3f{below(box.min().x()), below(box.min().y()), below(box.min().z())},
            Eigen::Vector3f{-below(-box.max().x()), -below(-box.max().y()), -below(-box.max().z())}};
}

FloatBox emptyBox() {
    return {Eigen::Vector3f::Constant(2 * kFar), Eigen::Vector3f::Constant(-2 * kFar)};
}

struct Placed {
    Eigen::Vector3f centre;
    BoundsTree::Key key;
};

/// Orders the boxes so that each run whose length and start are a power of two lies close together.
void sortSpatially(std::span<Placed> boxes, std::size_t leaf_run) {
    if (boxes.size() <= leaf_run) {
        return;
    }
    FloatBox centres;
    for (const Placed& box : boxes) {
        centres.extend(box.centre);
    }
    Eigen::Index axis = 0;
    centres.sizes().maxCoeff(&axis);
    const std::size_t half = std::bit_floor(boxes.size() - 1);
    std::ranges::nth_element(boxes, boxes.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Placed& box) { return box.centre[axis]; });
    sortSpatially(boxes.first(half), leaf_run);
    sortSpatially(boxes.subspan(half), leaf_run);
}

}  // namespace

void BoundsTree::place(Key key, const Box3& bounds) {
    if (key >= entries_.size()) {
        entries_.resize(key + 1, {emptyBox()});
    }
    Entry& entry = entries_[key];
    entry.bounds = roundedOutward(bounds);
    ++moves_;
    if (entry.leaf == kNowhere) {
        has_newcomers_ = true;
    } else {
        store(entry);
    }
}

void BoundsTree::remove(Key key) {
    Entry& entry = entries_[key];
    entry.bounds = emptyBox();
    if (entry.leaf != kNowhere) {
        store(entry);
    }
}

void BoundsTree::refresh() {
    if (has_newcomers_ || moves_ > kMovesPerRebuild * leaves_.size()) {
        rebuild();
    }
}

void BoundsTree::rebuild() {
    // Keys that are not in use keep a leaf too, so that one which comes and goes needs no new tree.
    std::vector<Placed> boxes;
    std::vector<Key> unused;
    for (Key key = 0; key < entries_.size(); ++key) {
        if (!entries_[key].bounds.isEmpty()) {
            boxes.push_back({entries_[key].bounds.center(), key});
        } else if (entries_[key].leaf != kNowhere) {
            unused.push_back(key);
        }
    }
    sortSpatially(boxes, kWidth);
    leaves_.clear();
    std::ranges::transform(boxes, std::back_inserter(leaves_), &Placed::key);
    leaves_.insert(leaves_.end(), unused.begin(), unused.end());

    Node empty;
    empty.low.fill(Lanes::Constant(emptyBox().min().x()));
    empty.high.fill(Lanes::Constant(emptyBox().max().x()));
    levels_.clear();
    for (std::size_t count = std::max<std::size_t>(leaves_.size(), 2); count > 1;) {
        count = (count + kWidth - 1) / kWidth;
        levels_.emplace_back(count, empty);
    }
    for (std::uint32_t leaf = 0; leaf < leaves_.size(); ++leaf) {
        Entry& entry = entries_[leaves_[leaf]];
        entry.leaf = leaf;
        store(entry);
    }
    moves_ = 0;
    has_newcomers_ = false;
}

void BoundsTree::store(const Entry& entry) {
    std::uint32_t index = entry.leaf;
    bool is_leaf = true;
    for (std::vector<Node>& level : levels_) {
        Node& node = level[index / kWidth];
        for (int axis = 0; axis < 3; ++axis) {
            float& low = node.low[axis][index % kWidth];
            float& high = node.high[axis][index % kWidth];
            low = is_leaf ? entry.bounds.min()[axis] : std::min(low, entry.bounds.min()[axis]);
            high = is_leaf ? entry.bounds.max()[axis] : std::max(high, entry.bounds.max()[axis]);
        }
        index /= kWidth;
        is_leaf = false;
    }
}

void BoundsTree::appendOverlapping(Key key, const BoundsTree& other, std::vector<Key>& found) const {
    other.search(entries_[key].bounds, found);
}

void BoundsTree::appendOverlapping(const Box3& region, std::vector<Key>& found) const {
    search(roundedOutward(region), found);
}

void BoundsTree::search(const FloatBox& region, std::vector<Key>& found) const {
    // One level at a time. Each level's hits are written behind the nodes being read, without a branch on any of them.
    const std::size_t start = found.size();
    std::size_t first = start;
    if (!levels_.empty()) {
        found.push_back(0);
    }
    for (const std::vector<Node>& level : levels_ | std::views::reverse) {
        const std::size_t last = found.size();
        found.resize(last + kWidth * (last - first));
        Key* hits = found.data() + last;
        for (std::size_t i = first; i < last; ++i) {
            const Key index = found[i];
            const Node& node = level[index];
            const auto apart_along = [&](int axis) {
                return (node.low[axis] - region.max()[axis]).max(region.min()[axis] - node.high[axis]);
            };
            const Lanes apart = apart_along(0).max(apart_along(1)).max(apart_along(2));
#pragma GCC unroll 8
            for (std::uint32_t lane = 0; lane < kWidth; ++lane) {
                *hits = index * kWidth + lane;
                hits += apart[lane] <= 0 ? 1 : 0;
            }
        }
        found.resize(static_cast<std::size_t>(hits - found.data()));
        first = last;
    }
    const std::size_t count = found.size() - first;
    for (std::size_t i = 0; i < count; ++i) {
        found[start + i] = leaves_[found[first + i]];
    }
    found.resize(start + count);
}

}  // namespace jostle
