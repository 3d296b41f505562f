#include "core/rigid/stages/sustained.hpp"

#include <algorithm>

#include "core/rigid/contacts/contact_search.hpp"
#include "core/rigid/parallel.hpp"
#include "core/rigid/pgs/contact_solver.hpp"
#include "core/rigid/stages/sleep.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kContactsPerTask = 512;
constexpr std::size_t kBodiesPerTask = 128;

struct IslandOutcome {
    SolverReport report;
    Ledger work;
};

struct ContactOutcome {
    ContactWork work;
    bool loaded;
    bool overlaps;  ///< By more than the slop, at the step's end.
};

/// Solves islands, one after the other, and writes only to their own bodies and contacts.
class IslandSolver {
public:
    IslandSolver(ContactGraph& graph, const StepSettings& settings, const std::optional<Pull>& pull)
        : graph_{graph}, settings_{settings}, pull_{pull} {}

    IslandOutcome solve(std::span<BodyIndex> island);

private:
    void gather(std::span<BodyIndex> island);
    void aim(Contact& contact) const;
    void addForces(BodyIndex index);
    void takeKick(RigidBody& body) const;
    ContactOutcome settleAccount(Contact& contact) const;
    bool book(Ledger& work);
    void correctOverlap(std::span<const BodyIndex> island);

    ContactGraph& graph_;
    const StepSettings& settings_;
    const std::optional<Pull>& pull_;
    ContactSolver& solver_{ContactSolver::ofThisThread()};
    ContactProblem& problem_{solver_.problem};
    std::vector<Contact*> contacts_;  ///< By block.
    std::vector<ContactOutcome> outcomes_;
};

IslandOutcome IslandSolver::solve(std::span<BodyIndex> island) {
    IslandOutcome outcome;
    gather(island);
    parallelFor(contacts_.size(), kContactsPerTask, [&](std::size_t block) { aim(*contacts_[block]); });
    for (const BodyIndex index : island) {
        addForces(index);
    }
    if (!contacts_.empty()) {
        const bool hands_down = !graph_.bodies[island.front()].in_crowd;
        outcome.report =
            solver_.solve({tuning::kSustainedTolerance, tuning::kIslandBudget, hands_down}, settings_.gravity);
        outcome.report.islands = 1;
    }
    for (const BodyIndex index : island) {
        takeKick(graph_.bodies[index]);
    }
    if (book(outcome.work)) {
        correctOverlap(island);
    }
    if (settings_.sleep) {
        timeCalm(graph_, island, outcome.report.converged, settings_.dt);
    }
    return outcome;
}

/// Lists each contact under the higher of its bodies, and tells the bodies what kind of island they are in.
void IslandSolver::gather(std::span<BodyIndex> island) {
    problem_.assign(island, graph_.bodies, settings_.gravity);
    contacts_.clear();
    std::size_t hits = 0;
    for (const BodyIndex index : island) {
        const std::uint32_t slot = graph_.bodies[index].solver_slot;
        hits += graph_.bodies[index].struck ? 1 : 0;
        graph_.forEachTouching(index, [&](Contact& contact, BodyIndex other) {
            if (const std::uint32_t lower = graph_.bodies[other].solver_slot; lower < slot) {
                const bool is_a = contact.a == index;
                problem_.blocks.push_back({is_a ? slot : lower, is_a ? lower : slot, &contact.frame, contact.points});
                contacts_.push_back(&contact);
                hits += contact.closing ? 1 : 0;
            }
        });
    }
    const bool is_small = contacts_.size() <= tuning::kSmallIsland;
    for (const BodyIndex index : island) {
        graph_.bodies[index].in_small_island = is_small;
        graph_.bodies[index].in_crowd = !is_small && hits > tuning::kCrowdHits;
    }
}

void IslandSolver::aim(Contact& contact) const {
    if (contact.frame.pulls) {
        contact.points.front().target = 0;
        return;
    }
    const double dt = settings_.dt;
    const ContactSearch search{contact, graph_.bodies[contact.a], graph_.bodies[contact.b], settings_};
    contact.timed = search.deservesTiming();
    for (ContactPoint& point : contact.points) {
        const double gap = point.gap + dt / 2 * point.speed;
        if (gap < contact.scale * tuning::kSkin) {
            point.target = 0;
            continue;
        }
        const double speed_at_end = point.speed + dt * std::min(0.0, search.partingAcceleration());
        const bool hits_later =
            contact.timed && speed_at_end < -settings_.solver.restitution_threshold && point.gap + dt * point.speed > 0;
        point.target = (hits_later ? -2 : -1) * gap / dt;
    }
}

void IslandSolver::addForces(BodyIndex index) {
    const RigidBody& body = graph_.bodies[index];
    Twist& velocity = problem_.velocities[body.solver_slot];
    if (body.role == RigidBody::Role::Free) {
        velocity.linear += settings_.dt * settings_.gravity;
    }
    if (pull_ && pull_->body == index) {
        velocity += body.inverse_mass * pull_->impulse;
    }
}

void IslandSolver::takeKick(RigidBody& body) const {
    Kick& kick = body.kick;
    kick.after = problem_.velocities[body.solver_slot];
    kick.change = kick.after - body.motion.velocity;
    kick.mean = body.motion.velocity + 0.5 * kick.change;
    if (body.struck) {
        kick.mean += (-1 / settings_.dt) * (body.inverse_mass * body.timed_impacts);
    }
    body.motion.velocity = kick.after;
    body.supported = false;
}

/// Reckons the contact's work, and moves its gaps on to the step's end.
ContactOutcome IslandSolver::settleAccount(Contact& contact) const {
    const Kick& a = graph_.bodies[contact.a].kick;
    const Kick& b = graph_.bodies[contact.b].kick;
    const Twist mean = contact.frame.relative(a.mean, b.mean);
    const Twist change = contact.frame.relative(a.change, b.change);
    const Mat3 axes = contact.frame.axes();
    Vec3 work = Vec3::Zero();
    double least_gap = kNever;
    contact.loaded = false;
    for (ContactPoint& point : contact.points) {
        work += point.impulse.cwiseProduct(axes.transpose() * mean.at(point.arm));
        point.gap += settings_.dt * (point.speed + contact.frame.normal.dot(change.at(point.arm)) / 2);
        least_gap = std::min(least_gap, point.gap);
        contact.loaded |= point.impulse.x() > 0;
    }
    return {ContactWork::of(work.x(), work.y() + work.z()), contact.loaded,
            !contact.frame.pulls && least_gap < -settings_.solver.slop};
}

/// Says whether any contact overlaps.
bool IslandSolver::book(Ledger& work) {
    outcomes_.resize(contacts_.size());
    parallelFor(contacts_.size(), kContactsPerTask,
                [&](std::size_t block) { outcomes_[block] = settleAccount(*contacts_[block]); });
    bool overlaps = false;
    for (std::size_t block = 0; block < contacts_.size(); ++block) {
        const Contact& contact = *contacts_[block];
        outcomes_[block].work.enterIn(work, contact.frame.pulls);
        overlaps |= outcomes_[block].overlaps;
        for (const BodyIndex index : {contact.a, contact.b}) {
            if (outcomes_[block].loaded && !graph_.bodies[index].isFixed()) {
                graph_.bodies[index].supported = true;
            }
        }
    }
    return overlaps;
}

/// A point deeper than the slop is to move out by β of the excess, and no other may be pushed in beyond the slop.
void IslandSolver::correctOverlap(std::span<const BodyIndex> island) {
    const SolverSettings& solver = settings_.solver;
    if (solver.position_iterations == 0) {
        return;
    }
    parallelFor(contacts_.size(), kContactsPerTask, [&](std::size_t block) {
        Contact& contact = *contacts_[block];
        for (ContactPoint& point : contact.points) {
            const double excess = contact.frame.pulls ? 0 : -point.gap - solver.slop;
            point.target = excess > 0 ? solver.beta * excess : excess;
        }
    });
    solver_.solveDisplacements(solver.position_iterations);
    for (const BodyIndex index : island) {
        RigidBody& body = graph_.bodies[index];
        body.correction = problem_.velocities[body.solver_slot];
    }
}

}  // namespace

SolverReport kickIslands(ContactGraph& graph, Islands& islands, const StepSettings& settings,
                         const std::optional<Pull>& pull, Ledger& ledger) {
    std::vector<IslandOutcome> outcomes(islands.count());
    const auto solve_range = [&](std::size_t begin, std::size_t end) {
        IslandSolver solver{graph, settings, pull};
        for (std::size_t island = begin; island < end; ++island) {
            outcomes[island] = solver.solve(islands[island]);
        }
    };
    if (islands.bodyCount() <= kBodiesPerTask) {
        solve_range(0, islands.count());
    } else {
        forEachRange(islands.count(), 1, solve_range);
    }

    SolverReport report;
    for (const IslandOutcome& outcome : outcomes) {
        include(outcome.report, report);
        ledger.impact += outcome.work.impact;
        ledger.friction += outcome.work.friction;
        ledger.links += outcome.work.links;
    }
    if (pull) {
        ledger.drive += pull->impulse.workOn(graph.bodies[pull->body].kick.mean);
    }
    return report;
}

}  // namespace jostle::rigid
