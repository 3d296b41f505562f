#include "core/scene/wall.hpp"

#include <algorithm>

namespace jostle {
namespace {

/// How far, in half thicknesses, two slabs run past their joint. That mitres a bend of up to a right angle; a
/// sharper one is cut off square.
double overrun(const Vec2& before, const Vec2& joint, const Vec2& after) {
    const Vec2 in = (joint - before).normalized();
    const Vec2 out = (after - joint).normalized();
    return in.dot(out) > 0 ? std::abs(cross(in, out)) / (1 + in.dot(out)) : 1;
}

}  // namespace

std::vector<Footprint> slabsOf(const Wall& wall) {
    std::vector<Vec2> points = wall.points;
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 2) {
        return {};
    }
    const std::size_t last = points.size() - 1;
    std::vector<double> overruns(points.size(), 0.0);
    for (std::size_t joint = 1; joint < last; ++joint) {
        overruns[joint] = overrun(points[joint - 1], points[joint], points[joint + 1]);
    }
    if (points.front() == points.back()) {
        overruns.front() = overruns.back() = overrun(points[last - 1], points[0], points[1]);
    }

    std::vector<Footprint> slabs;
    for (std::size_t start = 0; start < last; ++start) {
        const Vec2 step = (points[start + 1] - points[start]).normalized() * wall.thickness / 2;
        slabs.push_back(Footprint::strip(points[start] - overruns[start] * step,
                                         points[start + 1] + overruns[start + 1] * step, wall.thickness));
    }
    return slabs;
}

}  // namespace jostle
