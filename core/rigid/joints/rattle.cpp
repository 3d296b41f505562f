#include "core/rigid/joints/rattle.hpp"

#include <algorithm>
#include <cmath>

namespace jostle::rigid {
namespace {

// Gaps, as shares of the largest coordinate, or of a metre.
constexpr double kShutToRounding = 4e-15;
constexpr double kShutIfStalled = 1e-13;
constexpr double kShutAtLeast = 1e-11;

constexpr int kMostShakes = 40;
constexpr int kMostIdleShakes = 8;
/// Relative.
constexpr double kDamperTolerance = 1e-13;
constexpr int kMostDamperRounds = 60;

constexpr int kMostShuttingSteps = 60;
constexpr int kMostShuttingRetreats = 30;
/// rad in one of those steps.
constexpr double kMostShuttingTurn = 0.5;
/// m or rad. A joint that has given way by more is jammed.
constexpr double kJammedBy = 1e-6;

double Ledger::* accountOf(Duty duty) {
    switch (duty) {
    case Duty::Motor:
    case Duty::Thrust:
        return &Ledger::drive;
    case Duty::Damper:
    case Duty::Drag:
        return &Ledger::damping;
    case Duty::Spring:
        return &Ledger::integration;
    default:
        return &Ledger::links;
    }
}

double extentOf(const Rattle::State& state) {
    double extent =
        largestOf(state.motions, 1, [&](const Motion& motion) { return motion.pose.position.cwiseAbs().maxCoeff(); });
    for (const JointState& joint : state.joints) {
        extent = std::max(extent, std::abs(joint.coordinate));
    }
    return extent;
}

}  // namespace

void Rattle::load(const Mechanism& mechanism, std::span<const RigidBody> bodies, const StepSettings& settings) {
    rig_ = mechanism.rig.get();
    gravity_ = settings.gravity;
    epoch = settings.time;
    now.motions.assign(1, {});
    inverse_masses_.assign(1, {});
    for (const Rig::Member& member : rig_->members) {
        now.motions.push_back(bodies[member.body].motion);
        inverse_masses_.push_back(bodies[member.body].inverse_mass);
    }
    now.joints = mechanism.accepted.joints;
    is_forced = false;
    now.time = 0;
    now.work = {};
}

void Rattle::store(std::span<RigidBody> bodies) const {
    for (std::size_t slot = 1; slot < now.motions.size(); ++slot) {
        RigidBody& body = bodies[rig_->members[slot - 1].body];
        body.place(now.motions[slot].pose.position, now.motions[slot].orientation);
        body.motion.velocity = now.motions[slot].velocity;
    }
}

double Rattle::kineticEnergy() const {
    double sum = 0;
    for (std::size_t slot = 1; slot < now.motions.size(); ++slot) {
        const Inertia& inertia = rig_->members[slot - 1].inertia;
        const Motion& motion = now.motions[slot];
        sum += inertia.mass * motion.velocity.linear.squaredNorm() / 2 + rotationalEnergy(inertia, motion);
    }
    return sum;
}

double Rattle::potentialEnergy() const {
    double sum = 0;
    for (std::size_t slot = 1; slot < now.motions.size(); ++slot) {
        sum -= rig_->members[slot - 1].inertia.mass * gravity_.dot(now.motions[slot].pose.position);
    }
    return sum;
}

/// Calls visit(joint, duty, gap, fill) for each row of the linkage.
template <class Visit>
void Rattle::forEachEquation(std::span<const Motion> motions, double time, Visit visit) const {
    const Equations geometry{*rig_, now.joints, motions};
    auto stop = held_stops_.begin();
    for (std::uint32_t joint = 0; joint < rig_->seats.size(); ++joint) {
        if (geometry.isBroken(joint)) {
            continue;
        }
        const JointState& state = now.joints[joint];
        const double* strain = state.strain.data();
        geometry.forEach(joint,
                         [&](Duty duty, double gap, const auto& fill) { visit(joint, duty, gap - *strain++, fill); });
        const auto hold = [&](Duty duty, double at) {
            visit(joint, duty, geometry.coordinate(joint) - at,
                  [&](JointRow& row) { geometry.addGradient(joint, row); });
        };
        if (stop != held_stops_.end() && stop->first == joint) {
            hold(Duty::LowerStop, stop++->second);
        } else if (const std::optional<Duty> duty = is_forced ? now.modes[joint].held_by : std::nullopt) {
            hold(*duty, now.modes[joint].held_at + (duty == Duty::Motor ? motorTravel(joint, time) : 0));
        }
    }
}

double Rattle::motorSpeed(std::uint32_t joint) const {
    return rig_->seats[joint].follows_position ? waves[joint].rateAt(now.time) + now.joints[joint].catch_up
                                               : waves[joint].at(now.time);
}

double Rattle::motorTravel(std::uint32_t joint, double time) const {
    const Wave& wave = waves[joint];
    return rig_->seats[joint].follows_position ? wave.at(time) - wave.at(0) + now.joints[joint].catch_up * time
                                               : wave.areaUpTo(time);
}

void Rattle::link() {
    for (std::size_t slot = 1; slot < now.motions.size(); ++slot) {
        if (const Inertia& inertia = rig_->members[slot - 1].inertia; inertia.tumbles) {
            const Mat3& axes = now.motions[slot].pose.axes;
            inverse_masses_[slot].setTurning(Mat3{axes * inertia.inverse} * axes.transpose());
        }
    }
    linkage.rows.clear();
    forEachEquation(now.motions, now.time, [&](std::uint32_t joint, Duty duty, double gap, const auto& fill) {
        JointRow& row = linkage.rows.add(joint, duty);
        row.gap = gap;
        row.target = duty == Duty::Motor ? motorSpeed(joint) : 0;
        fill(row);
    });
    linkage.factor(inverse_masses_);
    listForces();
}

void Rattle::respond(JointRow& row) const {
    for (JointRow::Side& side : row.sides()) {
        side.response = inverse_masses_[side.slot] * side.push;
    }
}

JointRow& Rattle::addCoordinateRow(JointRows& rows, std::uint32_t joint, Duty duty) const {
    JointRow& row = rows.add(joint, duty);
    equations().addGradient(joint, row);
    respond(row);
    return row;
}

JointRow& Rattle::addThrustRow(JointRows& rows, std::uint32_t thrust) const {
    const auto& [force, slot, arm] = rig_->thrusts[thrust];
    const Mat3& axes = now.motions[slot].pose.axes;
    const bool turns = force.axes == ForceAxes::Body;
    Wrench push = Wrench::of(turns ? axes * force.force : force.force, axes * arm);
    push.angular += turns ? axes * force.torque : force.torque;
    JointRow& row = rows.add(rig_->seats.size() + thrust, Duty::Thrust);
    row.reach(slot, push);
    respond(row);
    return row;
}

void Rattle::addDragRows(JointRows& rows, std::uint32_t slot) const {
    for (int axis = 0; axis < 3; ++axis) {
        JointRow& row = rows.add(0, Duty::Drag);
        row.reach(slot, {.linear = Vec3::Unit(axis)});
        respond(row);
    }
}

double Rattle::dragOn(std::uint32_t slot) const {
    const Rig::Member& member = rig_->members[slot - 1];
    return member.drag + member.quadratic_drag * now.motions[slot].velocity.linear.norm();
}

/// A row's `target` holds its force, unless that depends on the velocities.
void Rattle::listForces() {
    forces_.clear();
    if (!is_forced) {
        return;
    }
    for (std::uint32_t joint = 0; joint < rig_->seats.size(); ++joint) {
        const Seat& seat = rig_->seats[joint];
        for (const auto& [duty, force] :
             {std::pair{Duty::Spring, seat.stiffness * (seat.rest - now.joints[joint].coordinate)},
              {Duty::Damper, seat.damping},
              {Duty::Motor, now.modes[joint].motor_force},
              {Duty::Friction, now.modes[joint].friction_force}}) {
            if (force != 0 && !now.joints[joint].is_broken) {
                addCoordinateRow(forces_, joint, duty).target = force;
            }
        }
    }
    for (std::uint32_t thrust = 0; thrust < rig_->thrusts.size(); ++thrust) {
        addThrustRow(forces_, thrust).target = waves[rig_->seats.size() + thrust].at(now.time);
    }
    for (std::uint32_t slot = 1; slot < now.motions.size(); ++slot) {
        if (rig_->members[slot - 1].drag > 0 || rig_->members[slot - 1].quadratic_drag > 0) {
            addDragRows(forces_, slot);
        }
    }
}

/// Brings the forces' impulses to those of the present velocities. Says whether that still changed a damper's.
bool Rattle::applyForces(double duration) {
    double largest = 0;
    double change = 0;
    for (JointRow& row : forces_) {
        if (row.duty == Duty::Damper || row.duty == Duty::Drag) {
            const double damping = row.duty == Duty::Drag ? dragOn(row.all_sides[0].slot) : row.target;
            row.gap = -duration * damping * row.speed(velocities()) - row.impulse;
            largest = std::max(largest, std::abs(row.impulse + row.gap));
            change = std::max(change, std::abs(row.gap));
        } else {
            row.gap = duration * row.target - row.impulse;
        }
    }
    for (JointRow& row : forces_) {
        row.push(row.gap, velocities());
        row.impulse += row.gap;
    }
    return change > kDamperTolerance * largest;
}

void Rattle::beginImpulse() {
    means_.resize(now.motions.size());
    std::ranges::copy(velocities(), means_.begin());
    for (JointRows* rows : {&linkage.rows, &forces_}) {
        for (JointRow& row : *rows) {
            row.impulse = 0;
        }
    }
}

void Rattle::endImpulse() {
    for (std::size_t slot = 1; slot < means_.size(); ++slot) {
        means_[slot] = 0.5 * (means_[slot] + now.motions[slot].velocity);
    }
    book(linkage.rows, means_);
    book(forces_, means_);
}

[[gnu::flatten]] void Rattle::book(const JointRows& rows, std::span<const Twist> mean_velocities) {
    for (const JointRow& row : rows) {
        book(row, now.motions[row.all_sides[0].slot].pose.position, row.impulse * row.speed(mean_velocities));
    }
}

[[gnu::flatten]] void Rattle::book(const JointRow& row, const Vec3& centre, double work) {
    now.work.*accountOf(row.duty) += work;
    if (row.duty <= Duty::UpperStop || row.duty == Duty::Spring) {
        now.error += work;
        now.gross_impulse += std::abs(row.impulse);
    }
    if (row.duty == Duty::Drag) {
        return;
    }
    Tally& tally = now.joints[row.joint].tally;
    const Wrench given = row.impulse * row.all_sides[0].push;
    tally.impulse += {given.linear, given.angular + (centre - tally.origin).cross(given.linear)};
    tally.along += row.duty >= Duty::Coordinate && row.duty <= Duty::Damper ? row.impulse : 0;
    tally.work += work;
}

/// Takes the coordinates anew, and books what that does to the springs.
void Rattle::measure(double Ledger::* account) {
    const Equations geometry = equations();
    for (std::uint32_t joint = 0; joint < rig_->seats.size(); ++joint) {
        JointState& state = now.joints[joint];
        const double before = state.elasticEnergy(rig_->seats[joint]);
        state.coordinate = geometry.coordinate(joint);
        const double gain = state.elasticEnergy(rig_->seats[joint]) - before;
        now.work.*account += gain;
        now.error += gain;
        state.tally.work += account == &Ledger::correction ? 0 : gain;
    }
}

/// Leaves in ahead_ where the rows' impulses would take the bodies.
[[gnu::flatten]] void Rattle::flyAhead(double duration) {
    ahead_ = now.motions;
    for (const JointRow& row : linkage.rows) {
        row.push(row.impulse, std::views::transform(ahead_, [](Motion& motion) -> Twist& { return motion.velocity; }));
    }
    const Vec3 fall = is_forced ? Vec3{duration * gravity_} : Vec3::Zero();
    for (std::size_t slot = 1; slot < ahead_.size(); ++slot) {
        Motion& motion = ahead_[slot];
        flySmoothly(duration, rig_->members[slot - 1].inertia, motion);
        motion.pose.position += duration / 2 * fall;
        motion.velocity.linear += fall;
    }
}

/// Finds λ by λ += A⁻¹ (−g / τ), sped up by Anderson's method.
bool Rattle::shake(double duration) {
    JointRows& rows = linkage.rows;
    const auto count = static_cast<Eigen::Index>(rows.size());
    const double extent = extentOf(now);
    step_.resize(count);
    anderson_.start(linkage);
    double least = kUnbounded;
    for (int round = 0, idle = 0; round < kMostShakes; ++round) {
        flyAhead(duration);
        Eigen::Index index = 0;
        forEachEquation(ahead_, now.time + duration, [&](std::uint32_t, Duty, double gap, const auto&) {
            step_[index] = linkage.weightOf(index) > 0 ? gap : 0;
            ++index;
        });
        const double widest = count == 0 ? 0 : step_.cwiseAbs().maxCoeff<Eigen::PropagateNaN>() / extent;
        idle = widest < least / 2 ? 0 : idle + 1;
        least = std::min(least, widest);
        if (widest < (idle == 0 ? kShutToRounding : (idle < 4 ? kShutIfStalled : kShutAtLeast))) {
            return true;
        }
        if (idle > kMostIdleShakes || !std::isfinite(widest)) {
            break;
        }
        step_ /= -duration;
        linkage.solve({step_.data(), linkage.rows.size()});
        anderson_.advance(rows, step_);
    }
    for (JointRow& row : rows) {
        row.impulse = 0;
    }
    flyAhead(duration);
    return false;
}

bool Rattle::stage(double duration) {
    beginImpulse();
    applyForces(duration / 2);
    const bool is_shut = shake(duration);
    for (const JointRow& row : linkage.rows) {
        row.push(row.impulse, velocities());
        if (row.duty > Duty::Coordinate) {
            now.modes[row.joint].impulse += row.impulse;
            now.modes[row.joint].last_force = -2 * row.impulse / duration;
        }
    }
    endImpulse();

    for (std::size_t slot = 1; slot < ahead_.size() && !is_forced; ++slot) {
        const Vec3 way = ahead_[slot].pose.position - now.motions[slot].pose.position;
        now.work.integration -= rig_->members[slot - 1].inertia.mass * gravity_.dot(way);
    }
    std::swap(now.motions, ahead_);
    now.time += duration;
    measure(&Ledger::integration);
    link();
    if (!is_shut) {
        return false;
    }

    beginImpulse();
    // The second projection takes out what the regularisation left.
    for (int round = 0; (applyForces(duration / 2) || round < 2) && round < kMostDamperRounds; ++round) {
        linkage.project(velocities());
    }
    for (const JointRow& row : linkage.rows) {
        if (row.duty > Duty::Coordinate) {
            // The two impulses stand for the force at a third and at two thirds of the stage.
            now.modes[row.joint].impulse += row.impulse;
            now.modes[row.joint].last_force += 4 * row.impulse / duration;
        }
    }
    endImpulse();
    return true;
}

void Rattle::project() {
    beginImpulse();
    linkage.project(velocities());
    linkage.project(velocities());
    endImpulse();
}

void Rattle::shift(std::span<const Twist> shifts, double share) {
    for (std::size_t slot = 1; slot < now.motions.size(); ++slot) {
        Motion& motion = now.motions[slot];
        motion.pose.position += share * shifts[slot].linear;
        motion.setOrientation(turnBy(share * shifts[slot].angular) * motion.orientation);
    }
}

void Rattle::correct(std::span<const Twist> shifts) {
    const double before = kineticEnergy() + potentialEnergy();
    shift(shifts, 1);
    now.work.correction += kineticEnergy() + potentialEnergy() - before;
    measure(&Ledger::correction);
    shut();
}

/// Σ g² / w, with the weights of the last link().
double Rattle::misfit() const {
    double sum = 0;
    std::size_t index = 0;
    forEachEquation(now.motions, now.time, [&](std::uint32_t, Duty, double gap, const auto&) {
        const double weight = linkage.weightOf(index++);
        sum += weight > 0 ? gap * gap / weight : 0;
    });
    return sum;
}

void Rattle::holdPassedStops() {
    for (std::uint32_t joint = 0; joint < rig_->seats.size(); ++joint) {
        const JointState& state = now.joints[joint];
        const double within = std::clamp(state.coordinate, rig_->seats[joint].lower, rig_->seats[joint].upper);
        const auto place = std::ranges::lower_bound(held_stops_, joint, {}, &std::pair<std::uint32_t, double>::first);
        if (within != state.coordinate && !state.is_broken && (place == held_stops_.end() || place->first != joint)) {
            held_stops_.emplace(place, joint, within);
        }
    }
}

/// By the Gauss–Newton method, with each step cut back until it helps.
void Rattle::shut() {
    const double before = kineticEnergy() + potentialEnergy();
    const double enough = kShutIfStalled * extentOf(now);
    bool helps = true;
    for (int round = 0; helps && round < kMostShuttingSteps; ++round) {
        holdPassedStops();
        link();
        step_.resize(static_cast<Eigen::Index>(linkage.rows.size()));
        std::ranges::transform(linkage.rows, step_.begin(), [](const JointRow& row) { return -row.gap; });
        if (step_.isZero(enough)) {
            break;
        }
        linkage.solve({step_.data(), linkage.rows.size()});
        means_.assign(now.motions.size(), {});
        for (Eigen::Index index = 0; index < step_.size(); ++index) {
            linkage.rows[index].push(step_[index], means_);
        }
        const double turn =
            std::ranges::max(means_ | std::views::transform([](const Twist& move) { return move.angular.norm(); }));
        const double so_far = misfit();
        ahead_ = now.motions;
        helps = false;
        for (int retreat = 0; !helps && retreat < kMostShuttingRetreats; ++retreat) {
            shift(means_, std::ldexp(std::min(1.0, kMostShuttingTurn / turn), -retreat));
            helps = misfit() < so_far;
            if (!helps) {
                now.motions = ahead_;
            }
        }
        measure(&Ledger::correction);
    }
    held_stops_.clear();
    now.work.correction += kineticEnergy() + potentialEnergy() - before;

    const Equations geometry = equations();
    for (std::uint32_t joint = 0; joint < rig_->seats.size(); ++joint) {
        JointState& state = now.joints[joint];
        double* strain = state.strain.data();
        geometry.forEach(joint, [&](Duty, double gap, const auto&) {
            *strain = std::abs(gap - *strain) > enough ? gap : *strain;
            state.trouble = std::abs(*strain++) > kJammedBy && !state.is_broken ? JointTrouble::Jammed : state.trouble;
        });
    }
    link();
    project();
}

}  // namespace jostle::rigid
