#pragma once

#include "core/rigid/body_state.hpp"
#include "core/rigid/pgs/hand_down.hpp"

namespace jostle::rigid {

/// How hard one solve tries.
struct Effort {
    double tolerance;    ///< m/s
    std::size_t budget;  ///< Visits of points.
    bool hands_down;
};

/// Finds a problem's impulses, starting from those that its points hold. It is only scratch space: no result depends
/// on what it solved before.
class ContactSolver {
public:
    /// The calling thread's own, which keeps its memory from one problem to the next.
    static ContactSolver& ofThisThread();

    ContactProblem problem;

    SolverReport solve(const Effort& effort, const Vec3& gravity);
    /// After solve(): takes the points' targets for distances, and leaves in the problem's velocities the least moves
    /// that cover them, as far as that many sweeps get.
    void solveDisplacements(int sweeps);

private:
    BlockPgs pgs_;
    HandDown hand_down_;
};

/// Adds one solve to the report of a step.
void include(const SolverReport& solve, SolverReport& step);

}  // namespace jostle::rigid
