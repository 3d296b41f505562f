#include "core/simulation/coupling.hpp"

#include <algorithm>

namespace jostle {
namespace {

/// m. Covers a body that a third one sets moving within the step. A proxy that touches nothing only costs time.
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

ProxySelection::ProxySelection(const WorldSettings& settings)
    : dt_{settings.dt}, margin_{kSurprise + settings.gravity.norm() * dt_ * dt_} {}

void ProxySelection::considerNodes(std::span<const Obstacle> nodes, const ObstacleMap& others) {
    for (const Obstacle& node : nodes) {
        others.forEachNear(reachOf(node), [&](const Obstacle& other) {
            if (other.who.kind == ParticipantKind::Wall || !mayTouch(node, other)) {
                return;
            }
            selected_.push_back(node.who);
            if (other.who.kind == ParticipantKind::Vehicle) {
                selected_.push_back(other.who);
            }
        });
    }
}

void ProxySelection::considerVehicles(std::span<const Obstacle> vehicles, const ObstacleMap& others) {
    for (const Obstacle& vehicle : vehicles) {
        others.forEachNear(reachOf(vehicle), [&](const Obstacle& other) {
            if (other.who.kind != ParticipantKind::Node && mayTouch(vehicle, other)) {
                selected_.push_back(vehicle.who);
            }
        });
    }
}

std::vector<Participant> ProxySelection::selected() const {
    std::vector<Participant> sorted = selected_;
    std::ranges::sort(sorted);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    return sorted;
}

bool ProxySelection::mayTouch(const Obstacle& proxy, const Obstacle& other) const {
    // The speeds are added, not subtracted, since either of the two may be stopped within the step.
    const double reach = (topSpeed(proxy) + topSpeed(other)) * dt_ + margin_;
    Obstacle risen = other;
    risen.top += std::max(0.0, other.velocity.z()) * dt_;
    return risen.reachesInto(proxy.top + reach) && risen.top + reach > proxy.bottom &&
           gapBetween(proxy.footprint, other.footprint) < reach;
}

Box2 ProxySelection::reachOf(const Obstacle& proxy) const {
    const Box2 swept = proxy.sweptBounds(dt_);
    return {swept.min() - Vec2::Constant(margin_), swept.max() + Vec2::Constant(margin_)};
}

}  // namespace jostle
