#include "core/rigid/stages/sustained.hpp"

#include <algorithm>

#include "core/rigid/parallel.hpp"
#include "core/rigid/pgs/contact_solver.hpp"
#include "core/rigid/stages/sleep.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kKicksPerTask = 128;
/// m. Each step removes only a share of an overlap, so without this the correction would never be done.
constexpr double kNegligibleOverlap = 1e-7;
/// Bodies. Sag adds up only in a stack. In a smaller island it is better left, so that what is at rest stays in place.
constexpr std::size_t kLeastStack = 16;

struct IslandOutcome {
    SolverReport report;
    Ledger work;
};

struct ContactOutcome {
    ContactWork work;
    bool is_link{false};
    bool loaded{false};
    bool overlaps{false};  ///< By more than it may, at the step's end.
};

/// Solves islands, one after the other, and writes only to their own bodies and contacts.
class IslandSolver {
public:
    IslandSolver(ContactGraph& graph, const StepSettings& settings, const std::optional<Pull>& pull)
        : graph_{graph}, settings_{settings}, pull_{pull} {}

    IslandOutcome solve(std::span<BodyIndex> island);

private:
    void gather(std::span<BodyIndex> island);
    void addForces(std::span<const BodyIndex> island);
    SolverReport findImpulses(std::span<const BodyIndex> island);
    void takeKicks(std::span<const BodyIndex> island);
    void settleAccounts(std::span<const BodyIndex> island, Ledger& work);
    ContactOutcome settleAccount(const Block& block, Contact& contact) const;
    bool restsOn(const Contact& contact, const Twist& velocity) const;
    bool aimCorrection(Contact& contact) const;
    void correctOverlap(std::span<const BodyIndex> island);

    ContactGraph& graph_;
    const StepSettings& settings_;
    const std::optional<Pull>& pull_;
    ContactSolver& solver_{ContactSolver::ofThisThread()};
    ContactProblem& problem_{solver_.problem};
    bool mends_sag_{false};           ///< See tuning::kLeastOverlap.
    std::vector<Contact*> contacts_;  ///< By block.
    std::vector<ContactOutcome> outcomes_;
};

IslandOutcome IslandSolver::solve(std::span<BodyIndex> island) {
    IslandOutcome outcome;
    gather(island);
    addForces(island);
    if (contacts_.empty()) {
        takeKicks(island);
    } else {
        outcome.report = findImpulses(island);
        takeKicks(island);
        mends_sag_ =
            outcome.report.converged && island.size() >= kLeastStack && contacts_.size() <= tuning::kMendedIsland;
        settleAccounts(island, outcome.work);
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
        graph_.forEachTouching(index, [&](Contact& contact, BodyIndex other, const ContactSummary& summary) {
            const RigidBody& partner = graph_.bodies[other];
            if (const std::uint32_t lower = partner.solver_slot; lower < slot) {
                const bool is_a = partner.isFixed() || other < index;
                problem_.blocks.push_back({is_a ? slot : lower,
                                           is_a ? lower : slot,
                                           &contact.frame,
                                           {contact.points.begin(), summary.point_count}});
                contacts_.push_back(&contact);
                hits += summary.closing ? 1 : 0;
            }
        });
    }
    const bool is_small = contacts_.size() <= tuning::kSmallIsland;
    for (const BodyIndex index : island) {
        graph_.bodies[index].in_small_island = is_small;
        graph_.bodies[index].in_crowd = !is_small && hits > tuning::kCrowdHits;
    }
}

void IslandSolver::addForces(std::span<const BodyIndex> island) {
    for (const BodyIndex index : island) {
        const RigidBody& body = graph_.bodies[index];
        Twist& velocity = problem_.velocities[body.solver_slot];
        if (body.role == RigidBody::Role::Free) {
            velocity.linear += settings_.dt * settings_.gravity;
        }
        if (pull_ && pull_->body == index) {
            velocity += body.inverse_mass * pull_->impulse;
        }
    }
}

SolverReport IslandSolver::findImpulses(std::span<const BodyIndex> island) {
    const RigidBody& lowest = graph_.bodies[island.front()];
    const bool hands_down = lowest.in_small_island || (lowest.hand_down.wait == 0 && !lowest.in_crowd);
    const Effort effort{tuning::kSustainedTolerance, tuning::kIslandBudget, hands_down, settings_.solver.effort};
    Solution solution = solver_.solve(effort, settings_.gravity);
    Backoff backoff = lowest.hand_down;
    if (solution.report.converged || solution.share_handed_down.value_or(0) >= tuning::kUsefulShare) {
        backoff = {};
    } else if (solution.share_handed_down) {
        backoff.fail(tuning::kHandDownPause);
    } else {
        backoff.wait = std::max(backoff.wait - 1, 0);
    }
    for (const BodyIndex index : island) {
        graph_.bodies[index].hand_down = backoff;
    }
    solution.report.islands = 1;
    return solution.report;
}

void IslandSolver::takeKicks(std::span<const BodyIndex> island) {
    for (const BodyIndex index : island) {
        RigidBody& body = graph_.bodies[index];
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
}

/// The contacts are settled on any thread, and their work is added up on this one, always in the same order.
void IslandSolver::settleAccounts(std::span<const BodyIndex> island, Ledger& work) {
    outcomes_.resize(contacts_.size());
    solver_.handOver([&](const Block& block) {
        const std::size_t index = &block - problem_.blocks.data();
        outcomes_[index] = settleAccount(block, *contacts_[index]);
    });
    for (std::size_t index = 0; index < outcomes_.size(); ++index) {
        const ContactOutcome& outcome = outcomes_[index];
        outcome.work.enterIn(work, outcome.is_link);
        for (const std::uint32_t slot : {problem_.blocks[index].a, problem_.blocks[index].b}) {
            if (outcome.loaded && slot != ContactProblem::kGround) {
                graph_.bodies[island[slot - 1]].supported = true;
            }
        }
    }
}

/// Reckons the contact's work, and moves its gaps on to the step's end.
[[gnu::flatten]] ContactOutcome IslandSolver::settleAccount(const Block& block, Contact& contact) const {
    const RigidBody& a = *problem_.bodies[block.a];
    const RigidBody& b = *problem_.bodies[block.b];
    const ContactFrame& frame = contact.frame;
    const Twist mean = frame.relative(a.kick.mean, b.kick.mean);
    const Twist change = frame.relative(a.kickShare() * a.kick.change, b.kickShare() * b.kick.change);
    Vec3 work = Vec3::Zero();
    contact.loaded = false;
    for (ContactPoint& point : block.points) {
        work += point.impulse.cwiseProduct(frame.toLocal(mean.at(point.arm)));
        point.gap += settings_.dt * (point.speed + frame.normal.dot(change.at(point.arm)));
        contact.loaded |= point.impulse.x() > 0;
    }
    if (frame.pulls) {
        return {.work = ContactWork::of(work.x(), 0), .is_link = true};
    }
    contact.leans = a.role == RigidBody::Role::Proxy && restsOn(contact, frame.relative(a.kick.after, b.kick.after));
    return {.work = ContactWork::of(work.x(), work.y() + work.z()),
            .loaded = contact.loaded,
            .overlaps = aimCorrection(contact)};
}

bool IslandSolver::restsOn(const Contact& contact, const Twist& velocity) const {
    return std::ranges::any_of(contact.points, [&](const ContactPoint& point) {
        return point.gap < contact.scale * tuning::kTouch &&
               std::abs(contact.frame.normal.dot(velocity.at(point.arm))) <= settings_.solver.restitution_threshold;
    });
}

/// A point that is too deep is to move out by β of the excess, and no other may be pushed in that deep. Says whether
/// any point is too deep.
bool IslandSolver::aimCorrection(Contact& contact) const {
    double depth = contact.scale * tuning::kLeastOverlap;
    for (const ContactPoint& point : contact.points) {
        depth = std::max(depth, -point.gap);
    }
    contact.allowed_overlap = std::min(contact.allowed_overlap, depth);
    const double allowed = mends_sag_ && contact.loaded ? contact.allowed_overlap : settings_.solver.slop;
    bool overlaps = false;
    for (ContactPoint& point : contact.points) {
        // A fast corner's gap is a forecast from some other time, and an overlap within its error may not be real.
        const double doubt = contact.off_midpoint ? settings_.dt * std::abs(point.speed) : 0;
        const double excess = -point.gap - doubt - allowed;
        point.target = excess > 0 ? settings_.solver.beta * excess : excess;
        overlaps |= excess > contact.scale * kNegligibleOverlap;
    }
    return overlaps;
}

void IslandSolver::correctOverlap(std::span<const BodyIndex> island) {
    if (std::ranges::none_of(outcomes_, &ContactOutcome::overlaps)) {
        return;
    }
    solver_.solveDisplacements(settings_.solver.position_iterations);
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
    if (islands.bodyCount() <= kKicksPerTask) {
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
