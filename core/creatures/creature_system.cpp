#include "core/creatures/creature_system.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/creatures/anchors.hpp"
#include "core/creatures/birth.hpp"
#include "core/creatures/limbs.hpp"
#include "core/creatures/link_solver.hpp"
#include "core/creatures/verlet.hpp"

namespace jostle {
namespace {

/// m/s² that the user's hand can give a group.
constexpr double kHandAcceleration = 60;
/// m/s
constexpr double kHandSpeed = 20;

/// An animal that is held stops walking. A still anchor is more like a peg, and holds on unless it is itself in the
/// hand.
bool isLimp(const Group& group, const Anchor& anchor) {
    return group.grasp && (anchor.motion.mode != MotionMode::Still || anchor.member == group.grasp->member);
}

}  // namespace

/// What changes only with an edit.
struct CreatureSystem::Model {
    struct Entry {
        std::size_t index;  ///< In the scene.
        std::uint32_t first_group;
        std::uint32_t group_count;
        std::size_t first_node;  ///< In `nodes`.
        std::size_t node_count;
    };

    double dt;
    Barriers barriers;
    std::unordered_map<ItemId, Entry> creatures;
    std::vector<MemberRef> nodes;  ///< In the scene's order.
};

CreatureSystem::CreatureSystem(const Scene& scene) {
    rebuild(scene, nullptr);
}

void CreatureSystem::revise(const Scene& before, const Scene& after) {
    rebuild(after, &before);
}

void CreatureSystem::rebuild(const Scene& scene, const Scene* before) {
    auto model = std::make_shared<Model>(Model{scene.world.dt, Barriers{scene}});
    std::vector<Group> groups;
    for (std::size_t index = 0; index < scene.creatures.size(); ++index) {
        const Creature creature = expanded(scene.creatures[index]);
        std::vector<Group> own = groupsOf(creature, scene.world);
        if (before != nullptr && model_->creatures.contains(creature.id)) {
            const Model::Entry& old = model_->creatures.at(creature.id);
            carryOver(std::span{groups_}.subspan(old.first_group, old.group_count),
                      expanded(before->creatures[old.index]), own, creature);
        }
        const Model::Entry entry{index, static_cast<std::uint32_t>(groups.size()),
                                 static_cast<std::uint32_t>(own.size()), model->nodes.size(), creature.nodes.size()};
        model->creatures.emplace(creature.id, entry);
        model->nodes.resize(entry.first_node + entry.node_count);
        for (Group& group : own) {
            for (MemberRef ref{static_cast<std::uint32_t>(groups.size()), 0}; ref.member < group.particles.size();
                 ++ref.member) {
                model->nodes[entry.first_node + group.skeleton->bones[ref.member].node] = ref;
            }
            groups.push_back(std::move(group));
        }
    }
    model_ = std::move(model);
    groups_ = std::move(groups);
    crowd_.clear();
    for (const Group& group : groups_) {
        crowd_.add(group);
    }
    crowd_.sort();
}

void CreatureSystem::propose(const ObstacleMap& others, Ledger& ledger) {
    const double dt = model_->dt;
    const Surroundings surroundings{others, groups_, crowd_, model_->barriers.playground(), pointer_};
    LinkSolver links;
    for (std::uint32_t index = 0; index < groups_.size(); ++index) {
        Group& group = groups_[index];
        const Skeleton& skeleton = *group.skeleton;
        group.first_proxy.reset();
        for (Particle& particle : group.particles) {
            particle.start = particle.position;
        }
        ledger.damping += applyDrag(group);
        links.prepare(group);
        ledger.links += links.limitBends(dt);
        ledger.links += links.tighten();
        for (std::size_t mind = 0; mind < group.minds.size(); ++mind) {
            const Anchor& anchor = skeleton.anchors[mind];
            if (isLimp(group, anchor)) {
                continue;
            }
            const Vec2 wanted = wantedVelocity(anchor, group.minds[mind], index, surroundings, dt);
            ledger.drive += links.drive(anchor.member, wanted, anchor.max_force * dt);
        }
        if (group.grasp) {
            const auto& [member, target] = *group.grasp;
            const Vec2 wanted = arrival(target - group.particles[member].position, kHandSpeed, kHandAcceleration, dt);
            ledger.drive += links.drive(member, wanted, kHandAcceleration * skeleton.mass * dt);
        }
        ledger.links += links.closeLoops();
    }
}

void CreatureSystem::lend(std::span<const Participant> selected, Proxies& proxies) {
    std::vector<std::uint32_t> lent;
    for (const Participant& who : selected) {
        if (const std::optional<MemberRef> node = bodyMemberOf(who)) {
            lent.push_back(node->group);
        }
    }
    std::ranges::sort(lent);
    for (const std::uint32_t index : lent) {
        Group& group = groups_[index];
        if (group.first_proxy) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(proxies.members.size());
        group.first_proxy = first;
        for (std::uint32_t member = 0; member < group.skeleton->body_size; ++member) {
            const Bone& bone = group.skeleton->bones[member];
            proxies.members.push_back({.who = group.participant(member),
                                       .shape = SphereShape{bone.radius},
                                       .mass = bone.mass,
                                       .material = {.friction = 0, .restitution = 0},
                                       .position = group.particles[member].position,
                                       .velocity = group.particles[member].velocity});
            if (member > 0) {
                proxies.links.push_back({first + bone.parent, first + member});
            }
        }
        for (const Anatomy::Loop& loop : group.skeleton->loops) {
            proxies.links.push_back({first + loop.a, first + loop.b});
        }
    }
}

void CreatureSystem::finish(const Proxies& proxies, Ledger& ledger) {
    std::vector<bool> touching(groups_.size());
    for (const ContactRecord& contact : contacts_.contacts()) {
        for (const Participant& side : {contact.a, contact.b}) {
            if (const std::optional<MemberRef> node = bodyMemberOf(side)) {
                touching[node->group] = true;
            }
        }
    }
    crowd_.clear();
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        Group& group = groups_[index];
        if (group.first_proxy) {
            for (std::uint32_t member = 0; member < group.skeleton->body_size; ++member) {
                const Proxy& proxy = proxies.members[*group.first_proxy + member];
                group.particles[member].position = proxy.position;
                group.particles[member].velocity = proxy.velocity;
            }
        } else {
            drift(group, model_->dt);
        }
        restorePosture(group, touching[index] || group.first_proxy);
        crowd_.add(group);
    }
    crowd_.sort();
    contacts_.turnPage(collide(groups_, crowd_, model_->barriers));
    for (const ContactRecord& contact : contacts_.contacts()) {
        ledger.impact += contact.work_normal;
    }
    for (Group& group : groups_) {
        walk(group, model_->dt);
    }
}

std::optional<MemberRef> CreatureSystem::bodyMemberOf(const Participant& node) const {
    const auto found = model_->creatures.find(node.item);
    if (node.kind != ParticipantKind::Node || found == model_->creatures.end() ||
        node.part >= found->second.node_count) {
        return std::nullopt;
    }
    MemberRef ref = model_->nodes[found->second.first_node + node.part];
    const Skeleton& skeleton = *groups_[ref.group].skeleton;
    if (skeleton.body_size == 0) {
        return std::nullopt;
    }
    while (ref.member >= skeleton.body_size) {
        ref.member = skeleton.bones[ref.member].parent;
    }
    return ref;
}

void CreatureSystem::setPointer(const Vec2& pointer) {
    pointer_ = pointer;
}

void CreatureSystem::hold(const Participant& node, const Vec2& target) {
    if (const std::optional<MemberRef> held = bodyMemberOf(node)) {
        groups_[held->group].grasp = Grasp{held->member, target};
    }
}

void CreatureSystem::release(const Participant& node, const std::optional<Vec2>& velocity, Ledger& ledger) {
    const std::optional<MemberRef> held = bodyMemberOf(node);
    if (!held) {
        return;
    }
    Group& group = groups_[held->group];
    const Skeleton& skeleton = *group.skeleton;

    for (std::uint32_t member = 0; velocity && member < skeleton.body_size; ++member) {
        Particle& particle = group.particles[member];
        ledger.drive += particle.accelerate(*velocity - particle.velocity, skeleton.bones[member].mass);
    }
    // Its anchors take their bearings afresh, so a still one stays where it is put.
    for (std::size_t index = 0; index < group.minds.size(); ++index) {
        if (isLimp(group, skeleton.anchors[index])) {
            group.minds[index] = freshMind(group, skeleton.anchors[index], group.minds[index].random);
        }
    }
    group.grasp.reset();
}

void CreatureSystem::appendObstacles(std::vector<Obstacle>& obstacles) const {
    for (const Group& group : groups_) {
        for (std::uint32_t member = 0; member < group.skeleton->body_size; ++member) {
            const double radius = group.skeleton->bones[member].radius;
            obstacles.push_back({.who = group.participant(member),
                                 .footprint = {.centre = group.particles[member].position, .rounding = radius},
                                 .top = 2 * radius,
                                 .velocity = atHeight(group.particles[member].velocity, 0)});
        }
    }
}

std::vector<NodeState> CreatureSystem::nodeStates() const {
    std::vector<NodeState> states;
    states.reserve(model_->nodes.size());
    for (const auto& [index, member] : model_->nodes) {
        const Group& group = groups_[index];
        const Bone& bone = group.skeleton->bones[member];
        const Particle& particle = group.particles[member];
        states.push_back({group.skeleton->creature, bone.node, bone.type, particle.position, particle.velocity,
                          bone.radius, bone.mass});
    }
    return states;
}

std::vector<SteeringState> CreatureSystem::steeringStates() const {
    std::vector<SteeringState> states;
    for (const Group& group : groups_) {
        for (std::size_t index = 0; index < group.minds.size(); ++index) {
            const Anchor& anchor = group.skeleton->anchors[index];
            const Mind& mind = group.minds[index];
            if (anchor.motion.mode != MotionMode::Still) {
                states.push_back({group.skeleton->creature, group.skeleton->bones[anchor.member].node, mind.heading,
                                  mind.target, mind.turn_rate, mind.mood, mind.scan});
            }
        }
    }
    return states;
}

void CreatureSystem::appendContacts(std::vector<ContactRecord>& contacts) const {
    contacts.insert(contacts.end(), contacts_.contacts().begin(), contacts_.contacts().end());
}

Energy CreatureSystem::energy() const {
    Energy energy;
    for (const Group& group : groups_) {
        for (std::uint32_t member = 0; member < group.skeleton->body_size; ++member) {
            energy.kinetic += group.skeleton->bones[member].mass * group.particles[member].velocity.squaredNorm() / 2;
        }
    }
    return energy;
}

void CreatureSystem::addTo(StateHash& hash) const {
    for (const Group& group : groups_) {
        for (const Particle& particle : group.particles) {
            hash.add(particle.position);
            hash.add(particle.velocity);
        }
        for (const Mind& mind : group.minds) {
            hash.add(mind.random.state());
            for (const Vec2& point : {mind.home, mind.lead, mind.milestone}) {
                hash.add(point);
            }
            for (const double number : {mind.heading, mind.path_phase.value_or(0), mind.sway_phase, mind.scan_due,
                                        mind.whim, mind.side, mind.time_at_milestone}) {
                hash.add(number);
            }
        }
        hash.add(group.gait.turn);
        hash.add(group.gait.progress);
    }
}

}  // namespace jostle
