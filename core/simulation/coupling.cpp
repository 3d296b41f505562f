#include "core/simulation/coupling.hpp"

#include <algorithm>

namespace jostle {
namespace {

/// m. Covers a body that a third one sets moving within the step. A guest that touches nothing only costs time.
constexpr double kSurprise = 0.1;

double topSpeed(const Obstacle& obstacle) {
    return obstacle.velocity.norm() + obstacle.spin_speed;
}

}  // namespace

std::vector<Obstacle> wallObstacles(const Scene& scene) {
    std::vector<Obstacle> obstacles;
    for (const Wall& wall : scene.walls) {
        for (const Footprint& slab : slabsOf(wall)) {
            obstacles.push_back({.who = Participant::wall(wall.id), .footprint = slab, .top = wall.height});
        }
    }
    return obstacles;
}

Invitations::Invitations(const WorldSettings& settings)
    : dt_{settings.dt}, margin_{kSurprise + settings.gravity.norm() * dt_ * dt_} {}

void Invitations::considerNodes(std::span<const Obstacle> nodes, const ObstacleMap& others) {
    for (const Obstacle& node : nodes) {
        others.forEachNear(reachOf(node), [&](const Obstacle& other) {
            if (other.who.kind == ParticipantKind::Wall || !mayTouch(node, other)) {
                return;
            }
            invited_.push_back(node.who);
            if (other.who.kind == ParticipantKind::Vehicle) {
                invited_.push_back(other.who);
            }
        });
    }
}

void Invitations::considerVehicles(std::span<const Obstacle> vehicles, const ObstacleMap& others) {
    for (const Obstacle& vehicle : vehicles) {
        others.forEachNear(reachOf(vehicle), [&](const Obstacle& other) {
            if (other.who.kind != ParticipantKind::Node && mayTouch(vehicle, other)) {
                invited_.push_back(vehicle.who);
            }
        });
    }
}

std::vector<Participant> Invitations::invited() const {
    std::vector<Participant> sorted = invited_;
    std::ranges::sort(sorted);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    return sorted;
}

bool Invitations::mayTouch(const Obstacle& guest, const Obstacle& other) const {
    // The speeds are added, not subtracted, since either of the two may be stopped within the step.
    const double reach = (topSpeed(guest) + topSpeed(other)) * dt_ + margin_;
    Obstacle risen = other;
    risen.top += std::max(0.0, other.velocity.z()) * dt_;
    return risen.reachesInto(guest.top + reach) && risen.top + reach > guest.bottom &&
           gapBetween(guest.footprint, other.footprint) < reach;
}

Box2 Invitations::reachOf(const Obstacle& guest) const {
    const Box2 swept = guest.sweptBounds(dt_);
    return {swept.min() - Vec2::Constant(margin_), swept.max() + Vec2::Constant(margin_)};
}

}  // namespace jostle
