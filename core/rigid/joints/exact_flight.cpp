#include "core/rigid/joints/exact_flight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// The shares of a piece's stages, which give it the sixth order (Kahan and Li, 1997).
constexpr std::array kStageShares = [] {
    constexpr double kA = 0.39216144400731413928;
    constexpr double kB = 0.33259913678935943860;
    constexpr double kC = -0.70624617255763935981;
    constexpr double kD = 0.08221359629355080023;
    return std::array{kA, kB, kC, kD, 1 - 2 * (kA + kB + kC + kD), kD, kC, kB, kA};
}();

/// Of the kinetic and elastic energy: the work that a piece's constraints and springs may do.
constexpr double kPieceTolerance = 1e-10;
/// m. The rounding of a gap, which its row's force works through.
constexpr double kGapRounding = 1e-14;
/// Halving a piece makes its error this many times smaller.
constexpr double kGainOfHalving = 128;

// As shares of the scene's step.
constexpr double kInstant = 1.0 / 65'536;
/// A piece this short stands whatever its error. Forces are unbounded where a linkage lies flat.
constexpr double kShortestPiece = 1.0 / 4'096;
/// In a shorter piece the force at its end is lost in rounding, and the mean must do.
constexpr double kShortestForecast = 1.0 / 256;
/// Corners this near to the ends of a step or to each other are at the same time.
constexpr double kSameTime = 1e-7;
/// Of the longest piece. One this short is exact as a single stage.
constexpr double kSingleStage = 1.0 / 1'024;

/// m or rad. A stop this near is reached, which is about how exactly an instant catches it.
constexpr double kStopSkin = 1e-6;
// Less than these changes no mode, or rounding would make joints chatter.
constexpr double kLeastPassing = 1e-11;
constexpr double kLeastSpeed = 1e-8;
constexpr double kLeastExcessForce = 1e-7;

/// 1/s. The fastest of its springs, dampers and signals.
double forcingRate(Rattle& rattle, JointRows& scratch) {
    const Rig& rig = rattle.rig();
    double rate = largestOf(rattle.waves, 0, [&](const Wave& wave) { return 2 * std::abs(wave.angular_frequency); });
    for (std::uint32_t joint = 0; joint < rig.seats.size(); ++joint) {
        const Seat& seat = rig.seats[joint];
        if ((seat.stiffness > 0 || seat.damping > 0) && !rattle.now.joints[joint].is_broken) {
            scratch.clear();
            const double mobility = rattle.addCoordinateRow(scratch, joint, Duty::Spring).mobility();
            rate = std::max({rate, std::sqrt(seat.stiffness * mobility), seat.damping * mobility});
        }
    }
    for (std::uint32_t slot = 1; slot <= rig.members.size(); ++slot) {
        rate = std::max(rate, 2 * rattle.dragOn(slot) / rig.members[slot - 1].inertia.mass);
    }
    return rate;
}

class ExactFlight {
public:
    ExactFlight(JointKick& kick, double& piece, const StepSettings& settings)
        : kick_{kick},
          rattle_{kick.rattle},
          rig_{rattle_.rig()},
          now_{rattle_.now},
          settings_{settings},
          piece_{piece},
          whole_step_{settings.dt * static_cast<double>(settings.parts)},
          pieces_left_{policy::mostPieces(settings.solver.effort) / static_cast<double>(settings.parts)},
          events_left_{policy::mostEvents(rig_.members.size(), settings.solver.effort)} {}

    bool run();

private:
    double nextCorner(double time) const;
    bool cross(double length);
    bool takePiece(double length);
    double allowedError(double length) const;
    bool modesLast(double length);
    bool needsJolt();
    bool takeInstant(double length);
    void readModes(double length);

    JointKick& kick_;
    Rattle& rattle_;
    const Rig& rig_;
    Rattle::State& now_;
    const StepSettings& settings_;
    double& piece_;
    double whole_step_;
    double pieces_left_;
    int events_left_;
};

double ExactFlight::nextCorner(double time) const {
    double corner = kUnbounded;
    for (const Seat& seat : rig_.seats) {
        corner = seat.motor ? std::min(corner, cornerAfter(*seat.motor, time)) : corner;
    }
    for (const Thrust& thrust : rig_.thrusts) {
        corner = std::min(corner, cornerAfter(thrust.force.scale, time));
    }
    return corner;
}

bool ExactFlight::run() {
    const double same = kSameTime * whole_step_;
    for (double done = 0; done < settings_.dt;) {
        rattle_.epoch = settings_.time + done;
        const double corner = nextCorner(rattle_.epoch + same) - settings_.time;
        const double until = corner < settings_.dt - same ? corner : settings_.dt;
        rattle_.waves.clear();
        for (const Seat& seat : rig_.seats) {
            rattle_.waves.push_back(seat.motor ? waveOf(*seat.motor, rattle_.epoch, until - done) : Wave{});
        }
        for (const Thrust& thrust : rig_.thrusts) {
            rattle_.waves.push_back(waveOf(thrust.force.scale, rattle_.epoch, until - done));
        }
        if (!cross(until - done)) {
            return false;
        }
        done = until;
    }
    return true;
}

/// From one corner to the next. A change of mode is found by bisection.
bool ExactFlight::cross(double length) {
    const double instant = kInstant * whole_step_;
    const double longest = 1 / std::max(forcingRate(rattle_, kick_.rows), 1 / whole_step_);
    piece_ = std::min(piece_, longest);
    now_.time = 0;
    now_.modes.assign(rig_.seats.size(), {});
    if (length / longest > pieces_left_ || (needsJolt() && !takeInstant(0))) {
        return false;
    }
    double event = std::ranges::any_of(rig_.seats, &Seat::hasModes) ? 0 : kUnbounded;  // It comes before this time.
    if (event > 0) {
        rattle_.is_forced = true;
        rattle_.link();
    }
    thread_local Rattle::State saved;
    while (length - now_.time > kSameTime * instant) {
        const double left = length - now_.time;
        if (event - now_.time <= instant) {
            if (!takeInstant(std::min(instant, left))) {
                return false;
            }
            event = kUnbounded;
            continue;
        }
        const double tried = std::min(left / std::ceil(left / piece_ - kSameTime), (event - now_.time) / 2);
        saved = now_;
        const bool is_shut = takePiece(tried);
        const double error = std::abs(now_.error) / allowedError(tried);
        if (--pieces_left_ < 0 || (!is_shut && tried < instant)) {
            return false;
        }
        if (!is_shut || (!(error <= 1) && tried > kShortestPiece * whole_step_)) {
            piece_ = tried / 2;
        } else if (modesLast(tried)) {
            now_.time = saved.time + tried;
            piece_ = error < 1 / kGainOfHalving ? std::clamp(2 * tried, piece_, longest) : piece_;
            continue;
        } else if (std::exchange(event, saved.time + tried) == kUnbounded && --events_left_ < 0) {
            return false;
        }
        now_ = saved;
        rattle_.link();
    }
    return true;
}

bool ExactFlight::takePiece(double length) {
    now_.error = now_.gross_impulse = 0;
    for (Mode& mode : now_.modes) {
        mode.impulse = 0;
    }
    if (length < kSingleStage * piece_) {
        return rattle_.stage(length);
    }
    return std::ranges::all_of(kStageShares, [&](double share) { return rattle_.stage(share * length); });
}

double ExactFlight::allowedError(double length) const {
    double energy = rattle_.kineticEnergy() + rig_.mass * (whole_step_ * rattle_.gravity()).squaredNorm();
    for (std::size_t joint = 0; joint < rig_.seats.size(); ++joint) {
        energy += now_.joints[joint].elasticEnergy(rig_.seats[joint]);
    }
    return kPieceTolerance * energy + kGapRounding * now_.gross_impulse / length + std::numeric_limits<double>::min();
}

bool ExactFlight::modesLast(double length) {
    for (std::uint32_t joint = 0; joint < rig_.seats.size(); ++joint) {
        const Seat& seat = rig_.seats[joint];
        const Mode& mode = now_.modes[joint];
        if (!seat.hasModes() || now_.joints[joint].is_broken) {
            continue;
        }
        const double mean = mode.impulse / length;
        const double last = length > kShortestForecast * whole_step_ ? mode.last_force : mean;
        const bool lets_go = mode.held_by && (std::min(mean, last) < mode.least - kLeastExcessForce ||
                                              std::max(mean, last) > mode.most + kLeastExcessForce);
        const double coordinate = now_.joints[joint].coordinate;
        const double speed = speedOf(rattle_, joint);
        const bool passes = (coordinate < seat.lower - kLeastPassing && speed < -kLeastSpeed) ||
                            (coordinate > seat.upper + kLeastPassing && speed > kLeastSpeed);
        const auto turns = [](double slip, double force) { return slip * force > kLeastPassing * std::abs(force); };
        if (lets_go || passes || turns(speed, mode.friction_force) ||
            turns(speed - rattle_.motorSpeed(joint), mode.motor_force)) {
            return false;
        }
    }
    return true;
}

/// A motor without max_force takes up a new speed at once.
bool ExactFlight::needsJolt() {
    for (std::uint32_t joint = 0; joint < rig_.seats.size(); ++joint) {
        if (kick_.mostForce(joint) == kUnbounded && !now_.joints[joint].is_broken &&
            std::abs(speedOf(rattle_, joint) - rattle_.motorSpeed(joint)) > kLeastPassing) {
            return true;
        }
    }
    return false;
}

bool ExactFlight::takeInstant(double length) {
    kick_.begin(length, kStopSkin, settings_);
    kick_.solveAlone();
    kick_.end();
    readModes(length);
    rattle_.is_forced = true;
    rattle_.link();
    rattle_.project();
    return kick_.wasSmooth();
}

/// Stops, dry friction and a motor that stands still hold a joint together. A motor that moves holds it alone.
void ExactFlight::readModes(double length) {
    now_.modes.assign(rig_.seats.size(), {});
    const auto duty_of = [&](const JointRow& row) {
        const Wave& wave = rattle_.waves[row.joint];
        const double steady = rig_.seats[row.joint].follows_position ? now_.joints[row.joint].catch_up : wave.level;
        const bool moves = steady != 0 || wave.slope != 0 || wave.amplitude != 0;
        return row.duty == Duty::Motor && moves ? Duty::Motor : Duty::LowerStop;
    };
    const auto can_hold = [&](const JointRow& row) {
        return length > 0 && (JointKick::isRestingStop(row) || row.duty == Duty::Motor || row.duty == Duty::Friction);
    };
    for (const JointRow& row : kick_.rows) {
        if (can_hold(row) && row.lower < row.impulse && row.impulse < row.upper &&
            now_.modes[row.joint].held_by != Duty::Motor) {
            now_.modes[row.joint].held_by = duty_of(row);
        }
    }
    for (const JointRow& row : kick_.rows | std::views::filter(can_hold)) {
        const Seat& seat = rig_.seats[row.joint];
        Mode& mode = now_.modes[row.joint];
        const double most = row.duty == Duty::Motor ? kick_.mostForce(row.joint) : seat.friction;
        if (mode.held_by == duty_of(row)) {
            const bool is_stop = row.duty <= Duty::UpperStop;
            mode.least += is_stop ? row.lower : -most;
            mode.most += is_stop ? row.upper : most;
        } else if (row.duty == Duty::Motor) {
            mode.motor_force = std::copysign(most, row.impulse);
        } else if (row.duty == Duty::Friction) {
            mode.friction_force = std::copysign(most, mode.held_by ? -rattle_.motorSpeed(row.joint) : row.impulse);
        }
        const double driven = rattle_.motorTravel(row.joint, now_.time);
        mode.held_at = now_.joints[row.joint].coordinate - (mode.held_by == Duty::Motor ? driven : 0);
    }
}

}  // namespace

double turningRate(const Mechanism& mechanism, std::span<const RigidBody> bodies) {
    const Rig& rig = *mechanism.rig;
    const std::span<const JointState> joints = mechanism.accepted.joints;
    if (rig.labels.empty()) {
        return 0;
    }
    // A pull F on an arm r makes a pendulum of a body, whose rate is the root of F r / I.
    thread_local std::vector<double> squares;
    squares.assign(rig.members.size() + 1, 0);
    for (std::size_t joint = 0; joint < rig.seats.size(); ++joint) {
        const Seat& seat = rig.seats[joint];
        const JointType type = seat.joint.type;
        for (const auto& [slot, arm] : {std::pair{seat.a, seat.on_a.position}, {seat.b, seat.on_b.position}}) {
            if (slot == 0 || type == JointType::Weld || type == JointType::Gear) {
                continue;
            }
            const Inertia& inertia = rig.members[slot - 1].inertia;
            const Vec3 along = arm.normalized();
            const double across = (inertia.inverse.trace() - along.dot(inertia.inverse * along)) / 2;
            const double length = std::max(joints[joint].coordinate, tuning::kTouch);
            squares[slot] +=
                joints[joint].load * (arm.norm() * across + (isTie(type) ? 2 / (inertia.mass * length) : 0));
        }
    }
    double square = 0;
    for (std::size_t slot = 1; slot < squares.size(); ++slot) {
        const Vec3& spin = bodies[rig.members[slot - 1].body].motion.velocity.angular;
        square = std::max({square, squares[slot], 4 * spin.squaredNorm()});
    }
    return std::sqrt(square);
}

bool flyExactly(JointKick& kick, double& piece, const StepSettings& settings) {
    return ExactFlight{kick, piece, settings}.run();
}

}  // namespace jostle::rigid
