#include "core/rigid/hand.hpp"

#include <algorithm>
#include <cmath>

namespace jostle::rigid {
namespace {

/// m/s², beyond gravity. Enough to keep up with a pointer, and to push some twenty bodies like the one that is held.
constexpr double kStrength = 100;
/// s in which the body closes all but 1/e of a short distance to the target.
constexpr double kLag = 0.05;
/// 1/s. Low, so that a held body can still turn to lie flat on what it is pressed against.
constexpr double kSpinDamping = 5;

}  // namespace

Wrench impulseOfHand(const RigidBody& body, const Vec3& target, const StepSettings& settings) {
    const double dt = settings.dt;
    const Twist& velocity = body.motion.velocity;
    const Vec3 way = target - body.motion.pose.position;
    const double speed = std::min(way.norm() / std::max(kLag, 2 * dt), std::sqrt(kStrength * way.norm()));
    const Vec3 wanted = speed * way.normalized() - velocity.linear;
    const Vec3 given = std::min(wanted.norm(), kStrength * dt) * wanted.normalized();
    return momentumOf(body.inertia, body.motion.pose,
                      {given - dt * settings.gravity, std::expm1(-kSpinDamping * dt) * velocity.angular});
}

}  // namespace jostle::rigid
