#include "core/rigid/pgs/contact_solver.hpp"

#include <algorithm>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// Most problems are solved within this many sweeps, and extrapolation would only add to their cost.
constexpr std::uint32_t kPlainSweeps = 8;
/// The last sweeps of a solve that runs out are plain too, so that it does not end on an overshoot.
constexpr std::uint32_t kClosingSweeps = 4;
/// Sweeps between two looks for a standstill.
constexpr std::uint32_t kStandstillPeriod = 4;
/// At a standstill, the bodies' velocities change by no more than this share of what their points' do in between.
constexpr double kStandstillShare = 0.01;

}  // namespace

ContactSolver& ContactSolver::ofThisThread() {
    thread_local ContactSolver solver;
    return solver;
}

Solution ContactSolver::solve(const Effort& effort, const Vec3& gravity) {
    free_velocities_ = problem.velocities;
    pgs_.load(problem, BlockPgs::Impulses::Pending);
    Solution solution{{.iterations = 1, .residual = pgs_.sweep()}};
    if (solution.report.residual <= effort.tolerance) {
        return solution;
    }
    const bool is_stack = problem.bodies.size() > 2 && gravity != Vec3::Zero();
    if (effort.hands_down && is_stack) {
        pgs_.writeImpulses();
        solution.share_handed_down = hand_down_.improve(problem, gravity);
        pgs_.readImpulses();
    }
    iterate(effort, solution.report);
    return solution;
}

void ContactSolver::iterate(const Effort& effort, SolverReport& report) {
    const std::size_t most_sweeps =
        effort.factor * std::clamp(effort.budget / problem.pointCount(), tuning::kLeastSweeps, tuning::kMostSweeps);
    report.converged = false;
    while (!report.converged && report.iterations < most_sweeps) {
        const bool is_slow = report.iterations >= kPlainSweeps;
        if (is_slow && report.iterations + kClosingSweeps < most_sweeps) {
            if (report.iterations == kPlainSweeps) {
                anderson_.start(pgs_.rows());
            } else if (anderson_.extrapolate()) {
                problem.velocities = free_velocities_;
                pgs_.applyImpulses();
            }
        }
        const bool is_watched =
            is_slow && report.iterations % kStandstillPeriod == 0 && report.residual <= tuning::kStandstillTolerance;
        if (is_watched) {
            watched_velocities_ = problem.velocities;
        }
        report.residual = pgs_.sweep();
        ++report.iterations;
        report.converged = report.residual <= effort.tolerance || (is_watched && standsStill(report.residual));
    }
}

/// Points that cannot quite all stick pass friction to and fro, for thousands of sweeps until one of them slips. That
/// no longer changes any motion.
bool ContactSolver::standsStill(double residual) const {
    for (std::size_t slot = 1; slot < problem.bodies.size(); ++slot) {
        const Twist change = problem.velocities[slot] - watched_velocities_[slot];
        if (problem.bodies[slot]->surfaceReachOf(change) > kStandstillShare * residual) {
            return false;
        }
    }
    return residual <= tuning::kStandstillTolerance;
}

void ContactSolver::solveDisplacements(int sweeps) {
    std::ranges::fill(problem.velocities, Twist{});
    for (int count = 0; count < sweeps; ++count) {
        pgs_.sweepNormals();
    }
}

void include(const SolverReport& solve, SolverReport& step) {
    step.islands += solve.islands;
    step.iterations = std::max(step.iterations, solve.iterations);
    step.residual = std::max(step.residual, solve.residual);
    step.converged &= solve.converged;
}

}  // namespace jostle::rigid
