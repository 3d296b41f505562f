#include "core/rigid/solver/steady_state.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/rigid/solver/least_norm.hpp"

namespace jostle::rigid {
namespace {

/// m/s. A point that parts no faster than this beyond its target could have borne some of the impulse.
constexpr double kHolding = 1e-7;
/// m/s and rad/s. What rounding leaves under a stack of a thousand.
constexpr double kRoundingSpeed = 1e-12;

/// m/s that a unit impulse along the normal gives the point at that arm.
double yieldOf(const InverseMass& mass, const Vec3& normal, const Vec3& arm) {
    const Wrench push = Wrench::of(normal, arm);
    return push.workOn(mass * push);
}

}  // namespace

[[gnu::flatten]] double applyAndMeasure(ContactProblem& problem) {
    for (const Block& block : problem.blocks) {
        const ContactFrame frame = *block.frame;
        Wrench sum;
        for (const ContactPoint& point : block.points) {
            sum += Wrench::of(frame.toWorld(point.impulse), point.arm);
        }
        problem.velocities[block.a] += problem.inverse_masses[block.a] * sum;
        problem.velocities[block.b] += problem.inverse_masses[block.b] * frame.reactionTo(sum);
    }
    double worst = 0;
    for (const Block& block : problem.blocks) {
        const ContactFrame frame = *block.frame;
        const Twist velocity = frame.relative(problem.velocities[block.a], problem.velocities[block.b]);
        for (const ContactPoint& point : block.points) {
            const double w = yieldOf(problem.inverse_masses[block.a], frame.normal, point.arm) +
                             yieldOf(problem.inverse_masses[block.b], frame.normal, point.arm + frame.offset);
            const Vec3 held = w * point.impulse;
            const Vec3 wanted = held - frame.toLocal(velocity.at(point.arm)) + point.target * Vec3::UnitX();
            worst = std::max(worst, (Cone{frame.friction}.project(wanted) - held).squaredNorm());
        }
    }
    return std::sqrt(worst);
}

void roundToRest(std::span<Twist> velocities) {
    const auto is_noise = [](const Twist& velocity) {
        return velocity.linear.squaredNorm() + velocity.angular.squaredNorm() < kRoundingSpeed * kRoundingSpeed;
    };
    if (std::ranges::all_of(velocities, is_noise)) {
        std::ranges::fill(velocities, Twist{});
    }
}

void shareAmongHolding(const Block& block, const ContactProblem& problem) {
    const Twist leaving = block.frame->relative(problem.velocities[block.a], problem.velocities[block.b]);
    std::array<Vec3, Manifold::kMostPoints> places;
    std::array<Vec3, Manifold::kMostPoints> impulses;
    std::array<ContactPoint*, Manifold::kMostPoints> holding{};
    std::size_t count = 0;
    for (ContactPoint& point : block.points) {
        if (point.impulse.x() > 0 || block.frame->normal.dot(leaving.at(point.arm)) - point.target < kHolding) {
            places[count] = block.frame->toLocal(point.arm);
            impulses[count] = point.impulse;
            holding[count++] = &point;
        }
    }
    shareEvenly({places.data(), count}, block.frame->friction, {impulses.data(), count});
    for (std::size_t index = 0; index < count; ++index) {
        holding[index]->impulse = impulses[index];
    }
}

}  // namespace jostle::rigid
