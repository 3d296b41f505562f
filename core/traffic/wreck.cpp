#include "core/traffic/wreck.hpp"

namespace jostle::traffic {
namespace {

/// m/s² that sliding tyres take off.
constexpr double kSkid = 7;
/// m/s. A sudden shove sideways or backwards of up to this is lost in the tyres within two centimetres.
constexpr double kShove = 0.5;
/// m/s. A driver does not drive on after an impact that changes the speed by more.
constexpr double kCrash = 2;

const Vec3& sizeOf(const Proxy& vehicle) {
    return std::get<BoxShape>(vehicle.shape).size;
}

double radiusOf(const Proxy& vehicle) {
    return inPlan(sizeOf(vehicle)).norm() / 2;
}

}  // namespace

Proxy proxyOf(const Identity& identity, const Footprint& body) {
    const VehicleModel& model = identity.model;
    return {.who = identity.trip.vehicle,
            .shape = BoxShape{{model.length, model.width, model.height}},
            .mass = model.mass,
            .yaw_inertia = model.mass * (model.length * model.length + model.width * model.width) / 12,
            .position = body.centre,
            .heading = headingOf(body.axis)};
}

Footprint footprintOf(const Proxy& vehicle) {
    return {vehicle.position, directionOf(vehicle.heading), inPlan(sizeOf(vehicle)) / 2};
}

Obstacle obstacleOf(const Proxy& vehicle) {
    return {vehicle.who,         footprintOf(vehicle),          0,
            sizeOf(vehicle).z(), atHeight(vehicle.velocity, 0), std::abs(vehicle.yaw_rate) * radiusOf(vehicle)};
}

Energy energyOf(const Proxy& vehicle) {
    return {vehicle.mass * vehicle.velocity.squaredNorm() / 2,
            vehicle.yaw_inertia * vehicle.yaw_rate * vehicle.yaw_rate / 2};
}

bool tyresHold(const Proxy& before, const Proxy& after, double dt) {
    const Vec2 ahead = directionOf(before.heading);
    const Vec2 change = after.velocity - before.velocity;
    const double sideways = std::abs(cross(ahead, change)) + std::abs(after.yaw_rate) * sizeOf(after).x() / 4;
    const double held = std::max(kShove, kSkid * dt);
    return sideways <= held && after.velocity.dot(ahead) >= -held && std::abs(change.dot(ahead)) <= kCrash;
}

double Wreck::skid(double dt) {
    // The tyres have one grip to share between the slide and the spin.
    const double gyration = std::sqrt(body.yaw_inertia / body.mass);
    const double sliding = std::hypot(body.velocity.norm(), body.yaw_rate * gyration);
    const double kept = sliding > kSkid * dt ? 1 - kSkid * dt / sliding : 0;
    const double work = (kept * kept - 1) * energyOf(body).total();
    body.velocity *= kept;
    body.yaw_rate *= kept;
    return work;
}

}  // namespace jostle::traffic
