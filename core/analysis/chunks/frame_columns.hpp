#pragma once

#include "core/analysis/chunks/table.hpp"
#include "core/simulation/frame.hpp"

// The columns of a recording. Saved files hold them in this order, so a new one goes at the end of its list.

namespace jostle {

template <>
inline constexpr NodeType kLastValue<NodeType> = NodeType::Limb;
template <>
inline constexpr SteeringMood kLastValue<SteeringMood> = SteeringMood::Stuck;
template <>
inline constexpr VehicleMode kLastValue<VehicleMode> = VehicleMode::Wreck;
template <>
inline constexpr VehicleClass kLastValue<VehicleClass> = VehicleClass::Pedestrian;
template <>
inline constexpr Indicator kLastValue<Indicator> = Indicator::Right;
template <>
inline constexpr Aspect kLastValue<Aspect> = Aspect::Green;
template <>
inline constexpr ContactState kLastValue<ContactState> = ContactState::Asleep;

/// A frame's totals: all but its lists.
template <>
struct Columns<Frame> {
    static void visit(auto& row, auto& fields) {
        fields(row.step, row.time, row.energy.kinetic, row.energy.rotational, row.energy.potential);
        auto& ledger = row.ledger;
        fields(ledger.impact, ledger.friction, ledger.damping, ledger.correction, ledger.links, ledger.drive,
               ledger.exchange, ledger.integration, row.residual);
        fields(row.solver.islands, row.solver.iterations, row.solver.residual, row.solver.converged);
        auto& traffic = row.traffic;
        fields(traffic.on_road, traffic.standing, traffic.waiting_to_enter, traffic.wrecks, traffic.arrived,
               traffic.delay);
        auto& rigid = row.times.rigid;
        fields(row.times.traffic, row.times.creatures, row.times.coupling, rigid.broad_phase, rigid.narrow_phase,
               rigid.impacts, rigid.solve, rigid.motion);
    }
};

template <>
struct Columns<BodyState> {
    static void visit(auto& row, auto& fields) {
        fields(row.id, row.asleep, row.centre, row.orientation, row.velocity, row.angular_velocity);
    }
};

template <>
struct Columns<NodeState> {
    static void visit(auto& row, auto& fields) {
        fields(row.creature, row.index, row.type, row.position, row.velocity, row.radius, row.mass);
    }
};

template <>
struct Columns<SteeringState> {
    static void visit(auto& row, auto& fields) {
        fields(row.creature, row.index, row.heading, row.target, row.turn_rate, row.mood, row.scan.origin,
               row.scan.heading, row.scan.reach);
        for (auto& ray : row.scan.free) {
            fields(ray);
        }
    }
};

template <>
struct Columns<VehicleState> {
    static void visit(auto& row, auto& fields) {
        fields(row.who, row.mode, row.indicator, row.braking, row.colour, row.vehicle_class, row.level, row.centre,
               row.heading, row.speed, row.length, row.width, row.height, row.mass);
    }
};

template <>
struct Columns<SignalState> {
    static void visit(auto& row, auto& fields) { fields(row.light, row.head, row.aspect, row.queue); }
};

template <>
struct Columns<ContactRecord> {
    static void visit(auto& row, auto& fields) {
        fields(row.id, row.a, row.b, row.point, row.normal, row.lambda, row.depth, row.slip_speed, row.mu,
               row.work_normal, row.work_friction, row.state);
    }
};

template <>
struct Columns<Trip> {
    static void visit(auto& row, auto& fields) {
        fields(row.vehicle, row.due, row.depart, row.arrive, row.distance, row.delay, row.waiting, row.towed);
    }
};

}  // namespace jostle
