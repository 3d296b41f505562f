#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

struct IndexPair {
    std::uint32_t low;
    std::uint32_t high;

    auto operator<=>(const IndexPair&) const = default;
};

/// Finds which of many boxes on the plane overlap. Each box is entered in every grid cell that it covers, and the
/// entries are sorted by their cell's hash, so a cell's boxes lie side by side. Answers come in an order that depends
/// on the boxes alone.
class SpatialHash {
public:
    /// Takes the boxes, which are known by their index from then on. The cell size follows from their sizes.
    void assign(std::span<const Box2> boxes);

    /// Every overlapping pair once, sorted.
    std::vector<IndexPair> overlappingPairs() const;

    /// Calls visit(index) once for each box that overlaps the region.
    template <class Visit>
    void forEachOverlapping(const Box2& region, Visit visit) const;

private:
    struct Cell {
        std::int32_t x;
        std::int32_t y;

        bool operator==(const Cell&) const = default;
    };

    struct Entry {
        Cell cell;
        std::uint32_t box;
    };

    Cell cellAt(const Vec2& point) const;
    double cellsCovered(const Box2& box) const;
    std::size_t bucketOf(Cell cell) const;
    std::span<const Entry> entriesIn(std::size_t bucket) const;
    /// Two boxes can share many cells. Only the one with the lowest corner of their overlap reports them.
    bool meetIn(Cell cell, const Box2& a, const Box2& b) const;

    double cells_per_metre_{1};
    std::vector<Box2> boxes_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> bucket_starts_{0, 0};  ///< A power of two of buckets, and the end of the last.
    std::vector<std::uint32_t> oversized_;            ///< Boxes that cover too many cells to be entered.
};

inline SpatialHash::Cell SpatialHash::cellAt(const Vec2& point) const {
    const auto index = [this](double coordinate) {
        constexpr double kOutermost = 1e9;
        const double scaled = coordinate * cells_per_metre_;
        // Written so that a NaN lands in a cell too. Truncation is a floor once the value is made positive.
        const double bounded = scaled > -kOutermost ? std::min(scaled, kOutermost) : -kOutermost;
        return static_cast<std::int32_t>(bounded + kOutermost);
    };
    return {index(point.x()), index(point.y())};
}

inline double SpatialHash::cellsCovered(const Box2& box) const {
    const Cell first = cellAt(box.min());
    const Cell last = cellAt(box.max());
    return (last.x - first.x + 1.0) * (last.y - first.y + 1.0);
}

inline std::size_t SpatialHash::bucketOf(Cell cell) const {
    // Neighbours in x stay neighbours in memory.
    return (static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.y) * 0x9e3779b1U) &
           (bucket_starts_.size() - 2);
}

inline std::span<const SpatialHash::Entry> SpatialHash::entriesIn(std::size_t bucket) const {
    return std::span{entries_}.subspan(bucket_starts_[bucket], bucket_starts_[bucket + 1] - bucket_starts_[bucket]);
}

inline bool SpatialHash::meetIn(Cell cell, const Box2& a, const Box2& b) const {
    return a.intersects(b) && cellAt(a.min().cwiseMax(b.min())) == cell;
}

template <class Visit>
void SpatialHash::forEachOverlapping(const Box2& region, Visit visit) const {
    if (cellsCovered(region) >= static_cast<double>(boxes_.size())) {
        for (std::uint32_t box = 0; box < boxes_.size(); ++box) {
            if (region.intersects(boxes_[box])) {
                visit(box);
            }
        }
        return;
    }
    const Cell first = cellAt(region.min());
    const Cell last = cellAt(region.max());
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            for (const Entry& entry : entriesIn(bucketOf(cell))) {
                if (entry.cell == cell && meetIn(cell, region, boxes_[entry.box])) {
                    visit(entry.box);
                }
            }
        }
    }
    for (const std::uint32_t box : oversized_) {
        if (region.intersects(boxes_[box])) {
            visit(box);
        }
    }
}

}  // namespace jostle
