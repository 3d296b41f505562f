#include "core/rigid/solver/contact_solver.hpp"

#include <utility>

#include "core/rigid/policy.hpp"
#include "core/rigid/solver/linkage.hpp"
#include "core/rigid/solver/steady_state.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// Of the tolerance. Sweeps are cheap, and what they leave in a stack at rest is the speed at which it creeps.
constexpr double kAimOfSweeps = 0.1;
/// Of the tolerance. A first guess that is this good is left as it is.
constexpr double kNothingToGain = 1e-3;
/// Most problems are solved within this many sweeps, and extrapolation would only add to their cost.
constexpr std::uint32_t kPlainSweeps = 8;
/// The last sweeps of a solve that runs out are plain too, so that it does not end on an overshoot.
constexpr std::uint32_t kClosingSweeps = 4;

}  // namespace

ContactSolver& ContactSolver::ofThisThread() {
    thread_local ContactSolver solver;
    return solver;
}

Solution ContactSolver::solve(const SolveOptions& options, const StepSettings& settings) {
    free_velocities_ = problem.velocities;
    const double negligible = kNothingToGain * options.tolerance;
    if (options.was_steady && problem.constraints.empty() && problem.linkages.empty()) {
        if (const double left = applyAndMeasure(problem); left <= negligible) {
            has_rows_ = false;
            roundToRest(problem.velocities);
            return {{.residual = left}, true};
        }
        problem.velocities = free_velocities_;
    }
    has_rows_ = true;
    const bool is_linked = !problem.linkages.empty();
    points_.load(problem, is_linked ? BlockPgs::Impulses::Applied : BlockPgs::Impulses::Pending);
    constraints_.load(problem);
    if (is_linked) {
        remakeVelocities();
    } else {
        constraints_.applyImpulses();
    }
    const double first_change = sweep();
    // Impulses that have just stopped a creep would start one the other way, so that takes a second solve.
    Solution solution{{.iterations = 1}, first_change <= negligible && !options.was_steady};
    SolverReport& report = solution.report;

    const int effort = settings.solver.effort;
    const bool hands_down =
        options.hands_down && !is_linked && problem.bodies.size() > 2 && settings.gravity != Vec3::Zero();
    if (hands_down || first_change > kAimOfSweeps * options.tolerance) {
        if (hands_down) {
            points_.writeImpulses();
            solution.share_handed_down = hand_down_.improve(problem, settings.gravity);
            points_.readImpulses();
        }
        iterate(kAimOfSweeps * options.tolerance, policy::mostSweeps(problem.pointCount(), effort), report.iterations);
    }
    report.residual = residual();
    if (options.finishes && report.residual > options.tolerance &&
        points_.touchingCount() <= policy::mostExactPoints(effort)) {
        finish(options.tolerance, effort);
        report.residual = residual();
    }
    report.converged = report.residual <= tuning::kConverged;
    if (solution.is_steady) {
        writeImpulses();
        for (const Block& block : problem.blocks) {
            shareAmongHolding(block, problem);
        }
    }
    return solution;
}

/// Newton's method knows only rows between two bodies. Where a gear moves more, the sweeps go on instead.
void ContactSolver::finish(double tolerance, int effort) {
    const std::size_t own_count = problem.constraints.size();
    const bool has_form =
        std::ranges::all_of(problem.linkages, [&](const Linkage* linkage) { return linkage->writeOut(problem); });
    if (has_form) {
        points_.writeImpulses();
        newton_.improve(problem, free_velocities_, tolerance, policy::mostNewtonWork(effort),
                        policy::mostNewtonSteps(effort));
        points_.readImpulses();
    }
    problem.constraints.resize(own_count);
    constraints_.load(problem);
    remakeVelocities();
    if (std::uint32_t sweeps = 0; !has_form) {
        iterate(tolerance, policy::mostNewtonSteps(effort), sweeps);
    }
}

void ContactSolver::writeImpulses() {
    if (std::exchange(has_rows_, false)) {
        points_.writeImpulses();
    }
}

void ContactSolver::iterate(double tolerance, std::size_t most_sweeps, std::uint32_t& sweeps) {
    for (double change = kUnbounded; change > tolerance && sweeps < most_sweeps; ++sweeps) {
        if (sweeps >= kPlainSweeps && sweeps + kClosingSweeps < most_sweeps) {
            if (sweeps == kPlainSweeps) {
                anderson_.start(points_.rows(), constraints_.rows());
            } else if (anderson_.extrapolate()) {
                remakeVelocities();
            }
        }
        change = sweep();
    }
}

double ContactSolver::sweep() {
    const double of_points = points_.sweep();
    const double of_constraints = constraints_.sweep();
    projectLinkages();
    return std::max(of_points, of_constraints);
}

void ContactSolver::projectLinkages() {
    for (Linkage* linkage : problem.linkages) {
        linkage->project(linkage->velocitiesIn(problem));
    }
}

double ContactSolver::residual() {
    return std::max(points_.residual(), constraints_.residual());
}

void ContactSolver::remakeVelocities() {
    problem.velocities = free_velocities_;
    points_.applyImpulses();
    constraints_.applyImpulses();
    for (Linkage* linkage : problem.linkages) {
        for (JointRow& row : linkage->rows) {
            row.impulse = 0;
        }
    }
    projectLinkages();
}

void ContactSolver::reopen() {
    writeImpulses();
    problem.velocities = free_velocities_;
}

void ContactSolver::solveDisplacements(int sweeps) {
    std::ranges::fill(problem.velocities, Twist{});
    for (PlacedConstraint& placed : problem.constraints) {
        placed.constraint.impulse.setZero();
    }
    if (sweeps > 0 && !has_rows_) {
        points_.load(problem, BlockPgs::Impulses::Applied);
        points_.forgetImpulses();
    }
    constraints_.load(problem);
    for (Linkage* linkage : problem.linkages) {
        for (JointRow& row : linkage->rows) {
            row.target = 0;
        }
    }
    for (int count = 0; count < sweeps; ++count) {
        points_.sweepNormals();
        constraints_.sweep();
        projectLinkages();
    }
}

void include(const SolverReport& solve, SolverReport& step) {
    step.iterations = std::max(step.iterations, solve.iterations);
    step.residual = std::max(step.residual, solve.residual);
    step.converged &= solve.converged;
}

}  // namespace jostle::rigid
