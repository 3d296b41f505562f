#pragma once

#include <array>
#include <limits>
#include <variant>

#include "core/contact/ledger.hpp"
#include "core/rigid/bodies/twist.hpp"

namespace jostle::rigid {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();

/// One row of J: what a unit of its impulse gives each of the two bodies, about that body's centre.
struct Jacobian {
    Wrench on_a;
    Wrench on_b;

    /// J v
    double speed(const Twist& a, const Twist& b) const { return on_a.workOn(a) + on_b.workOn(b); }
};

/// Coulomb's law for [λn, λt1, λt2].
struct Cone {
    double friction{0};

    /// The normal first, and then the disc that it allows. The cone's nearest point would lift sliding bodies.
    Vec3 project(const Vec3& impulse) const {
        if (impulse.x() <= 0) {
            return Vec3::Zero();
        }
        const double limit = friction * impulse.x();
        const double square = impulse.y() * impulse.y() + impulse.z() * impulse.z();
        const double share = square <= limit * limit ? 1 : limit / std::sqrt(square);
        return {impulse.x(), share * impulse.y(), share * impulse.z()};
    }
};

/// Each row's own range: unbounded for a link, one-sided for a stop, and nothing for a row that is not in use.
struct Bounds {
    Vec3 lower{Vec3::Zero()};
    Vec3 upper{Vec3::Zero()};

    Vec3 project(const Vec3& impulse) const { return impulse.cwiseMax(lower).cwiseMin(upper); }
};

/// The one form of all that the solver enforces: up to three rows between two bodies. With
///
///     u = J v + compliance ∘ λ − target,
///
/// the impulses solve λ = Π(λ − r u) for any r > 0, where Π is the law's projection. So a row within its bounds has
/// u = 0, and a row at a bound is pressed against it. Contact points have this form with a cone; since there are so
/// many, they are stored as ContactPoint and swept in SIMD batches, and written out only for the Newton finish.
struct Constraint {
    std::array<Jacobian, 3> rows{};
    std::variant<Bounds, Cone> law;
    Vec3 compliance{Vec3::Zero()};  ///< 1/kg
    Vec3 target{Vec3::Zero()};      ///< m/s
    Vec3 impulse{Vec3::Zero()};     ///< N·s. The first guess, and then the answer.
    double Ledger::* account{&Ledger::links};

    Vec3 project(const Vec3& trial) const {
        return std::visit([&](const auto& rule) { return rule.project(trial); }, law);
    }

    /// Jᵀ λ
    Jacobian impulseOnBodies() const {
        Jacobian sum;
        for (int row = 0; row < 3; ++row) {
            sum.on_a += impulse[row] * rows[row].on_a;
            sum.on_b += impulse[row] * rows[row].on_b;
        }
        return sum;
    }
};

}  // namespace jostle::rigid
