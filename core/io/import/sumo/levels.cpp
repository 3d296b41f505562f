#include "core/io/import/sumo/levels.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/geometry/spatial_hash.hpp"

namespace jostle::importing {
namespace {

/// Closer than this many metres to a road's end, a crossing is only the untidy edge of a junction.
constexpr double kClearOfEnds = 3;

struct EdgeSegment {
    std::size_t road;
    Vec2 start;
    Vec2 step;
};

std::optional<Vec2> crossingOf(const EdgeSegment& a, const EdgeSegment& b) {
    const double turn = cross(a.step, b.step);
    if (turn == 0) {
        return std::nullopt;
    }
    const double along_a = cross(b.start - a.start, b.step) / turn;
    const double along_b = cross(b.start - a.start, a.step) / turn;
    const bool is_within = along_a >= 0 && along_a <= 1 && along_b >= 0 && along_b <= 1;
    return is_within ? std::optional<Vec2>{a.start + along_a * a.step} : std::nullopt;
}

bool isBridge(const Road& a, const Road& b, const Vec2& crossing) {
    const auto is_clear = [&crossing](const Road& road) {
        return std::min((road.points.front() - crossing).norm(), (road.points.back() - crossing).norm()) > kClearOfEnds;
    };
    return a.from != b.from && a.from != b.to && a.to != b.from && a.to != b.to && is_clear(a) && is_clear(b);
}

/// For each road, those that it crosses.
std::vector<std::set<std::size_t>> crossingsOf(std::span<const Road> roads) {
    std::vector<EdgeSegment> segments;
    std::vector<Box2> boxes;
    for (std::size_t road = 0; road < roads.size(); ++road) {
        const std::vector<Vec2>& points = roads[road].points;
        for (std::size_t end = 1; end < points.size(); ++end) {
            segments.push_back({road, points[end - 1], points[end] - points[end - 1]});
            boxes.emplace_back(points[end - 1].cwiseMin(points[end]), points[end - 1].cwiseMax(points[end]));
        }
    }
    SpatialHash hash;
    hash.assign(boxes);
    std::vector<std::set<std::size_t>> crossed(roads.size());
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const EdgeSegment& own = segments[index];
        hash.forEachOverlapping(boxes[index], [&](std::uint32_t other) {
            const std::optional<Vec2> crossing = crossingOf(own, segments[other]);
            if (crossing && isBridge(roads[own.road], roads[segments[other].road], *crossing)) {
                crossed[own.road].insert(segments[other].road);
            }
        });
    }
    return crossed;
}

}  // namespace

void liftBridges(std::span<Road> roads, std::span<const double> heights) {
    const std::vector<std::set<std::size_t>> crossed = crossingsOf(roads);
    std::vector<std::size_t> order(roads.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](std::size_t road) { return std::tuple{heights[road], roads[road].priority, road}; };
    std::ranges::sort(order, {}, rank);
    for (const std::size_t road : order) {
        std::set<int> taken;
        for (const std::size_t other : crossed[road]) {
            if (rank(other) < rank(road)) {
                taken.insert(roads[other].level);
            }
        }
        while (taken.contains(roads[road].level)) {
            ++roads[road].level;
        }
    }
}

}  // namespace jostle::importing
