#include "core/analysis/series/frame_values.hpp"

#include "core/scene/body_geometry.hpp"

namespace jostle {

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
    switch (quantity) {
    case Quantity::Kinetic:
        return energy.kinetic;
    case Quantity::Rotational:
        return energy.rotational;
    case Quantity::Potential:
        return energy.potential;
    default:
        return energy.total();
    }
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
