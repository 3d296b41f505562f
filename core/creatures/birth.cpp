#include "core/creatures/birth.hpp"

#include <algorithm>

#include "core/creatures/anchors.hpp"
#include "core/creatures/limbs.hpp"

namespace jostle {
namespace {

bool haveSameStructure(const Group& a, const Group& b) {
    return std::ranges::equal(a.skeleton->bones, b.skeleton->bones, [](const Bone& one, const Bone& other) {
        return one.node == other.node && one.parent == other.parent && one.type == other.type;
    });
}

void carryOver(const Group& old_group, const Creature& before, Group& group, const Creature& after) {
    const Skeleton& skeleton = *group.skeleton;
    group.particles = old_group.particles;
    for (std::uint32_t member = 0; member < skeleton.body_size; ++member) {
        const std::uint32_t node = skeleton.bones[member].node;
        if (after.nodes[node].velocity != before.nodes[node].velocity) {
            group.particles[member].velocity = after.nodes[node].velocity;
        }
    }
    group.minds = old_group.minds;
    for (std::size_t index = 0; index < skeleton.anchors.size(); ++index) {
        const Anchor& anchor = skeleton.anchors[index];
        if (anchor.motion.mode != old_group.skeleton->anchors[index].motion.mode) {
            group.minds[index] = freshMind(group, anchor, group.minds[index].random);
        }
    }
    const bool same_gait = std::ranges::equal(skeleton.legs, old_group.skeleton->legs, {}, &Leg::turn, &Leg::turn);
    group.gait = same_gait ? old_group.gait : freshGait(group);
    group.grasp = old_group.grasp;
}

}  // namespace

std::vector<Group> groupsOf(const Creature& creature, const WorldSettings& world) {
    std::vector<Group> groups;
    for (const Anatomy& anatomy : anatomyOf(creature)) {
        Group& group = groups.emplace_back(Group{std::make_shared<const Skeleton>(creature, anatomy, world.dt)});
        group.particles.reserve(anatomy.members.size());
        for (const Anatomy::Member& member : anatomy.members) {
            const Node& node = creature.nodes[member.node];
            const Vec2 velocity = node.type == NodeType::Limb ? Vec2::Zero() : node.velocity;
            group.particles.push_back({node.position, velocity, node.position});
        }
        for (const Anchor& anchor : group.skeleton->anchors) {
            const std::string& name = creature.nodes[anatomy.members[anchor.member].node].name;
            group.minds.push_back(freshMind(group, anchor, Random{world.seed, creature.name + '/' + name}));
        }
        group.gait = freshGait(group);
    }
    return groups;
}

void carryOver(std::span<const Group> old_groups, const Creature& before, std::span<Group> new_groups,
               const Creature& after) {
    if (std::ranges::equal(before.nodes, after.nodes, {}, &Node::position, &Node::position) &&
        std::ranges::equal(old_groups, new_groups, haveSameStructure)) {
        for (std::size_t index = 0; index < new_groups.size(); ++index) {
            carryOver(old_groups[index], before, new_groups[index], after);
        }
    }
}

}  // namespace jostle
