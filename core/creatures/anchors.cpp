#include "core/creatures/anchors.hpp"

#include <algorithm>

#include "core/creatures/wander.hpp"

namespace jostle {
namespace {

/// The share of its force that an anchor counts on for braking. Its body may be pulling the other way.
constexpr double kBrakingShare = 0.5;
/// rad. A head that aimed farther off its spine would fold the body back on itself.
constexpr double kNeckTurn = 1.3;
/// 1/s. How fast an anchor that is off its path closes the gap.
constexpr double kPathGain = 3;
/// s of travel. The point on the path waits for an anchor that is this far behind.
constexpr double kPathLeash = 1;
constexpr int kPathSamples = 64;

double nearestPhase(const Anchor& anchor, const Vec2& position) {
    const auto distance_at = [&](double phase) {
        return (pathPoint(anchor.motion, anchor.drawn_at, phase) - position).norm();
    };
    double nearest = 0;
    for (int sample = 1; sample < kPathSamples; ++sample) {
        const double phase = 2 * kPi * sample / kPathSamples;
        nearest = distance_at(phase) < distance_at(nearest) ? phase : nearest;
    }
    return nearest;
}

Vec2 followPath(const Anchor& anchor, Mind& mind, const Vec2& position, double dt) {
    const Motion& motion = anchor.motion;
    if (motion.speed == 0) {
        return Vec2::Zero();
    }
    const double phase = mind.path_phase ? *mind.path_phase : nearestPhase(anchor, position);
    const Vec2 point = pathPoint(motion, anchor.drawn_at, phase);
    const double lag = (point - position).norm() / (kPathLeash * motion.speed);
    const double distance = motion.speed * dt * std::max(1 - lag * lag, 0.0);

    // The phase does not grow evenly along the path, so a probe measures the metres that a radian is worth here.
    constexpr double kProbe = 0.02;
    const double probed = (pathPoint(motion, anchor.drawn_at, phase + kProbe) - point).norm();
    constexpr double kLongestAdvance = 0.25;
    mind.path_phase = wrapAngle(phase + (probed > 0 ? std::min(kProbe * distance / probed, kLongestAdvance) : kProbe));
    mind.target = pathPoint(motion, anchor.drawn_at, *mind.path_phase);

    const Vec2 velocity = (mind.target - point) / dt + std::min(kPathGain, 1 / dt) * (point - position);
    constexpr double kCatchingUp = 1.2;
    return std::min(velocity.norm(), kCatchingUp * motion.speed) * unitOr(velocity, Vec2::Zero());
}

Vec2 swayed(const Vec2& velocity, const Anchor& anchor, Mind& mind, double dt) {
    if (anchor.sway.angle == 0 || anchor.motion.speed == 0) {
        return velocity;
    }
    const double speed = velocity.norm();
    mind.sway_phase = wrapAngle(mind.sway_phase + 2 * kPi * speed * dt / anchor.sway.wavelength);
    const double vigour = std::min(speed / anchor.motion.speed, 1.0);
    return turned(velocity, directionOf(vigour * anchor.sway.angle * std::sin(mind.sway_phase)));
}

/// Makes an animal with a spine walk around, not backward.
Vec2 withinNeckTurn(const Vec2& velocity, const Group& group) {
    const Vec2 forward = group.forwardAt(0, Vec2::UnitX());
    const double speed = velocity.norm();
    if (forward.dot(velocity) >= speed * std::cos(kNeckTurn)) {
        return velocity;
    }
    return speed * turned(forward, directionOf(std::copysign(kNeckTurn, cross(forward, velocity))));
}

}  // namespace

Mind freshMind(const Group& group, const Anchor& anchor, const Random& random) {
    const Particle& particle = group.particles[anchor.member];
    Mind mind{.random = random, .home = particle.position, .target = particle.position, .milestone = particle.position};
    const Vec2 anywhere = directionOf(mind.random.uniform(-kPi, kPi));
    mind.lead = unitOr(particle.velocity, group.forwardAt(anchor.member, anywhere));
    mind.heading = headingOf(mind.lead);
    mind.side = mind.random.uniform() < 0.5 ? 1 : -1;
    mind.sway_phase = mind.random.uniform(-kPi, kPi);
    return mind;
}

Vec2 wantedVelocity(const Anchor& anchor, Mind& mind, std::uint32_t group, const Surroundings& surroundings,
                    double dt) {
    const Group& own = surroundings.groups[group];
    const Vec2& position = own.particles[anchor.member].position;
    const Motion& motion = anchor.motion;
    const double deceleration = anchor.max_force / own.skeleton->mass;
    Vec2 velocity = Vec2::Zero();
    bool may_reverse = false;
    switch (motion.mode) {
    case MotionMode::Still:
        mind.target = mind.home;
        return arrival(mind.home - position, motion.speed, deceleration, dt);
    case MotionMode::Wander:
        velocity = wander(anchor, mind, {group, anchor.member}, surroundings, dt);
        may_reverse = mind.mood == SteeringMood::Stuck;
        break;
    case MotionMode::Follow:
        mind.target = motion.target.value_or(surroundings.pointer.value_or(mind.home));
        velocity = arrival(mind.target - position, motion.speed, deceleration, dt);
        may_reverse = (mind.target - position).norm() < anchor.bend_radius;
        break;
    case MotionMode::Ellipse:
    case MotionMode::FigureEight:
        velocity = followPath(anchor, mind, position, dt);
        break;
    }
    if (motion.mode != MotionMode::Wander) {
        // Kept up, so that the anchor wanders off from here if its mode is changed.
        mind.lead = unitOr(velocity, mind.lead);
        mind.heading = headingOf(mind.lead);
        mind.scan = {};
        mind.turn_rate = 0;
        mind.mood = SteeringMood::Cruising;
    }
    velocity = swayed(velocity, anchor, mind, dt);
    return anchor.bend_radius > 0 && !may_reverse ? withinNeckTurn(velocity, own) : velocity;
}

Vec2 arrival(const Vec2& offset, double speed, double deceleration, double dt) {
    const double distance = offset.norm();
    return std::min({speed, std::sqrt(2 * kBrakingShare * deceleration * distance), distance / (2 * dt)}) *
           unitOr(offset, Vec2::Zero());
}

Vec2 pathPoint(const Motion& motion, const Vec2& drawn_at, double phase) {
    const PathSettings& path = motion.path;
    const double across = std::sin(motion.mode == MotionMode::FigureEight ? 2 * phase : phase);
    const Vec2 local = path.radii.cwiseProduct(Vec2{std::cos(phase), path.clockwise ? -across : across});
    return motion.target.value_or(drawn_at) + turned(local, directionOf(path.angle));
}

}  // namespace jostle
