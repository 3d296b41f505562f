#include "core/simulation/divergence.hpp"

#include <cmath>
#include <optional>

#include "core/simulation/names.hpp"

namespace jostle {
namespace {

// Squares are tested, since a speed can be finite where its energy is not.
std::optional<Participant> firstNotFinite(const Frame& frame) {
    for (const BodyState& body : frame.bodies) {
        if (!std::isfinite(body.centre.squaredNorm() + body.orientation.squaredNorm() + body.velocity.squaredNorm() +
                           body.angular_velocity.squaredNorm())) {
            return Participant::body(body.id);
        }
    }
    for (const NodeState& node : frame.nodes) {
        if (!std::isfinite(node.position.squaredNorm() + node.mass * node.velocity.squaredNorm())) {
            return Participant::node(node.creature, node.index);
        }
    }
    for (const VehicleState& vehicle : frame.vehicles) {
        if (!std::isfinite(vehicle.centre.squaredNorm() + vehicle.mass * vehicle.speed * vehicle.speed)) {
            return vehicle.who;
        }
    }
    for (const ContactRecord& contact : frame.contacts) {
        if (!std::isfinite(contact.lambda.squaredNorm() + contact.work_normal + contact.work_friction)) {
            return contact.a;
        }
    }
    return std::nullopt;
}

}  // namespace

Message describeDivergence(const Frame& frame) {
    const std::optional<Participant> culprit = firstNotFinite(frame);
    if (!culprit) {
        return {"The run stopped at step %1: the energy is no longer a finite number. Try smaller speeds or masses."_tr,
                frame.step};
    }
    Names names;
    names.learn(frame.scene);
    return {
        "The run stopped at step %1: the motion of \"%2\" is no longer finite. Try smaller speeds or a shorter step."_tr,
        frame.step, names.of(*culprit)};
}

}  // namespace jostle
