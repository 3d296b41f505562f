#include "core/rigid/stages/mechanism_solve.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/rigid/joints/exact_flight.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// A step that is too long is cut this much finer than it must be, so that its parts need not be cut again.
constexpr double kPartsToSpare = 1.2;
/// A kick cannot time a stop's bounce, and an impact can only guess what the kick will add to a jointed body's speed.
/// So the part that has a bounce is halved until the step has this many.
constexpr std::size_t kPartsOfBounce = 32;

bool wasStruck(const Rig& rig, std::span<const RigidBody> bodies) {
    return bodies[rig.members.front().body].struck;
}

void findSlots(Rattle& rattle, std::span<const RigidBody> bodies) {
    rattle.linkage.problem_slots.assign(1, ContactProblem::kGround);
    for (const Rig::Member& member : rattle.rig().members) {
        rattle.linkage.problem_slots.push_back(bodies[member.body].solver_slot);
    }
}

}  // namespace

MechanismSolve& MechanismSolve::ofThisThread() {
    thread_local MechanismSolve solve;
    return solve;
}

bool MechanismSolve::gather(ContactGraph& graph, std::span<const BodyIndex> bodies, const StepSettings& settings) {
    graph_ = &graph;
    settings_ = &settings;
    count_ = 0;
    if (graph.mechanisms.empty()) {
        return false;
    }
    for (const BodyIndex index : bodies) {
        if (Mechanism* const mechanism = graph.mechanismLedBy(index)) {
            if (count_ == entries_.size()) {
                entries_.push_back(&store_.emplace_back());
            }
            entries_[count_++]->mechanism = mechanism;
        }
    }
    return count_ > 0;
}

void MechanismSolve::attach(Entry& entry, ContactProblem& problem) {
    Linkage& linkage = entry.kick.rattle.linkage;
    if (!linkage.rows.empty()) {
        problem.linkages.push_back(&linkage);
    }
    entry.first_constraint = problem.constraints.size();
    for (const JointRow& row : entry.kick.rows) {
        problem.constraints.push_back(linkage.constraintOf(row));
    }
}

void MechanismSolve::poseImpact(ContactProblem& problem) {
    for (Entry* entry : entries()) {
        Rattle& rattle = entry->kick.rattle;
        rattle.load(*entry->mechanism, graph_->bodies, *settings_);
        rattle.link();
        findSlots(rattle, graph_->bodies);
        twists_.resize(rattle.now.motions.size());
        std::ranges::copy(rattle.linkage.velocitiesIn(problem), twists_.begin());
        for (JointRow& row : rattle.linkage.rows) {
            row.target = row.speed(twists_);
        }
        entry->kick.listRigidRows(twists_);
        attach(*entry, problem);
    }
}

double MechanismSolve::drivenWork(const ContactProblem& problem) {
    double work = 0;
    for (Entry* entry : entries()) {
        for (const JointRow& row : entry->kick.rattle.linkage.rows) {
            work += row.impulse * row.target;
        }
        for (const auto& placed :
             std::span{problem.constraints}.subspan(entry->first_constraint, entry->kick.rows.size())) {
            work += placed.constraint.impulse.x() * placed.constraint.target.x();
        }
    }
    return work;
}

void MechanismSolve::takeImpulses(ContactProblem& problem) {
    for (Entry* entry : entries()) {
        std::size_t index = entry->first_constraint;
        for (JointRow& row : entry->kick.rows) {
            row.impulse = std::exchange(problem.constraints[index++].constraint, {}).impulse.x();
        }
        entry->impulses.clear();
        for (const JointRow& row : entry->kick.rattle.linkage.rows) {
            entry->impulses.push_back(row.impulse);
        }
    }
}

void MechanismSolve::recordImpact(ContactProblem& problem, double time, double share, std::span<const Twist> changes,
                                  bool bounces) {
    takeImpulses(problem);
    for (Entry* entry : entries()) {
        Rattle& rattle = entry->kick.rattle;
        const auto is_elastic = [&](const Seat& seat) { return bounces || seat.stiffness > 0; };
        entry->mechanism->has_bounced |= std::ranges::any_of(rattle.rig().seats, is_elastic);
        entry->kick.markStalled(entry->mechanism->accepted.joints);
        entry->mechanism->has_bounced |= !std::ranges::equal(rattle.now.joints, entry->mechanism->accepted.joints, {},
                                                             &JointState::is_stalled, &JointState::is_stalled);
        twists_.clear();
        for (std::size_t slot = 0; slot < rattle.now.motions.size(); ++slot) {
            twists_.push_back(rattle.now.motions[slot].velocity + 0.5 * changes[rattle.linkage.problem_slots[slot]]);
        }
        for (JointRows* rows : {&rattle.linkage.rows, &entry->kick.rows}) {
            for (JointRow& row : *rows) {
                row.impulse *= share;
                const Vec3& centre = rattle.now.motions[row.all_sides[0].slot].pose.position;
                entry->mechanism->hits.push_back({row, time, centre, row.impulse * row.speed(twists_)});
            }
        }
    }
}

std::size_t MechanismSolve::partsNeeded(std::size_t island_size, double leeway) const {
    const double rate =
        largestOf(entries(), 0, [&](const Entry* entry) { return turningRate(*entry->mechanism, graph_->bodies); });
    const double needed = rate * settings_->dt;
    const std::size_t budget = policy::mostMechanismParts(island_size, settings_->solver.effort) / settings_->parts;
    const auto most = static_cast<double>(budget);
    return needed > leeway ? static_cast<std::size_t>(std::min(std::ceil(kPartsToSpare * needed), most)) : 1;
}

/// A body that was struck starts from where it would have had to, to get where it is in a straight line.
void MechanismSolve::loadStart(Entry& entry) {
    Rattle& rattle = entry.kick.rattle;
    rattle.load(*entry.mechanism, graph_->bodies, *settings_);
    for (std::size_t slot = 1; slot < rattle.now.motions.size(); ++slot) {
        RigidBody& body = graph_->bodies[rattle.rig().members[slot - 1].body];
        Motion& motion = rattle.now.motions[slot];
        if (body.struck) {
            const double before = rotationalEnergy(body.inertia, motion);
            flyTo(0, body.inertia, motion);
            rattle.now.work.integration += rotationalEnergy(body.inertia, motion) - before;
        } else {
            motion = {body.start.velocity, {body.start.position}};
            motion.setOrientation(body.start.orientation);
            body.flight_error = 0;
        }
    }
}

bool MechanismSolve::flyAlone(IslandAccount& account) {
    return count_ == 1 && fly(*entries_.front(), account);
}

bool MechanismSolve::fly(Entry& entry, IslandAccount& account) {
    Mechanism& mechanism = *entry.mechanism;
    const Rig& rig = *mechanism.rig;
    // Even a step that is taken again counts, or each of its parts would use up the budget anew.
    Backoff& backoff = mechanism.flight;
    if (wasStruck(rig, graph_->bodies) || backoff.wait > 0 ||
        rig.members.size() > policy::mostExactMembers(settings_->solver.effort)) {
        return false;
    }
    // A flight that fails must leave the kick as it is.
    std::swap(entry.kick, spare_);
    loadStart(entry);
    double piece = mechanism.accepted.piece;
    if (!flyExactly(entry.kick, piece, *settings_)) {
        std::swap(entry.kick, spare_);
        backoff.fail(policy::kLongestFlightPause);
        backoff.wait += 1;
        return false;
    }
    backoff = {};
    mechanism.pending.piece = piece;
    for (std::size_t slot = 1; slot <= rig.members.size(); ++slot) {
        RigidBody& body = graph_->bodies[rig.members[slot - 1].body];
        const Motion& end = entry.kick.rattle.now.motions[slot];
        // The path is checked as a parabola, which must end where the body does.
        const Vec3 way = end.pose.position - body.start.position;
        body.kick = {{2 * (way / settings_->dt - body.start.velocity.linear),
                      end.velocity.angular - body.start.velocity.angular},
                     end.velocity};
        body.supported = false;
        body.tier = policy::Tier::Small;
    }
    conclude(entry, account);
    return true;
}

void MechanismSolve::poseKick(ContactProblem& problem) {
    for (Entry* entry : entries()) {
        JointKick& kick = entry->kick;
        Rattle& rattle = kick.rattle;
        loadStart(*entry);
        kick.begin(settings_->dt, tuning::kSkin, *settings_);
        findSlots(rattle, graph_->bodies);
        entry->bends.assign(1, {});
        for (std::size_t slot = 1; slot < rattle.now.motions.size(); ++slot) {
            RigidBody& body = graph_->bodies[rattle.rig().members[slot - 1].body];
            const Twist& bend = entry->bends.emplace_back(kick.velocitiesBefore()[slot] - body.motion.velocity);
            problem.velocities[body.solver_slot] += rattle.now.motions[slot].velocity - body.motion.velocity + bend;
            problem.inverse_masses[body.solver_slot] = body.inverse_mass = rattle.inverseMasses()[slot];
        }
        for (JointRows* rows : {&rattle.linkage.rows, &kick.rows}) {
            for (JointRow& row : *rows) {
                row.target += row.speed(entry->bends);
            }
        }
        attach(*entry, problem);
    }
}

void MechanismSolve::finish(IslandAccount& account, std::optional<BodyIndex> pulled) {
    for (Entry* entry : entries()) {
        const auto is_touched = [&](const Rig::Member& member) {
            return graph_->bodies[member.body].supported || member.body == pulled;
        };
        if (std::ranges::any_of(entry->mechanism->rig->members, is_touched) || !fly(*entry, account)) {
            endKick(*entry, account);
        }
    }
}

void MechanismSolve::endKick(Entry& entry, IslandAccount& account) {
    Mechanism& mechanism = *entry.mechanism;
    Rattle& rattle = entry.kick.rattle;
    const std::span<const Rig::Member> members = rattle.rig().members;
    const double dt = settings_->dt;
    for (std::size_t row = 0; row < entry.impulses.size(); ++row) {
        rattle.linkage.rows[row].impulse = entry.impulses[row];
    }

    // An impact at τ has met τ / dt of the kick. The contacts count the bends with it, which were no part of it.
    twists_.assign(1, {});
    for (const Rig::Member& member : members) {
        const RigidBody& body = graph_->bodies[member.body];
        rattle.now.work.integration -= 2 / dt * body.timed_impacts.workOn(entry.bends[twists_.size()]);
        twists_.push_back(body.kick.change);
    }
    for (const Mechanism::Hit& hit : mechanism.hits) {
        rattle.book(hit.row, hit.centre, hit.work + hit.time / dt * hit.row.impulse * hit.row.speed(twists_));
    }
    for (std::size_t slot = 1; slot <= members.size(); ++slot) {
        const RigidBody& body = graph_->bodies[members[slot - 1].body];
        rattle.now.motions[slot].velocity = body.kick.after - entry.bends[slot];
        twists_[slot] = 1 / dt * (body.inverse_mass * body.timed_impacts);
    }
    entry.kick.end(twists_);

    mechanism.pending.piece = mechanism.accepted.piece;
    for (std::size_t slot = 1; slot <= members.size(); ++slot) {
        const RigidBody& body = graph_->bodies[members[slot - 1].body];
        account.surprise = std::max(
            {account.surprise, body.surprise, body.reachOf(rattle.now.motions[slot].velocity - body.kick.after)});
    }
    account.report.converged &= entry.kick.wasSmooth();
    const bool has_bounced = entry.kick.hasBounced() || mechanism.has_bounced;
    if (!entry.kick.wasSmooth() || (has_bounced && settings_->parts < kPartsOfBounce)) {
        account.parts = 2;
    }
    conclude(entry, account);
}

void MechanismSolve::conclude(Entry& entry, IslandAccount& account) {
    const Rattle& rattle = entry.kick.rattle;
    rattle.store(graph_->bodies);
    for (const Rig::Member& member : rattle.rig().members) {
        graph_->bodies[member.body].motion.time = settings_->dt;
    }
    entry.mechanism->pending.joints = rattle.now.joints;
    // A motor that has jammed takes the step again, without the violence by which that showed.
    for (std::size_t joint = 0; joint < rattle.now.joints.size(); ++joint) {
        if (JointState& before = entry.mechanism->accepted.joints[joint];
            rattle.now.joints[joint].is_stalled && !before.is_stalled) {
            before.is_stalled = true;
            before.trouble = JointTrouble::Jammed;
            account.parts = 2;
        }
    }
    account.joint_work += rattle.now.work;
}

}  // namespace jostle::rigid
