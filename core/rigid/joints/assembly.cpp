#include "core/rigid/joints/assembly.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/scene/body_geometry.hpp"

namespace jostle::rigid {
namespace {

bool sitsAlike(const Joint& a, const Joint& b) {
    const auto geometry = [](const Joint& joint) {
        return std::tie(joint.type, joint.position, joint.axis, joint.point_a, joint.point_b, joint.over_a,
                        joint.over_b, joint.length, joint.ratio);
    };
    return geometry(a) == geometry(b);
}

bool standsAsBefore(const Body& before, const Body& after) {
    return before.position == after.position && before.orientation == after.orientation &&
           before.shape == after.shape && before.centre == after.centre && before.is_static == after.is_static;
}

/// What a joint keeps of its past.
struct Past {
    const Seat* seat;
    const JointState* state;
    const Rig::Label* label;
};

class Assembler {
public:
    Assembler(const Scene& scene, std::span<RigidBody> bodies, const std::optional<Predecessor>& predecessor);
    std::vector<Mechanism> run();

private:
    /// Where a body's own axes are within its slot, and where that is.
    struct Mount {
        std::uint32_t slot{0};
        Pose origin;
        Pose drawn;
        Pose running;
        bool was_moved{false};
    };

    bool moves(std::optional<BodyIndex> body) const { return body && !bodies_[*body].isFixed(); }
    std::optional<BodyIndex> bodyNamed(const std::optional<std::string>& name) const;
    std::vector<BodyIndex> movingBodiesOf(const Joint& joint) const;
    std::vector<BodyIndex> spreadFrom(BodyIndex seed);
    Mechanism assemble(const std::vector<BodyIndex>& members, std::vector<std::size_t> joints);
    Mount mountOf(std::optional<BodyIndex> body) const;
    ItemId idOf(std::optional<BodyIndex> body) const { return body ? scene_.bodies[*body].id : ItemId::None; }
    void addSeat(std::size_t index, Rig& rig, std::vector<JointState>& states);
    void addGear(std::uint32_t index, Rig& rig, std::vector<JointState>& states) const;
    void addThrust(std::size_t index, Rig& rig) const;

    const Scene& scene_;
    std::span<RigidBody> bodies_;
    std::unordered_map<std::string_view, BodyIndex> body_names_;
    std::unordered_map<std::string_view, std::size_t> joint_names_;
    std::map<ItemId, Past> pasts_;
    std::map<ItemId, const Body*> earlier_bodies_;
    // By body.
    std::vector<std::vector<std::size_t>> joints_of_;
    std::vector<std::vector<std::size_t>> forces_of_;
    std::vector<std::uint32_t> slots_;
    std::vector<std::uint32_t> seats_;  ///< By joint of the scene.
};

Assembler::Assembler(const Scene& scene, std::span<RigidBody> bodies, const std::optional<Predecessor>& predecessor)
    : scene_{scene},
      bodies_{bodies},
      joints_of_(scene.bodies.size()),
      forces_of_(scene.bodies.size()),
      slots_(scene.bodies.size()),
      seats_(scene.joints.size()) {
    for (BodyIndex index = 0; index < scene.bodies.size(); ++index) {
        body_names_.emplace(scene.bodies[index].name, index);
    }
    for (std::size_t index = 0; index < scene.joints.size(); ++index) {
        joint_names_.emplace(scene.joints[index].name, index);
    }
    if (!predecessor) {
        return;
    }
    for (const Body& body : predecessor->scene.bodies) {
        earlier_bodies_.emplace(body.id, &body);
    }
    for (const Mechanism& mechanism : predecessor->mechanisms) {
        const Rig& rig = *mechanism.rig;
        for (std::size_t seat = 0; seat < rig.seats.size(); ++seat) {
            pasts_.emplace(rig.labels[seat].item,
                           Past{&rig.seats[seat], &mechanism.accepted.joints[seat], &rig.labels[seat]});
        }
    }
}

std::optional<BodyIndex> Assembler::bodyNamed(const std::optional<std::string>& name) const {
    return name ? std::optional{body_names_.at(*name)} : std::nullopt;
}

std::vector<BodyIndex> Assembler::movingBodiesOf(const Joint& joint) const {
    std::vector<const Joint*> parts{&joint};
    if (joint.type == JointType::Gear) {
        parts = {&scene_.joints[joint_names_.at(joint.a)], &scene_.joints[joint_names_.at(joint.b.value_or(joint.a))]};
    }
    std::vector<BodyIndex> moving;
    for (const Joint* part : parts) {
        for (const std::optional<BodyIndex> body : {bodyNamed(part->a), bodyNamed(part->b)}) {
            if (body && moves(body)) {
                moving.push_back(*body);
            }
        }
    }
    return moving;
}

/// Breadth first, as in Cuthill and McKee's ordering. Gives the bodies their slots.
std::vector<BodyIndex> Assembler::spreadFrom(BodyIndex seed) {
    std::vector<BodyIndex> members{seed};
    slots_[seed] = 1;
    for (std::size_t next = 0; next < members.size(); ++next) {
        for (const std::size_t joint : joints_of_[members[next]]) {
            for (const BodyIndex other : movingBodiesOf(scene_.joints[joint])) {
                if (slots_[other] == 0) {
                    members.push_back(other);
                    slots_[other] = members.size();
                }
            }
        }
    }
    return members;
}

std::vector<Mechanism> Assembler::run() {
    std::vector<std::size_t> idle_joints;
    for (std::size_t index = 0; index < scene_.joints.size(); ++index) {
        const std::vector<BodyIndex> moving = movingBodiesOf(scene_.joints[index]);
        for (const BodyIndex body : moving) {
            joints_of_[body].push_back(index);
        }
        if (moving.empty()) {
            idle_joints.push_back(index);
        }
    }
    for (std::size_t index = 0; index < scene_.forces.size(); ++index) {
        forces_of_[body_names_.at(scene_.forces[index].body)].push_back(index);
    }

    std::vector<Mechanism> mechanisms;
    for (BodyIndex seed = 0; seed < scene_.bodies.size(); ++seed) {
        const Body& body = scene_.bodies[seed];
        if (slots_[seed] != 0 || body.is_static ||
            (joints_of_[seed].empty() && forces_of_[seed].empty() && body.drag + body.quadratic_drag == 0)) {
            continue;
        }
        // A second search, from the far end of the first, runs along a chain and not outward from its middle.
        std::vector<BodyIndex> members = spreadFrom(seed);
        std::vector<std::size_t> joints;
        for (const BodyIndex member : members) {
            slots_[member] = 0;
            joints.insert(joints.end(), joints_of_[member].begin(), joints_of_[member].end());
        }
        members = spreadFrom(members.back());
        for (std::size_t rank = 0; rank < members.size(); ++rank) {
            bodies_[members[rank]].mechanism = mechanisms.size();
            bodies_[members[rank]].fellow = members[(rank + 1) % members.size()];
        }
        mechanisms.push_back(assemble(members, std::move(joints)));
    }
    // What holds or pushes only things that cannot move still has its rows in the table.
    mechanisms.push_back(assemble({}, std::move(idle_joints)));
    return mechanisms;
}

Mechanism Assembler::assemble(const std::vector<BodyIndex>& members, std::vector<std::size_t> joints) {
    Rig rig;
    for (const BodyIndex index : members) {
        const RigidBody& body = bodies_[index];
        rig.members.push_back({index, body.inertia, scene_.bodies[index].drag, scene_.bodies[index].quadratic_drag});
        rig.mass += body.inertia.mass;
        const Vec3 way = body.motion.pose.position - bodies_[members.front()].motion.pose.position;
        rig.size = std::max(rig.size, way.norm() + body.collider.radius());
    }
    // A gear's joints may hold nothing that moves.
    for (std::size_t rank = 0, count = joints.size(); rank < count; ++rank) {
        if (const Joint& joint = scene_.joints[joints[rank]]; joint.type == JointType::Gear) {
            joints.insert(joints.end(), {joint_names_.at(joint.a), joint_names_.at(joint.b.value_or(joint.a))});
        }
    }
    std::ranges::sort(joints, {}, [&](std::size_t joint) {
        std::int64_t last_slot = 0;
        for (const BodyIndex body : movingBodiesOf(scene_.joints[joint])) {
            last_slot = std::max<std::int64_t>(last_slot, slots_[body]);
        }
        return std::pair{-last_slot, joint};
    });
    joints.erase(std::ranges::unique(joints).begin(), joints.end());

    Mechanism mechanism;
    std::vector<JointState>& states = mechanism.accepted.joints;
    for (const std::size_t joint : joints) {
        addSeat(joint, rig, states);
    }
    for (std::uint32_t seat = 0; seat < rig.seats.size(); ++seat) {
        if (rig.seats[seat].joint.type == JointType::Gear) {
            addGear(seat, rig, states);
        }
    }
    for (const BodyIndex body : members) {
        std::ranges::for_each(forces_of_[body], [&](std::size_t force) { addThrust(force, rig); });
    }
    for (std::size_t force = 0; members.empty() && force < scene_.forces.size(); ++force) {
        if (!moves(bodyNamed(scene_.forces[force].body))) {
            addThrust(force, rig);
        }
    }
    states.resize(rig.labels.size());
    for (std::size_t index = 0; index < states.size(); ++index) {
        states[index].tally = {.origin = rig.pointOf(index, bodies_)};
        mechanism.last_tallies.push_back(states[index].tally);
    }
    mechanism.rig = std::make_shared<const Rig>(std::move(rig));
    markPassing(mechanism, bodies_);
    return mechanism;
}

Assembler::Mount Assembler::mountOf(std::optional<BodyIndex> body) const {
    if (!body) {
        return {};
    }
    const Body& drawn = scene_.bodies[*body];
    const auto earlier = earlier_bodies_.find(drawn.id);
    const bool was_moved = earlier != earlier_bodies_.end() && !standsAsBefore(*earlier->second, drawn);
    if (!moves(body)) {
        return {.origin = poseOf(drawn), .was_moved = was_moved};
    }
    const Vec3 centre = massProperties(drawn).centre;
    return {slots_[*body], {-centre}, poseOf(drawn).carry({centre}), bodies_[*body].motion.pose, was_moved};
}

void Assembler::addSeat(std::size_t index, Rig& rig, std::vector<JointState>& states) {
    const Joint& joint = scene_.joints[index];
    seats_[index] = rig.seats.size();
    Seat& seat = rig.seats.emplace_back(Seat{.joint = joint});
    JointState& state = states.emplace_back();
    Rig::Label& label = rig.labels.emplace_back(Rig::Label{.item = joint.id, .rank = index});
    if (joint.type == JointType::Gear) {
        return;
    }
    label.a = idOf(bodyNamed(joint.a));
    label.b = idOf(bodyNamed(joint.b));
    const Mount a = mountOf(bodyNamed(joint.a));
    const Mount b = mountOf(bodyNamed(joint.b));
    const auto past = pasts_.find(joint.id);
    const bool is_same = past != pasts_.end() && sitsAlike(past->second.seat->joint, joint) &&
                         past->second.label->a == label.a && past->second.label->b == label.b;
    const bool was_moved = a.was_moved || b.was_moved;
    const Pose& pose_a = was_moved ? a.drawn : a.running;
    const Pose& pose_b = was_moved ? b.drawn : b.running;
    seat.a = a.slot;
    seat.b = b.slot;
    if (isPin(joint.type)) {
        const Vec3 z = hasAxis(joint.type) ? joint.axis.stableNormalized() : Vec3::UnitZ();
        const Vec3 x = z.unitOrthogonal();
        seat.on_a = a.origin.carry({joint.position, (Mat3{} << x, z.cross(x), z).finished()});
        seat.on_b = pose_a.carry(seat.on_a).seenFrom(pose_b);
    } else {
        seat.on_a = {a.origin.toWorld(joint.point_a)};
        seat.on_b = {b.origin.toWorld(joint.point_b)};
        seat.rest = joint.length.value_or(joint.span(pose_a.carry(a.origin), pose_b.carry(b.origin)));
        state.coordinate = joint.span(a.running.carry(a.origin), b.running.carry(b.origin));
    }
    if (is_same && !was_moved) {
        seat.on_b = past->second.seat->on_b;
        seat.rest = past->second.seat->rest;
        state.coordinate = past->second.state->coordinate;
        state.load = past->second.state->load;
        state.at_stop = past->second.state->at_stop;
        state.is_broken =
            past->second.state->is_broken && joint.breaking_force == past->second.seat->joint.breaking_force;
    }
    if (hasAxis(joint.type) || joint.type == JointType::Spring) {
        seat.stiffness = joint.stiffnessOrDefault();
        seat.damping = joint.damping;
    }
    if (isCord(joint.type)) {
        seat.upper = seat.rest;
    }
    if (hasAxis(joint.type)) {
        seat.rest = joint.rest;
        seat.friction = joint.friction;
        seat.lower = joint.limits ? joint.limits->x() : -kUnbounded;
        seat.upper = joint.limits ? joint.limits->y() : kUnbounded;
        if (const std::optional<Motor>& motor = joint.motor) {
            seat.motor = motor->position.value_or(motor->speed.value_or(ConstantSignal{0}));
            seat.follows_position = motor->position.has_value();
        }
    }
}

/// It meshes with its joints as they stand.
void Assembler::addGear(std::uint32_t index, Rig& rig, std::vector<JointState>& states) const {
    Seat& gear = rig.seats[index];
    const std::uint32_t first = seats_[joint_names_.at(gear.joint.a)];
    const std::uint32_t second = seats_[joint_names_.at(gear.joint.b.value_or(gear.joint.a))];
    gear.geared = {first, second};
    gear.a = rig.seats[first].a;
    gear.on_a = rig.seats[first].on_a;
    gear.rest = states[index].coordinate = states[first].coordinate - gear.joint.ratio * states[second].coordinate;
    rig.labels[index].a = rig.labels[first].item;
    rig.labels[index].b = rig.labels[second].item;
    if (const auto past = pasts_.find(gear.joint.id); past != pasts_.end()) {
        states[index].is_broken = past->second.state->is_broken && past->second.seat->joint == gear.joint;
    }
}

void Assembler::addThrust(std::size_t index, Rig& rig) const {
    const Force& force = scene_.forces[index];
    const std::optional<BodyIndex> body = bodyNamed(force.body);
    const Mount mount = mountOf(body);
    const Vec3 centre = mount.slot == 0 ? mount.origin.position : Vec3::Zero();
    rig.thrusts.push_back({force, mount.slot, force.point ? mount.origin.toWorld(*force.point) : centre});
    rig.labels.push_back({force.id, idOf(body), ItemId::None, scene_.joints.size() + index});
}

}  // namespace

std::vector<Mechanism> assembleMechanisms(const Scene& scene, std::span<RigidBody> bodies,
                                          const std::optional<Predecessor>& predecessor) {
    for (RigidBody& body : bodies) {
        body.mechanism = RigidBody::kNoMechanism;
        body.passes.clear();
        body.restraint.setZero();
    }
    const auto has_drag = [](const Body& body) { return body.drag + body.quadratic_drag > 0; };
    if (scene.joints.empty() && scene.forces.empty() && std::ranges::none_of(scene.bodies, has_drag)) {
        return {};
    }
    return Assembler{scene, bodies, predecessor}.run();
}

void markPassing(const Mechanism& mechanism, std::span<RigidBody> bodies) {
    const Rig& rig = *mechanism.rig;
    for (const Rig::Member& member : rig.members) {
        bodies[member.body].passes.clear();
    }
    for (std::size_t index = 0; index < rig.seats.size(); ++index) {
        const Seat& seat = rig.seats[index];
        const Rig::Label& label = rig.labels[index];
        if (seat.joint.type == JointType::Gear || seat.joint.collides() || mechanism.accepted.joints[index].is_broken) {
            continue;
        }
        for (const auto& [slot, other] : {std::pair{seat.a, label.b}, {seat.b, label.a}}) {
            if (slot != 0 && other != ItemId::None) {
                bodies[rig.members[slot - 1].body].passes.push_back(other);
            }
        }
    }
}

}  // namespace jostle::rigid
