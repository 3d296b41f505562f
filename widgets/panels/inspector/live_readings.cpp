#include "widgets/panels/inspector/live_readings.hpp"

#include "core/simulation/frame.hpp"
#include "core/simulation/names.hpp"
#include "widgets/document/selection.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

using enum Quantity;

/// Collects the readings of one subject.
struct Sheet {
    std::string of;
    std::string with;
    std::vector<Reading> readings;

    void add(Quantity quantity, double value) { add(infoOf(quantity).label, {quantity}, {value}); }

    void add(Text label, const std::vector<Quantity>& quantities, std::vector<double> values) {
        Reading& reading = readings.emplace_back(Reading{.label = translated(label), .values = std::move(values)});
        for (const Quantity quantity : quantities) {
            reading.series.push_back({.quantity = quantity, .of = of, .with = with});
        }
    }
};

void readScene(const Frame& frame, Sheet& sheet) {
    sheet.add("Total energy"_tr, {Total}, {frame.energy.total()});
    sheet.add(Kinetic, frame.energy.kinetic);
    sheet.add(Rotational, frame.energy.rotational);
    sheet.add(Potential, frame.energy.potential);
    if (!frame.scene->roads.empty()) {
        sheet.add(OnRoad, frame.traffic.on_road);
    }
}

void readContact(const ContactRecord& contact, Sheet& sheet) {
    sheet.add("Normal impulse"_tr, {NormalImpulse}, {contact.lambda.x()});
    sheet.add("Friction impulse"_tr, {FrictionImpulse}, {contact.lambda.tail<2>().norm()});
    sheet.add("Friction limit"_tr, {LimitImpulse}, {contact.mu * contact.lambda.x()});
    sheet.add(Depth, contact.depth);
    sheet.add(SlipSpeed, contact.slip_speed);
}

void readBody(const BodyState& body, Sheet& sheet) {
    sheet.add("Position"_tr, {X, Y, Z}, {body.centre.begin(), body.centre.end()});
    sheet.add("Velocity"_tr, {Vx, Vy, Vz}, {body.velocity.begin(), body.velocity.end()});
    sheet.add(Speed, body.velocity.norm());
    sheet.add("Spin"_tr, {Wx, Wy, Wz}, {body.angular_velocity.begin(), body.angular_velocity.end()});
}

void readNode(const NodeState& node, Sheet& sheet) {
    sheet.add("Position"_tr, {X, Y}, {node.position.x(), node.position.y()});
    sheet.add("Velocity"_tr, {Vx, Vy}, {node.velocity.x(), node.velocity.y()});
    sheet.add(Speed, node.velocity.norm());
}

void readVehicle(const VehicleState& vehicle, Sheet& sheet) {
    sheet.add("Position"_tr, {X, Y}, {vehicle.centre.x(), vehicle.centre.y()});
    sheet.add(Speed, vehicle.speed);
    sheet.add(Heading, vehicle.heading);
}

/// A creature stands for its first node.
void readItem(ItemId item, std::uint32_t node_index, const Frame& frame, Sheet& sheet) {
    if (const auto body = std::ranges::find(frame.bodies, item, &BodyState::id); body != frame.bodies.end()) {
        readBody(*body, sheet);
    }
    for (const NodeState& node : frame.nodes) {
        if (node.creature == item && node.index == node_index) {
            readNode(node, sheet);
        }
    }
    std::optional<double> queue;
    for (const SignalState& head : frame.signal_heads) {
        if (head.light == item) {
            queue = queue.value_or(0) + head.queue;
        }
    }
    if (queue) {
        sheet.add(Queue, *queue);
    }
}

}  // namespace

std::vector<Reading> readingsOf(const Selection& selection, const Frame& frame, const Names& names) {
    Sheet sheet;
    if (const std::optional<PickedContact>& picked = selection.contact()) {
        sheet = {.of = names.of(picked->a), .with = names.of(picked->b)};
        if (const auto found = std::ranges::find(frame.contacts, picked->id, &ContactRecord::id);
            found != frame.contacts.end()) {
            readContact(*found, sheet);
        }
    } else if (const std::optional<Participant>& part = selection.part()) {
        sheet.of = names.of(*part);
        if (const auto found = std::ranges::find(frame.vehicles, *part, &VehicleState::who);
            found != frame.vehicles.end()) {
            readVehicle(*found, sheet);
        }
        readItem(part->item, part->part, frame, sheet);
    } else if (selection.items().size() == 1) {
        sheet.of = names.ofItem(*selection.items().begin());
        readItem(*selection.items().begin(), 0, frame, sheet);
    } else if (selection.items().empty()) {
        readScene(frame, sheet);
    }
    return std::move(sheet.readings);
}

}  // namespace jostle
