#pragma once

#include <span>
#include <vector>

#include "core/contact/participant.hpp"
#include "core/geometry/footprint.hpp"
#include "core/geometry/spatial_hash.hpp"

namespace jostle {

/// Something that a creature or a driver can see, as it stood when the step began.
struct Obstacle {
    Participant who;
    Footprint footprint;  ///< Exact for walls, nodes, vehicles, balls and upright boxes; else a rectangle around it.
    double bottom{0};     ///< The z of its lowest point.
    double top{0};        ///< The z of its highest point.
    Vec3 velocity{Vec3::Zero()};
    double spin_speed{0};  ///< The most that turning adds to the speed of any of its points.

    /// Whether it reaches into the space between the floor plane and that height. A road surface does not.
    bool reachesInto(double height) const;

    /// All of the plan that it can cover within that time, if nothing stops it.
    Box2 sweptBounds(double duration) const;
};

/// Obstacles, found by place.
class ObstacleMap {
public:
    ObstacleMap() = default;
    /// Each is entered with all that it can cover in a step of dt.
    ObstacleMap(std::vector<Obstacle> obstacles, double dt);

    std::span<const Obstacle> all() const { return obstacles_; }

    /// Calls visit(obstacle) once for each that is in the region or can get there within the step.
    template <class Visit>
    void forEachNear(const Box2& region, Visit visit) const {
        hash_.forEachOverlapping(region, [&](std::uint32_t index) { visit(obstacles_[index]); });
    }

private:
    std::vector<Obstacle> obstacles_;
    SpatialHash hash_;
};

}  // namespace jostle
