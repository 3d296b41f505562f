#pragma once

#include <cstdint>
#include <vector>

#include "core/creatures/group.hpp"

namespace jostle {

/// Links as inelastic impulses: afterwards no link grows or shrinks, n·(v_child - v_parent) = 0.
///
/// A tree is solved exactly in two sweeps, as in Featherstone's articulated-body method. To whatever holds it, a node
/// and all that hangs from it act as a 2×2 mass M with momentum p. A link along n hands its parent only what lies
/// along n:
///
///     k = n·M⁻¹n        M_parent += n nᵀ / k        p_parent += n (n·M⁻¹p) / k
///
/// The root's velocity is M⁻¹p, and each link's impulse λ = n·(v_parent - M⁻¹p) / k follows on the way back out.
///
/// Each function that changes velocities returns the joules that it added.
class LinkSolver {
public:
    /// Takes in the group's pose. The other functions work on that group until the next call.
    void prepare(Group& group);

    /// Slows each joint that would pass its angle limit within the step.
    double limitBends(double dt);
    /// Enforces the links of the tree.
    double tighten();
    /// Enforces the other links too, by turns with those of the tree.
    double closeLoops();
    /// Brings a member as near to that velocity as the impulse allows, pulling all the others along. The tree must be
    /// tight, and stays so.
    double drive(std::uint32_t member, const Vec2& velocity, double max_impulse);

private:
    struct Row {
        Vec2 direction;            ///< n, from the parent.
        Eigen::Matrix2d mobility;  ///< M⁻¹. It holds M until the sweep reaches this member.
        Vec2 response;             ///< M⁻¹n
        Vec2 momentum;
        double mass_along;  ///< 1/k
        double distance;    ///< To the parent.
        double stretching;  ///< m/s before the impulse.
    };

    /// The change of a member's velocity for each unit of impulse on it.
    Eigen::Matrix2d mobilityAt(std::uint32_t member) const;

    Group* group_{nullptr};
    std::vector<Row> rows_;
};

}  // namespace jostle
