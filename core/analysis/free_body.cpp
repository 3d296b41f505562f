#include "core/analysis/free_body.hpp"

#include <map>

#include "core/scene/body_geometry.hpp"

namespace jostle {
namespace {

const BodyState* stateOf(ItemId body, const Frame& frame) {
    return findBy(frame.bodies, body, &BodyState::id);
}

/// Of the shape's origin.
Pose poseAt(const Body& body, const Frame& frame) {
    const BodyState* state = stateOf(body.id, frame);
    const Mat3 axes = state != nullptr ? state->orientation.toRotationMatrix() : Mat3{};
    return state != nullptr ? Pose{state->centre - axes * massProperties(body).centre, axes} : poseOf(body);
}

/// Each pair's points make one normal force and one friction force, at their centre of pressure.
void addContactLoads(FreeBody& free, const std::set<ItemId>& bodies, const Frame& frame) {
    struct Touch {
        double pressure{0};
        Vec3 point{Vec3::Zero()};
        Vec3 normal{Vec3::Zero()};
        Vec3 friction{Vec3::Zero()};
    };
    std::map<Participant, Touch> touches;
    for (const ContactRecord& contact : frame.contacts) {
        const bool is_a = bodies.contains(contact.a.item);
        if (is_a != bodies.contains(contact.b.item) && contact.lambda.x() > 0) {
            Touch& touch = touches[is_a ? contact.b : contact.a];
            const double to_force = (is_a ? 1 : -1) / frame.scene->world.dt;
            touch.pressure += contact.lambda.x();
            touch.point += contact.lambda.x() * pointAtStepEnd(contact, frame);
            touch.normal += to_force * contact.lambda.x() * contact.normal;
            touch.friction += to_force * contact.friction();
        }
    }
    double greatest = 0;
    for (const auto& [other, touch] : touches) {
        free.loads.push_back({Load::Kind::Normal, other, touch.point / touch.pressure, touch.normal});
        free.loads.push_back({Load::Kind::Friction, other, touch.point / touch.pressure, touch.friction});
        if (touch.pressure > greatest) {
            greatest = touch.pressure;
            const double upright = -touch.normal.normalized().dot(frame.scene->world.gravity.normalized());
            free.slope =
                upright > 0.02 && upright < 0.9999 ? std::optional<Vec3>{touch.normal.normalized()} : std::nullopt;
        }
    }
}

/// What a joint does to the body at its other end. Unless that is a rack, a gear only turns it.
std::pair<ItemId, Load> reactionOf(const JointRecord& record, const Joint& joint, const Frame& frame) {
    const Scene& scene = *frame.scene;
    Load load{Load::Kind::Joint, {.item = joint.id}, record.point, -record.impulse / scene.world.dt};
    if (joint.type == JointType::Gear) {
        const auto second = std::ranges::find(scene.joints, joint.b.value_or(""), &Item::name);
        if (second == scene.joints.end() || second->type != JointType::Slider) {
            return {ItemId::None, load};
        }
        const Body& rack = *std::ranges::find(scene.bodies, second->a, &Item::name);
        load.point = poseAt(rack, frame).toWorld(second->position);
        load.force = -joint.ratio * record.effort * poseAt(rack, frame).axes * second->axis.normalized();
        return {rack.id, load};
    }
    if (const Body* b = scene.find<Body>(record.b); b != nullptr && isTie(joint.type)) {
        load.point = poseAt(*b, frame).toWorld(joint.point_b);
    }
    if (joint.type == JointType::Pulley) {
        load.force = record.effort * (load.point - joint.over_b).normalized();
    }
    return {record.b, load};
}

void addJointLoads(FreeBody& free, const std::set<ItemId>& bodies, const Frame& frame) {
    for (const JointRecord& record : frame.joints) {
        const auto* joint = frame.scene->find<Joint>(record.joint);
        const auto [other, reaction] = joint != nullptr ? reactionOf(record, *joint, frame) : std::pair<ItemId, Load>{};
        // A rope over a pulley pulls on both of its bodies from outside.
        const bool is_inner =
            joint != nullptr && joint->type < JointType::Pulley && bodies.contains(record.a) && bodies.contains(other);
        if (bodies.contains(record.a) && !is_inner) {
            free.loads.push_back({joint != nullptr ? Load::Kind::Joint : Load::Kind::Applied,
                                  {.item = record.joint},
                                  record.point + stateOf(record.a, frame)->velocity * frame.scene->world.dt / 2,
                                  record.impulse / frame.scene->world.dt});
        }
        if (bodies.contains(other) && !is_inner) {
            free.loads.push_back(reaction);
        }
    }
}

}  // namespace

Vec3 FreeBody::sum() const {
    Vec3 total = Vec3::Zero();
    for (const Load& load : loads) {
        total += load.force;
    }
    return total;
}

std::optional<FreeBody> freeBodyOf(const std::set<ItemId>& items, const Frame& frame, const Frame& before) {
    const WorldSettings& world = frame.scene->world;
    FreeBody free;
    std::set<ItemId> bodies;
    Vec3 drag = Vec3::Zero();
    for (const BodyState& state : frame.bodies) {
        if (const BodyState* earlier = items.contains(state.id) ? stateOf(state.id, before) : nullptr) {
            const Body& body = *frame.scene->find<Body>(state.id);
            const double mass = massProperties(body).mass;
            const Vec3 mean = (state.velocity + earlier->velocity) / 2;
            bodies.insert(state.id);
            free.mass += mass;
            free.centre += mass * state.centre;
            free.velocity += mass * state.velocity;
            free.acceleration += mass * (state.velocity - earlier->velocity) / world.dt;
            drag -= (body.drag + body.quadratic_drag * mean.norm()) * mean;
        }
    }
    if (bodies.empty()) {
        return std::nullopt;
    }
    for (Vec3* weighted : {&free.centre, &free.velocity, &free.acceleration}) {
        *weighted /= free.mass;
    }
    free.loads = {{Load::Kind::Weight, {}, free.centre, free.mass * world.gravity},
                  {Load::Kind::Drag, {}, free.centre, drag}};
    addContactLoads(free, bodies, frame);
    addJointLoads(free, bodies, frame);
    return free;
}

Vec3 pointAtStepEnd(const ContactRecord& contact, const Frame& frame) {
    const BodyState* a = contact.a.kind == ParticipantKind::Body ? stateOf(contact.a.item, frame) : nullptr;
    const BodyState* b = contact.b.kind == ParticipantKind::Body ? stateOf(contact.b.item, frame) : nullptr;
    if (a == nullptr || contact.state == ContactState::Impact) {
        return contact.point;
    }
    // The point belongs to the smaller of the two, which slides or rolls over the other.
    const bool goes_with_b = b != nullptr && (b->centre - contact.point).norm() < (a->centre - contact.point).norm();
    return contact.point + (goes_with_b ? b : a)->velocity * frame.scene->world.dt / 2;
}

}  // namespace jostle
