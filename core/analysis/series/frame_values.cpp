#include "core/analysis/series/frame_values.hpp"

#include <array>

#include "core/scene/body_geometry.hpp"

namespace jostle {
namespace {

constexpr double kMilliseconds = 1000;

/// For quantities that follow each other in the enumeration.
template <std::size_t Count>
double pick(Quantity quantity, Quantity first, const std::array<double, Count>& values) {
    return values.at(static_cast<std::size_t>(quantity) - static_cast<std::size_t>(first));
}

double valueOf(Quantity quantity, const BodyState& body, double heading) {
    using enum Quantity;
    const Vec3& place = body.centre;
    const Vec3& velocity = body.velocity;
    const Vec3& spin = body.angular_velocity;
    const Quat& turn = body.orientation;
    return pick(quantity, X,
                std::array{place.x(), place.y(), place.z(), velocity.x(), velocity.y(), velocity.z(), velocity.norm(),
                           spin.x(), spin.y(), spin.z(), spin.norm(), turn.w(), turn.x(), turn.y(), turn.z(), heading});
}

/// Frames do not say how a node or a vehicle spins.
double valueInPlan(Quantity quantity, const Vec3& centre, const Vec2& velocity, double heading) {
    return quantity >= Quantity::Wx && quantity <= Quantity::Qz
               ? kGap
               : valueOf(quantity, {.centre = centre, .velocity = atHeight(velocity, 0)}, heading);
}

}  // namespace

double runValue(Quantity quantity, const Frame& frame) {
    using enum Quantity;
    if (quantity <= TotalChange) {
        const Ledger& ledger = frame.ledger;
        return pick(
            quantity, Impact,
            std::array{ledger.impact, ledger.friction, ledger.damping, ledger.correction, ledger.links, ledger.drive,
                       ledger.exchange, ledger.integration, frame.residual, ledger.sum() + frame.residual});
    }
    if (quantity <= SolverResidual) {
        const SolverReport& solver = frame.solver;
        return pick(quantity, Islands, std::array{1.0 * solver.islands, 1.0 * solver.iterations, solver.residual});
    }
    if (quantity <= MotionTime) {
        const StageTimes& times = frame.times;
        return kMilliseconds *
               pick(quantity, TrafficTime,
                    std::array{times.traffic, times.creatures, times.coupling, times.rigid.broad_phase,
                               times.rigid.narrow_phase, times.rigid.impacts, times.rigid.solve, times.rigid.motion});
    }
    const TrafficTotals& traffic = frame.traffic;
    const auto arrived = static_cast<double>(traffic.arrived);
    return pick(quantity, OnRoad,
                std::array{1.0 * traffic.on_road, 1.0 * traffic.standing, 1.0 * traffic.waiting_to_enter, arrived,
                           arrived > 0 ? traffic.delay / arrived : kGap});
}

double motionValue(Quantity quantity, const SeriesSubject& subject, const Frame& frame) {
    for (const BodyState& body : frame.bodies) {
        if (subject.covers(Participant::body(body.id))) {
            return valueOf(quantity, body,
                           quantity == Quantity::Heading ? headingOf(inPlan(body.orientation * Vec3::UnitX())) : kGap);
        }
    }
    for (const NodeState& node : frame.nodes) {
        if (subject.covers(Participant::node(node.creature, node.index))) {
            return valueInPlan(quantity, atHeight(node.position, node.radius), node.velocity,
                               node.velocity.isZero() ? kGap : headingOf(node.velocity));
        }
    }
    for (const VehicleState& vehicle : frame.vehicles) {
        if (subject.covers(vehicle.who)) {
            return valueInPlan(quantity, atHeight(vehicle.centre, vehicle.height / 2),
                               vehicle.speed * directionOf(vehicle.heading), vehicle.heading);
        }
    }
    return kGap;
}

double signalValue(const Probe& probe, const Frame& frame) {
    std::optional<double> queue;
    for (const SignalState& head : frame.signal_heads) {
        if (probe.about.of.covers({.item = head.light}) &&
            (probe.heads.empty() || std::ranges::count(probe.heads, head.head) > 0)) {
            if (probe.quantity == Quantity::Aspect) {
                return static_cast<double>(head.aspect);
            }
            queue = queue.value_or(0) + head.queue;
        }
    }
    return queue.value_or(kGap);
}

double energyValue(Quantity quantity, const Energy& energy) {
    using enum Quantity;
    return pick(quantity, Total, std::array{energy.total(), energy.kinetic, energy.rotational, energy.potential});
}

std::optional<Energy> EnergyMeter::measure(const SeriesSubject& subject, const Frame& frame) {
    if (subject.isScene()) {
        return frame.energy;
    }
    if (scene_ != frame.scene) {
        scene_ = frame.scene;
        masses_.clear();
    }
    std::optional<Energy> sum;
    const auto add = [&](const Energy& energy) { (sum ? *sum : sum.emplace()) += energy; };
    for (const BodyState& body : frame.bodies) {
        if (subject.covers(Participant::body(body.id))) {
            const MassProperties& solid = massOf(body.id);
            const Vec3 spin = body.orientation.conjugate() * body.angular_velocity;
            add({solid.mass * body.velocity.squaredNorm() / 2, spin.dot(solid.inertia * spin) / 2,
                 -solid.mass * scene_->world.gravity.dot(body.centre)});
        }
    }
    for (const NodeState& node : frame.nodes) {
        if (subject.covers(Participant::node(node.creature, node.index))) {
            add({node.mass * node.velocity.squaredNorm() / 2});
        }
    }
    for (const VehicleState& vehicle : frame.vehicles) {
        if (subject.covers(vehicle.who)) {
            add({vehicle.mass * vehicle.speed * vehicle.speed / 2});
        }
    }
    return sum;
}

const MassProperties& EnergyMeter::massOf(ItemId body) {
    const auto [entry, is_new] = masses_.try_emplace(body);
    if (const Body* authored = is_new ? scene_->find<Body>(body) : nullptr) {
        entry->second = massProperties(*authored);
    }
    return entry->second;
}

}  // namespace jostle
