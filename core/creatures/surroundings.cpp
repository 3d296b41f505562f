#include "core/creatures/surroundings.hpp"

#include <algorithm>
#include <array>

namespace jostle {
namespace {

/// Where something is already within the margin, the sweep keeps this share of the distance to it. The rays that lead
/// away from it then stay free.
constexpr double kKeptDistance = 0.98;

class Fan {
public:
    Fan(const Vec2& origin, double heading, double reach, double width)
        : origin_{origin}, reach_{reach}, width_{width} {
        const Vec2 spacing = directionOf(Scan::kRaySpacing);
        Vec2 direction = directionOf(heading + Scan::angleOf(0));
        for (Vec2& ray : rays_) {
            ray = direction;
            direction = turned(direction, spacing);
        }
        free_.fill(reach);
    }

    double free(std::size_t ray) const { return free_[ray]; }

    void meetDisc(const Vec2& centre, double radius) {
        const Vec2 offset = centre - origin_;
        const double distance_squared = offset.squaredNorm();
        if (distance_squared > std::pow(reach_ + width_ + radius, 2)) {
            return;
        }
        const double grown_squared = std::min(std::pow(radius + width_, 2), kKeptDistance * distance_squared);
        const double tangent_squared = distance_squared - grown_squared;
        for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
            const double along = rays_[ray].dot(offset);
            if (along > 0 && along * along > tangent_squared) {
                free_[ray] = std::min(free_[ray], along - std::sqrt(along * along - tangent_squared));
            }
        }
    }

    void meetFootprint(const Footprint& footprint) {
        const Clearance gap = clearance(footprint, origin_);
        if (gap.distance <= 0 || gap.distance > reach_ + width_) {
            return;
        }
        const double width = std::min(width_, kKeptDistance * gap.distance);
        for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
            if (rays_[ray].dot(gap.normal) < 0) {
                free_[ray] =
                    std::min(free_[ray], travelUntilTouch(footprint, origin_, rays_[ray], width).value_or(reach_));
            }
        }
    }

    void meetSides(const Playground& playground) {
        for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
            for (int axis = 0; axis < 2; ++axis) {
                const double pace = rays_[ray][axis];
                const double gap =
                    pace > 0 ? playground.max[axis] - origin_[axis] : origin_[axis] - playground.min[axis];
                const double room = std::max({gap - width_, (1 - kKeptDistance) * gap, 0.0});
                if (room < free_[ray] * std::abs(pace)) {
                    free_[ray] = room / std::abs(pace);
                }
            }
        }
    }

private:
    Vec2 origin_;
    double reach_;
    double width_;  ///< The radius of what is swept.
    std::array<Vec2, Scan::kRays> rays_;
    std::array<double, Scan::kRays> free_{};
};

}  // namespace

Scan Surroundings::scan(MemberRef from, double heading, double reach, double margin) const {
    const Vec2& origin = groups[from.group].particles[from.member].position;
    const double radius = groups[from.group].skeleton->bones[from.member].radius;
    const Vec2 sight = Vec2::Constant(reach + radius + margin);
    const Box2 region{origin - sight, origin + sight};

    Fan fan{origin, heading, reach, radius + margin};
    if (playground) {
        fan.meetSides(*playground);
    }
    others.forEachNear(region, [&](const Obstacle& obstacle) {
        if (obstacle.reachesInto(2 * radius)) {
            fan.meetFootprint(obstacle.footprint);
        }
    });
    crowd.forEachStranger(region, from.group, [&](MemberRef stranger) {
        const Group& group = groups[stranger.group];
        fan.meetDisc(group.particles[stranger.member].position, group.skeleton->bones[stranger.member].radius);
    });

    Scan result{origin, heading, reach};
    for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
        result.free[ray] = static_cast<float>(fan.free(ray) / reach);
    }
    return result;
}

}  // namespace jostle
