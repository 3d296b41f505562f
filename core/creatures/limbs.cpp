#include "core/creatures/limbs.hpp"

#include <algorithm>

namespace jostle {
namespace {

constexpr int kMostIterations = 24;
/// Of a leg's reach: the error left in its first bone's length.
constexpr double kTolerance = 1e-3;
/// Of a leg's reach. FABRIK never leaves a straight line, so a joint starts at least this far to its side.
constexpr double kLeastBend = 0.02;

/// s that a swing takes when the body does not hurry it.
constexpr double kSlowestSwing = 0.35;
/// Of a stride. A foot that is nearer to where it would land does not bother to step.
constexpr double kShortestStep = 0.15;

Vec2 stanceOf(const Group& group, const Leg& leg) {
    Vec2 forward = group.forwardAt(leg.limb.root, Vec2::Zero());
    if (forward.isZero(0)) {  // A lone node faces where it is going.
        forward = group.minds.empty() ? Vec2::UnitX() : group.minds.front().lead.normalized();
    }
    return group.particles[leg.limb.root].position + turned(leg.stance, forward);
}

/// How far ahead of its stance a foot lands: half a stride at a walk, and nothing at rest.
Vec2 landingOf(const Leg& leg, const Vec2& travel, double dt) {
    const Vec2 in_half_a_swing = travel * (kSlowestSwing / 2 / dt);
    const double length = in_half_a_swing.norm();
    return length > leg.stride / 2 ? Vec2{in_half_a_swing * (leg.stride / 2 / length)} : in_half_a_swing;
}

/// The share of what is left of the swing that must be done now, for it to end before a planted foot has to leave.
double haste(const Group& group, const Leg& leg, const Vec2& stance, const Vec2& travel) {
    const double distance = travel.norm();
    const std::uint32_t turns = group.skeleton->gait_turns;
    const std::uint32_t turns_to_wait = (leg.turn + turns - group.gait.turn) % turns;
    if (distance == 0 || turns_to_wait == 0) {
        return 0;
    }
    const double slack = leg.stride / 2 + (group.particles[leg.limb.foot].position - stance).dot(travel) / distance;
    // However far behind the others are, a swing lasts for a part of a stride, or it could not be seen.
    const double least_slack = (1 - group.gait.progress) * leg.stride / 4;
    return distance / std::max({slack / turns_to_wait, least_slack, distance});
}

void bendToSide(Group& group, const Leg& leg, const Vec2& target) {
    const Vec2& root = group.particles[leg.limb.root].position;
    const Vec2 side = leg.bend * leftOf(unitOr(target - root, Vec2::UnitX()));
    for (std::uint32_t member = leg.limb.first; member < leg.limb.foot; ++member) {
        Vec2& joint = group.particles[member].position;
        const double offset = side.dot(joint - root);
        joint += (std::max(std::abs(offset), kLeastBend * leg.reach) - offset) * side;
    }
}

}  // namespace

Gait freshGait(const Group& group) {
    Gait gait;
    for (const Leg& leg : group.skeleton->legs) {
        gait.feet.push_back({stanceOf(group, leg), Vec2::Zero()});
    }
    return gait;
}

void reachFor(Group& group, const Leg& leg, const Vec2& target) {
    const std::vector<Bone>& bones = group.skeleton->bones;
    std::vector<Particle>& particles = group.particles;
    const auto [root, first, foot] = leg.limb;
    const auto pull = [&](std::uint32_t moved, std::uint32_t held, double length) {
        const Vec2& to = particles[held].position;
        particles[moved].position = to + length * unitOr(particles[moved].position - to, Vec2::UnitY());
    };

    if ((target - particles[root].position).squaredNorm() >= leg.reach * leg.reach) {
        for (std::uint32_t member = first; member <= foot; ++member) {
            particles[member].position = target;
            pull(member, bones[member].parent, bones[member].length);
        }
        return;
    }
    particles[foot].position = target;
    bendToSide(group, leg, target);
    // The sweep from the foot comes last, so that the foot is exact and any error is hidden at the root.
    for (int iteration = 0; first < foot && iteration < kMostIterations; ++iteration) {
        for (std::uint32_t member = first; member < foot; ++member) {
            pull(member, bones[member].parent, bones[member].length);
        }
        for (std::uint32_t member = foot; member > first; --member) {
            pull(member - 1, member, bones[member].length);
        }
        const double error = (particles[first].position - particles[root].position).norm() - bones[first].length;
        if (std::abs(error) < kTolerance * leg.reach) {
            return;
        }
    }
}

void walk(Group& group, double dt) {
    const Skeleton& skeleton = *group.skeleton;
    Gait& gait = group.gait;
    if (skeleton.legs.empty()) {
        return;
    }
    double advance = dt / kSlowestSwing;
    for (std::size_t index = 0; index < skeleton.legs.size(); ++index) {
        const Leg& leg = skeleton.legs[index];
        const Vec2 stance = stanceOf(group, leg);
        advance = std::max(advance, (1 - gait.progress) * haste(group, leg, stance, stance - gait.feet[index].stance));
    }
    const bool lifting = gait.progress == 0;
    gait.progress = std::min(gait.progress + advance, 1.0);
    const double eased = gait.progress * gait.progress * (3 - 2 * gait.progress);

    bool swinging = false;
    for (std::size_t index = 0; index < skeleton.legs.size(); ++index) {
        const Leg& leg = skeleton.legs[index];
        Foot& foot = gait.feet[index];
        const Vec2 stance = stanceOf(group, leg);
        const Vec2 landing = landingOf(leg, stance - foot.stance, dt);
        Vec2 target = group.particles[leg.limb.foot].position;
        // A lone gait group has no others to wait for, so it stands for a whole stride.
        const double least_step =
            skeleton.gait_turns > 1 ? kShortestStep * leg.stride : leg.stride / 2 + landing.norm();
        if (lifting && leg.turn == gait.turn && (stance + landing - target).norm() > least_step) {
            foot.in_air = true;
            foot.lifted_at = target - stance;
        }
        if (foot.in_air) {
            target = stance + foot.lifted_at + eased * (landing - foot.lifted_at);
            foot.in_air = gait.progress < 1;
        }
        swinging = swinging || foot.in_air;
        foot.stance = stance;
        reachFor(group, leg, target);
    }
    if (!swinging) {
        gait.turn = (gait.turn + 1) % skeleton.gait_turns;
        gait.progress = 0;
    }
    for (std::size_t member = skeleton.body_size; member < group.particles.size(); ++member) {
        Particle& particle = group.particles[member];
        particle.velocity = (particle.position - particle.start) * (1 / dt);
    }
}

}  // namespace jostle
