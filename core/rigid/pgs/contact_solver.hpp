#pragma once

#include <optional>
#include <vector>

#include "core/rigid/body_state.hpp"
#include "core/rigid/pgs/anderson.hpp"
#include "core/rigid/pgs/hand_down.hpp"

namespace jostle::rigid {

/// How hard one solve tries.
struct Effort {
    double tolerance;    ///< m/s
    std::size_t budget;  ///< Visits of points.
    bool hands_down;
    int factor;  ///< The user's, on the sweeps that the budget allows.
};

struct Solution {
    SolverReport report;
    std::optional<double> share_handed_down;  ///< See HandDown. Nothing if it was not tried.
};

/// Finds a problem's impulses, starting from those that its points hold. It is only scratch space: no result depends
/// on what it solved before.
class ContactSolver {
public:
    /// The calling thread's own, which keeps its memory from one problem to the next.
    static ContactSolver& ofThisThread();

    ContactProblem problem;

    /// The problem's velocities take the answer. Its points get their impulses by one of the next two calls.
    Solution solve(const Effort& effort, const Vec3& gravity);
    void writeImpulses() { pgs_.writeImpulses(); }

    /// Calls visit(block) for each block as it gets its impulses, on any thread. The visit leaves in the points'
    /// targets how far they are to part, in metres.
    template <class Visit>
    void handOver(const Visit& visit) {
        pgs_.handOver(visit);
    }

    /// After handOver(): leaves in the problem's velocities the least moves that part the points by their targets, as
    /// far as that many sweeps get.
    void solveDisplacements(int sweeps);

private:
    void iterate(const Effort& effort, SolverReport& report);
    bool standsStill(double residual) const;

    BlockPgs pgs_;
    HandDown hand_down_;
    Anderson anderson_;
    std::vector<Twist> free_velocities_;  ///< Before any impulse.
    std::vector<Twist> watched_velocities_;
};

/// Adds one solve to the report of a step.
void include(const SolverReport& solve, SolverReport& step);

}  // namespace jostle::rigid
