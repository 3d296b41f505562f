#include "widgets/canvas/stage/depth_order.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "core/geometry/spatial_hash.hpp"
#include "widgets/canvas/view/camera.hpp"

namespace jostle {
namespace {

enum class Nearer : std::uint8_t { First, Second, Neither };

/// `facing` is the part of the parting plane's normal, from the second to the first, that points at the viewer.
Nearer nearerBy(double facing) {
    if (std::abs(facing) < 1e-3) {
        return Nearer::Neither;
    }
    return facing > 0 ? Nearer::First : Nearer::Second;
}

/// Tries the faces of both local bounds, which settles nearly every pair.
std::optional<Nearer> nearerByBounds(const Figure& a, const Figure& b, const Vec3& towards_viewer) {
    const Vec3 apart = a.middle() - b.middle();
    // Resting bodies sink into each other a little.
    const double allowed_overlap =
        0.04 * std::min(a.local_bounds.sizes().minCoeff(), b.local_bounds.sizes().minCoeff());
    std::optional<Nearer> found;
    for (const auto& [owner, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (int index = 0; index < 3 && owner->solid.hull() != nullptr; ++index) {
            const Vec3 axis = owner->solid.pose.axes.col(index);
            const double distance = axis.dot(apart);
            const double reach = owner->local_bounds.sizes()[index] / 2 + other->reachAlong(axis);
            if (std::abs(distance) - reach < -allowed_overlap) {
                continue;
            }
            const Nearer nearer = nearerBy(std::copysign(1.0, distance) * axis.dot(towards_viewer));
            if (nearer == Nearer::Neither || (found && *found != nearer)) {
                return Nearer::Neither;  // They cannot cover each other.
            }
            found = nearer;
        }
    }
    return found;
}

Nearer nearerOf(const Figure& a, const Figure& b, const Vec3& towards_viewer) {
    const Vec3 apart = a.middle() - b.middle();
    if (a.solid.hull() == nullptr && b.solid.hull() == nullptr) {
        return nearerBy(apart.normalized().dot(towards_viewer));
    }
    if (const std::optional<Nearer> nearer = nearerByBounds(a, b, towards_viewer)) {
        return *nearer;
    }
    const Vec3 direction = apart.normalized();
    const bool far_apart = apart.norm() > a.reachAlong(direction) + b.reachAlong(direction);
    return nearerBy((far_apart ? direction : gapBetween(a.solid, b.solid).normal).dot(towards_viewer));
}

/// For each figure, the figures that must be painted before it, all in one list.
struct Coverings {
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> covered;
};

Coverings findCoverings(std::span<const SeenFigure> seen, const Camera& camera) {
    std::vector<Box2> boxes;
    boxes.reserve(seen.size());
    for (const SeenFigure& one : seen) {
        const QRectF box = one.box & camera.viewport();
        boxes.emplace_back(Vec2{box.left(), box.top()}, Vec2{box.right(), box.bottom()});
    }
    SpatialHash hash;
    hash.assign(boxes);

    Coverings coverings{.starts = std::vector<std::uint32_t>(seen.size() + 1, 0)};
    std::vector<std::pair<std::uint32_t, std::uint32_t>> front_and_back;
    for (std::uint32_t one = 0; one < seen.size(); ++one) {
        // Among themselves, dots keep the order of their distances.
        if (isDot(seen[one].box)) {
            continue;
        }
        hash.forEachOverlapping(boxes[one], [&](std::uint32_t other) {
            if (other >= one && !isDot(seen[other].box)) {
                return;
            }
            const Nearer nearer = nearerOf(*seen[one].figure, *seen[other].figure, camera.towardsViewer());
            if (nearer != Nearer::Neither) {
                front_and_back.push_back(nearer == Nearer::First ? std::pair{one, other} : std::pair{other, one});
                ++coverings.starts[front_and_back.back().first];
            }
        });
    }
    std::partial_sum(coverings.starts.begin(), coverings.starts.end(), coverings.starts.begin());
    coverings.covered.resize(front_and_back.size());
    for (const auto& [front, back] : front_and_back | std::views::reverse) {
        coverings.covered[--coverings.starts[front]] = back;
    }
    return coverings;
}

/// A depth-first topological sort. Three solids can cover each other in a ring, which is then cut where it is met.
std::vector<SeenFigure> coveredFirst(std::span<const SeenFigure> seen, const Coverings& coverings) {
    std::vector<SeenFigure> order;
    order.reserve(seen.size());
    std::vector<bool> met(seen.size(), false);
    std::vector<std::uint32_t> next = coverings.starts;
    std::vector<std::uint32_t> path;
    const auto meet = [&](std::uint32_t figure) {
        if (!met[figure]) {
            met[figure] = true;
            path.push_back(figure);
        }
    };
    for (std::uint32_t root = 0; root < seen.size(); ++root) {
        meet(root);
        while (!path.empty()) {
            const std::uint32_t figure = path.back();
            if (next[figure] < coverings.starts[figure + 1]) {
                meet(coverings.covered[next[figure]++]);
            } else {
                order.push_back(seen[figure]);
                path.pop_back();
            }
        }
    }
    return order;
}

}  // namespace

std::vector<SeenFigure> backToFront(std::span<const Figure* const> figures, const Camera& camera) {
    std::vector<SeenFigure> seen;
    seen.reserve(figures.size());
    for (const Figure* figure : figures) {
        if (const QRectF box = figure->screenBounds(camera); box.intersects(camera.viewport())) {
            seen.push_back({figure, box, figure->middle().dot(camera.towardsViewer())});
        }
    }
    std::ranges::stable_sort(seen, {}, &SeenFigure::depth);
    if (std::ranges::all_of(seen, isDot, &SeenFigure::box)) {
        return seen;
    }
    return coveredFirst(seen, findCoverings(seen, camera));
}

}  // namespace jostle
