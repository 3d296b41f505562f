#include "core/contact/obstacles.hpp"

#include <utility>

#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

/// m. What is no higher than this above the floor plane counts as part of the ground.
constexpr double kGroundHeight = 1e-3;

}  // namespace

bool Obstacle::reachesInto(double height) const {
    return top > kGroundHeight && bottom < height;
}

Box2 Obstacle::sweptBounds(double duration) const {
    Box2 bounds = footprint.bounds();
    bounds.extend(bounds.translated(duration * inPlan(velocity)));
    const Vec2 turn = Vec2::Constant(duration * spin_speed);
    return {bounds.min() - turn, bounds.max() + turn};
}

ObstacleMap::ObstacleMap(std::vector<Obstacle> obstacles, double dt) : obstacles_{std::move(obstacles)} {
    std::vector<Box2> boxes = mapped(obstacles_, [&](const Obstacle& obstacle) { return obstacle.sweptBounds(dt); });
    hash_.assign(boxes);
}

}  // namespace jostle
