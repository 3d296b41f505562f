#pragma once

#include <vector>

#include "core/rigid/newton/block_lu.hpp"
#include "core/rigid/solver/contact_problem.hpp"

namespace jostle::rigid {

/// A problem made soft around an anchor λ̄, and the semismooth Newton steps that solve it.
///
/// Velocities are scaled by mass: with S Sᵀ = M⁻¹ and G = J S, the bodies move at v₀ + S x, and x = Gᵀ λ. For the
/// stiffness R = ρ / W a round finds the x at which
///
///     g(x) = Gᵀ Π(λ̄ − R u(x)) − x = 0,        by steps        (I + Gᵀ R Π′ G) d = g.
///
/// Its impulses are the next round's anchor. An anchor that no longer moves solves the hard problem, whatever ρ is.
class ProximalRound {
public:
    /// Takes the problem's impulses as the anchor. `free_velocities` are those before any impulse.
    void load(const ContactProblem& problem, std::span<const Twist> free_velocities);
    /// Copies the present impulses into the problem.
    void store(ContactProblem& problem) const;

    void begin(double rho);
    /// One Newton step. Returns its cost, in products of 6 × 6 blocks or the like.
    std::size_t step();
    void moveAnchor();

    /// |g|
    double error() const { return error_; }
    /// |(λ − λ̄) / √R|, which has the unit of g.
    double distanceFromAnchor() const;
    /// m/s. Of the present impulses in the hard problem.
    double residual();

private:
    using Scaled = Eigen::Matrix<double, 6, 3>;
    using Vector = std::vector<Vec6>;  ///< By slot.

    /// A constraint in scaled form.
    struct Term {
        std::uint32_t a;
        std::uint32_t b;
        std::variant<Bounds, Cone> law;
        Scaled on_a;  ///< Gᵀ
        Scaled on_b;
        Vec3 free_speed;  ///< u at x = 0 and λ = 0.
        Vec3 compliance;
        Vec3 w;  ///< W's diagonal. A cone has W_nn for all three.
        Vec3 anchor;
        Vec3 impulse;
        Vec3 stiffness{Vec3::Zero()};
        Vec3 trial{Vec3::Zero()};       ///< λ̄ − R u
        Vec3 speed_step{Vec3::Zero()};  ///< What the whole step adds to u.
        Vec3 forecast{Vec3::Zero()};    ///< The impulse that the last step expected.
        Mat3 slope{Mat3::Zero()};       ///< Π′
        bool bears{false};              ///< Π′ is not zero.
        bool is_in_pattern{false};

        Vec3 speedAt(const Vector& x) const;
        Vec3 project(const Vec3& value) const;
        Vec3 impulseAfter(double share) const { return project(trial - share * stiffness.cwiseProduct(speed_step)); }
    };

    void add(std::uint32_t a, std::uint32_t b, const Constraint& constraint, std::span<const Twist> free_velocities);
    void assemble();
    /// Gᵀ λ
    void sumImpulses(Vector& sums) const;
    /// Sets the impulses, g and its length for that share of the step.
    void probe(double share);
    double searchLine();
    double shareOfLeastEnergy(double first_slope, double last_slope) const;

    std::vector<Term> terms_;
    std::vector<Mat6> roots_;  ///< Sᵀ, by slot.
    std::vector<BlockLu::Edge> edges_;
    bool is_analysed_{false};
    BlockLu lu_;
    Vector x_, g_, step_, scratch_;
    double error_{0};
};

}  // namespace jostle::rigid
