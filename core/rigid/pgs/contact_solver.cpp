#include "core/rigid/pgs/contact_solver.hpp"

#include <algorithm>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {

ContactSolver& ContactSolver::ofThisThread() {
    thread_local ContactSolver solver;
    return solver;
}

SolverReport ContactSolver::solve(const Effort& effort, const Vec3& gravity) {
    const std::size_t most_sweeps =
        std::clamp(effort.budget / problem.pointCount(), tuning::kLeastSweeps, tuning::kMostSweeps);
    pgs_.load(problem);
    pgs_.warmStart();
    SolverReport report{.iterations = 1, .residual = pgs_.sweep()};

    const bool is_stack = problem.bodies.size() > 2 && gravity != Vec3::Zero();
    if (report.residual > effort.tolerance && effort.hands_down && is_stack) {
        pgs_.writeImpulses();
        hand_down_.improve(problem, gravity);
        pgs_.readImpulses();
    }
    while (report.residual > effort.tolerance && report.iterations < most_sweeps) {
        report.residual = pgs_.sweep();
        ++report.iterations;
    }
    pgs_.writeImpulses();
    report.converged = report.residual <= effort.tolerance;
    return report;
}

void ContactSolver::solveDisplacements(int sweeps) {
    std::ranges::fill(problem.velocities, Twist{});
    pgs_.solveNormals(sweeps);
}

void include(const SolverReport& solve, SolverReport& step) {
    step.islands += solve.islands;
    step.iterations = std::max(step.iterations, solve.iterations);
    step.residual = std::max(step.residual, solve.residual);
    step.converged &= solve.converged;
}

}  // namespace jostle::rigid
