#include "core/rigid/bodies/flight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jostle::rigid {
namespace {

/// rad. A longer tumble is cut into pieces, because the iteration below gains only this factor each time round.
constexpr double kLongestPiece = 0.25;
constexpr double kMostPieces = 256;
constexpr int kMostIterations = 20;
/// Relative. The energy's error is this times the square of the piece's angle.
constexpr double kMomentumTolerance = 1e-10;

/// Turns the momentum, given in body axes, through one piece, and returns the body's own turn.
Quat tumble(const Mat3& inverse_inertia, double duration, Vec3& momentum) {
    const Vec3 before = momentum;
    const double tolerance = kMomentumTolerance * kMomentumTolerance * before.squaredNorm();
    momentum += duration * before.cross(inverse_inertia * before);  // Euler's equation, as the first guess.
    Quat turn;
    for (int iteration = 0; iteration < kMostIterations; ++iteration) {
        turn = turnBy(duration / 2 * (inverse_inertia * (before + momentum)));
        const Vec3 guess = std::exchange(momentum, turn.conjugate() * before);
        if ((momentum - guess).squaredNorm() <= tolerance) {
            break;
        }
    }
    return turn;
}

}  // namespace

Inertia Inertia::solid(double mass, const Mat3& tensor) {
    // Scaled first, because the determinant of a speck's tensor would underflow.
    const double size = tensor.trace();
    return {mass, tensor, (tensor / size).inverse() / size, tensor != tensor(0, 0) * Mat3::Identity()};
}

Inertia Inertia::planar(double mass, double yaw_moment) {
    Inertia inertia{.mass = mass};
    inertia.tensor(2, 2) = yaw_moment;
    inertia.inverse(2, 2) = yaw_moment > 0 ? 1 / yaw_moment : 0;
    return inertia;
}

void Motion::setOrientation(const Quat& turn) {
    orientation.coeffs() = turn.coeffs() * (1 / turn.norm());
    pose.axes = orientation.toRotationMatrix();
}

Wrench momentumOf(const Inertia& inertia, const Pose& pose, const Twist& velocity) {
    if (!inertia.tumbles) {
        return {inertia.mass * velocity.linear, inertia.tensor(2, 2) * velocity.angular};
    }
    return {inertia.mass * velocity.linear, pose.axes * (inertia.tensor * pose.directionToLocal(velocity.angular))};
}

double rotationalEnergy(const Inertia& inertia, const Motion& motion) {
    const Vec3 spin = motion.pose.directionToLocal(motion.velocity.angular);
    return spin.dot(inertia.tensor * spin) / 2;
}

Quat turnBy(const Vec3& rotation) {
    const double square = rotation.squaredNorm() / 4;  // Of half the angle.
    double cosine = 0;
    double sinc = 0;
    if (square < 1e-3) {  // The series' next terms are below rounding.
        cosine = 1 - square * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720)));
        sinc = 1 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040)));
    } else {
        const double half = std::sqrt(square);
        cosine = std::cos(half);
        sinc = std::sin(half) / half;
    }
    const Vec3 axis = sinc / 2 * rotation;
    return {cosine, axis.x(), axis.y(), axis.z()};
}

[[gnu::flatten]] void flyTo(double time, const Inertia& inertia, Motion& motion) {
    const double duration = time - std::exchange(motion.time, time);
    motion.pose.position += duration * motion.velocity.linear;
    if (duration == 0 || motion.velocity.angular.squaredNorm() == 0) {
        return;
    }
    if (!inertia.tumbles) {
        motion.setOrientation(turnBy(duration * motion.velocity.angular) * motion.orientation);
        return;
    }
    Vec3 momentum = inertia.tensor * motion.pose.directionToLocal(motion.velocity.angular);
    const double angle = std::abs(duration) * momentum.norm() * inertia.inverse.norm();
    const int pieces = 1 + static_cast<int>(std::min(kMostPieces, angle / kLongestPiece));
    Quat orientation = motion.orientation;
    for (int piece = 0; piece < pieces; ++piece) {
        orientation *= tumble(inertia.inverse, duration / pieces, momentum);
    }
    motion.setOrientation(orientation);
    motion.velocity.angular = motion.pose.axes * (inertia.inverse * momentum);
}

}  // namespace jostle::rigid
