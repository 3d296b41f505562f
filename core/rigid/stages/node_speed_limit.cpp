#include "core/rigid/stages/node_speed_limit.hpp"

#include <algorithm>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// Of the speed of a hit without bounce. A slanting hit on a chain reaches this without any wedge.
constexpr double kLeastFactor = 1.5;

/// m/s. The fastest that anything came at a node, or that a node ran into something.
double speedOfHit(const ContactProblem& problem, std::span<const Twist> before) {
    double fastest = 0;
    for (const Block& block : problem.blocks) {
        const bool a_is_node = problem.bodies[block.a]->isNode();
        if (!a_is_node && !problem.bodies[block.b]->isNode()) {
            continue;
        }
        const auto [node, solid] = a_is_node ? std::pair{block.a, block.b} : std::pair{block.b, block.a};
        const Vec3 outward = a_is_node ? block.frame->normal : Vec3{-block.frame->normal};
        for (const ContactPoint& point : block.points) {
            const Vec3 arm = a_is_node ? Vec3{point.arm + block.frame->offset} : point.arm;
            // The solid may itself have been set moving in this solve, by something heavier than it.
            fastest = std::max({fastest, before[solid].at(arm).norm(), problem.velocities[solid].linear.norm(),
                                -outward.dot(before[node].linear)});
        }
    }
    return fastest;
}

/// Three sides of a hexagon of velocities whose corners lie at the limit, with the first side across that heading.
Constraint sidesOfHexagon(double heading, double limit) {
    Constraint sides{.law = Bounds{Vec3::Zero(), Vec3::Constant(kUnbounded)},
                     .target = Vec3::Constant(-limit * std::cos(kPi / 6)),
                     .account = &Ledger::damping};
    for (int row = 0; row < 3; ++row) {
        sides.rows[row].on_a.linear = -atHeight(directionOf(heading + row * 2 * kPi / 3), 0);
    }
    return sides;
}

}  // namespace

bool limitNodeSpeeds(ContactSolver& solver, double restitution) {
    ContactProblem& problem = solver.problem;
    const std::span<const Twist> before = solver.freeVelocities();
    const double hit = speedOfHit(problem, before);
    double limit = std::max(kLeastFactor, 1 + restitution) * hit;
    double fastest = 0;
    for (std::size_t slot = 1; slot < problem.bodies.size(); ++slot) {
        if (problem.bodies[slot]->isNode()) {
            limit = std::max(limit, before[slot].linear.norm());
            fastest = std::max(fastest, problem.velocities[slot].linear.norm());
        }
    }
    if (hit == 0 || fastest <= limit + tuning::kConverged) {
        return false;
    }
    for (std::uint32_t slot = 1; slot < problem.bodies.size(); ++slot) {
        if (problem.bodies[slot]->isNode()) {
            for (const double turn : {0.0, kPi}) {
                problem.constraints.push_back(
                    {slot, ContactProblem::kGround,
                     sidesOfHexagon(turn + headingOf(inPlan(problem.velocities[slot].linear)), limit)});
            }
        }
    }
    solver.reopen();
    return true;
}

}  // namespace jostle::rigid
