#pragma once

#include <vector>

#include "core/rigid/pgs/batch.hpp"
#include "core/rigid/pgs/contact_problem.hpp"

namespace jostle::rigid {

/// Projected Gauss–Seidel over blocks of contact points, with a round Coulomb cone.
///
/// Each point has an impulse λ = [λn, λt] and a velocity u = J v, with v = v₀ + M⁻¹ Jᵀ λ. The solution has
///
///     0 ≤ λn  ⊥  un − target ≥ 0,        |λt| ≤ μ λn,        λt = −μ λn ut / |ut| wherever ut ≠ 0.
///
/// A sweep visits the points in order. With W = J M⁻¹ Jᵀ at the point, it sets
///
///     λn ← max(0, λn − (un − target) / W_nn),        λt ← disc(λt − ut / λmax(W_tt)),
///
/// where ut has felt the new λn and disc() shortens a vector to μ λn. The tangent step is one number and not W_tt⁻¹,
/// which would leave sliding friction askew to the sliding.
///
/// Blocks are coloured by level: one more than that of the last earlier block on either of its bodies. Blocks of one
/// level share no body and fill the SIMD lanes, and yet the result is that of visiting them one by one in the
/// problem's order. A colouring that ignores the order makes a dropped pyramid lean.
class BlockPgs {
public:
    /// The problem must outlive the calls that follow, with the same bodies and blocks.
    void load(ContactProblem& problem);

    /// Applies the impulses that were loaded, for a problem whose velocities have not felt them yet.
    void warmStart();
    /// Returns the largest change that it made to a point's speed, in m/s.
    double sweep();

    /// Between these two the impulses live in the lanes, and not in the problem's points.
    void readImpulses();
    void writeImpulses() const;

    /// Starts again from no impulses, toward the points' present targets, and sweeps that often without friction. The
    /// problem's velocities take the answer, and its points keep the impulses that they have.
    void solveNormals(int sweeps);

private:
    using Members = std::array<const Block*, kLanes>;

    void colour();
    void addBatch(std::span<const Block* const> blocks);
    void pack(std::size_t index);
    BatchRange everything();
    /// Calls visit(point, row, lane) for every point.
    template <class Rows, class Visit>
    void forEachPoint(Rows& rows, const Visit& visit) const;

    ContactProblem* problem_{nullptr};
    std::vector<Members> members_;  ///< By batch.
    // These two only grow, because clearing megabytes for each problem would cost as much as a sweep.
    std::vector<Batch> batches_;
    std::vector<Row> rows_;
    std::uint32_t row_count_{0};

    std::vector<std::uint32_t> levels_;  ///< By slot: the first level at which the body is free.
    std::vector<std::uint32_t> keys_;    ///< By block.
    std::vector<std::uint32_t> ends_;    ///< By key, into order_.
    std::vector<const Block*> order_;
};

}  // namespace jostle::rigid
