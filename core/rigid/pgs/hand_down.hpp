#pragma once

#include <vector>

#include "core/rigid/pgs/block_pgs.hpp"

namespace jostle::rigid {

/// Improves a guess at the impulses by passing each body's load to what it stands on, from the top down.
///
/// A sweep of PGS moves a load down by one contact, and only the share of it that the lighter body's mass stands for,
/// so a tall stack or a heavy body on a light one would need thousands. Here each body is stopped as though its
/// supports stood still, and they get the opposite impulses before their own turn comes. Of the whole change Δλ, the
/// share s is kept that lowers most what the solver minimises,
///
///     ½ vᵀ M v − Σ λn target,        which gives        s = (Σ Δλn target − vᵀ M Δv) / (Δvᵀ M Δv),   0 ≤ s ≤ 1.
///
/// Impulses stay in their cones and act on both bodies, so this changes only how soon PGS converges.
class HandDown {
public:
    /// The problem's velocities have felt its impulses. Returns the share s.
    double improve(ContactProblem& problem, const Vec3& gravity);

private:
    void findSupports(std::span<const Block> blocks, const Vec3& up);
    bool spreadEvenly(std::uint32_t slot);
    void settle(std::uint32_t slot);
    void push(std::uint32_t slot, const Wrench& impulse);
    double bestShare() const;
    void keep(double share);

    ContactProblem* problem_{nullptr};
    std::vector<Twist> first_velocities_;
    std::vector<Vec3> first_impulses_;

    // Of the body whose turn it is.
    std::vector<const Block*> supports_;
    std::vector<Vec3> places_;
    std::vector<Vec3> unsettled_impulses_;
    ContactProblem alone_;
    BlockPgs pgs_;
};

}  // namespace jostle::rigid
