#include "core/creatures/skeleton.hpp"

#include <algorithm>
#include <set>

namespace jostle {
namespace {

/// m/s² that an anchor without a stated force can give its group, beyond beating the drag.
constexpr double kDefaultAcceleration = 6;
/// A foot stands no farther out than this share of its reach, or it would have no room to stride.
constexpr double kWidestStance = 0.8;
/// The share of the longest possible stride that a leg takes unasked. The rest is for turns and shoves.
constexpr double kEasyStride = 0.75;

/// A group's members as they are drawn.
struct Drawing {
    const Creature& creature;
    const Anatomy& anatomy;

    const Node& node(std::uint32_t member) const { return creature.nodes[anatomy.members[member].node]; }
    Vec2 direction(std::uint32_t from, std::uint32_t to) const {
        return unitOr(node(to).position - node(from).position, Vec2::UnitX());
    }
};

std::optional<BendLimit> limitOf(const Drawing& drawing, std::uint32_t member) {
    const std::uint32_t joint = drawing.anatomy.members[member].parent;
    const std::optional<double>& max_bend = drawing.node(joint).max_bend;
    if (member < 2 || member >= drawing.anatomy.body_size || !max_bend || *max_bend >= kPi) {
        return std::nullopt;
    }

    const std::uint32_t before = joint == 0 ? 1 : drawing.anatomy.members[joint].parent;
    return BendLimit{seenAlong(drawing.direction(joint, member), drawing.direction(before, joint)),
                     directionOf(*max_bend)};
}

Bone boneOf(const Drawing& drawing, std::uint32_t member, double dt) {
    const Node& node = drawing.node(member);
    const Anatomy::Member& place = drawing.anatomy.members[member];
    const std::optional<BendLimit> limit = limitOf(drawing, member);
    return {.node = place.node,
            .parent = place.parent,
            .heir = drawing.anatomy.heirOf(member),
            .type = node.type,
            .limited = limit.has_value(),
            .length = place.length,
            .radius = node.radius,
            .mass = node.type == NodeType::Limb ? 0 : node.mass,
            .collision_damping = node.collision_damping,
            .drag_loss = -std::expm1(-node.drag * dt),
            .grip_loss = -std::expm1(-node.grip * dt),
            .limit = limit.value_or(BendLimit{Vec2::UnitX(), -Vec2::UnitX()})};
}

Anchor anchorOf(const Drawing& drawing, std::uint32_t member) {
    const Node& node = drawing.node(member);
    double ample_force = 0;
    for (std::uint32_t pulled = 0; pulled < drawing.anatomy.body_size; ++pulled) {
        ample_force +=
            drawing.node(pulled).mass * (kDefaultAcceleration + drawing.node(pulled).drag * node.motion.speed);
    }
    double bend_radius = 0;
    if (member == 0 && drawing.anatomy.body_size > 2 && drawing.node(1).max_bend) {
        constexpr double kStiffest = 0.2;  // rad. A stiffer spine turns as a whole.
        bend_radius = drawing.anatomy.members[1].length / std::max(*drawing.node(1).max_bend, kStiffest);
    }
    return {member, node.motion, node.sway, node.position, node.motion.max_force.value_or(ample_force), bend_radius};
}

Leg legOf(const Drawing& drawing, const Anatomy::Limb& limb, const std::set<int>& gait_groups) {
    const Anatomy& anatomy = drawing.anatomy;
    const FootSettings& settings = drawing.node(limb.foot).foot;
    const Vec2& root = drawing.node(limb.root).position;
    const Vec2 outward = drawing.node(limb.foot).position - root;
    double reach = 0;
    double drawn_side = 0;
    for (std::uint32_t member = limb.first; member <= limb.foot; ++member) {
        reach += anatomy.members[member].length;
        drawn_side += cross(outward, drawing.node(member).position - root);
    }
    const double spread = std::min(outward.norm(), kWidestStance * reach);
    const Vec2 forward = drawing.direction(anatomy.heirOf(limb.root), anatomy.members[limb.root].parent);
    const Vec2 stance = spread * seenAlong(unitOr(outward, Vec2::UnitY()), forward);
    const double room = std::sqrt(reach * reach - stance.y() * stance.y()) - std::abs(stance.x());
    const bool left = settings.bend == BendSide::AsDrawn ? drawn_side >= 0 : settings.bend == BendSide::Left;
    return {
        .limb = limb,
        .stance = stance,
        .reach = reach,
        .stride = std::min(settings.stride.value_or(2 * kEasyStride * room), 2 * room),
        .bend = left ? 1.0 : -1.0,
        .turn = static_cast<std::uint32_t>(std::distance(gait_groups.begin(), gait_groups.find(settings.gait_group)))};
}

}  // namespace

Skeleton::Skeleton(const Creature& expanded_creature, const Anatomy& anatomy, double dt)
    : creature{expanded_creature.id}, body_size{anatomy.body_size}, loops{anatomy.loops} {
    const Drawing drawing{expanded_creature, anatomy};
    bones.reserve(anatomy.members.size());
    for (std::uint32_t member = 0; member < anatomy.members.size(); ++member) {
        bones.push_back(boneOf(drawing, member, dt));
        mass += bones.back().mass;
        if (bones.back().type == NodeType::Anchor) {
            anchors.push_back(anchorOf(drawing, member));
        }
    }

    std::set<int> gait_groups;
    for (const Anatomy::Limb& limb : anatomy.limbs) {
        gait_groups.insert(drawing.node(limb.foot).foot.gait_group);
    }
    for (const Anatomy::Limb& limb : anatomy.limbs) {
        legs.push_back(legOf(drawing, limb, gait_groups));
    }
    gait_turns = static_cast<std::uint32_t>(gait_groups.size());
}

}  // namespace jostle
