#include "core/creatures/verlet.hpp"

#include <algorithm>

namespace jostle {
namespace {

/// The share of a joint's excess bend that one step takes from a body that is touching something.
constexpr double kGradualUnbending = 0.1;
constexpr int kMostLoopSweeps = 40;
/// m. A loop whose links are this near to their lengths counts as closed.
constexpr double kShapeTolerance = 1e-5;

Vec2 withinLimit(const Vec2& direction, const Vec2& inward, const BendLimit& limit) {
    const Vec2 rest = turned(inward, limit.rest);
    if (direction.dot(rest) >= limit.most.x()) {
        return direction;
    }
    return turned(rest, {limit.most.x(), std::copysign(limit.most.y(), cross(rest, direction))});
}

/// Each node gives way to its parent, so one sweep is exact.
void followTheRoot(Group& group, bool touching) {
    const Skeleton& skeleton = *group.skeleton;
    std::vector<Particle>& particles = group.particles;
    Vec2 moment = Vec2::Zero();
    Vec2 last_direction = Vec2::UnitX();
    for (std::uint32_t member = 1; member < skeleton.body_size; ++member) {
        const Bone& bone = skeleton.bones[member];
        const Vec2& joint = particles[bone.parent].position;
        Vec2 direction = unitOr(particles[member].position - joint, last_direction);
        if (bone.limited) {
            const Vec2 inward = bone.parent + 1 == member
                                    ? last_direction
                                    : unitOr(joint - particles[skeleton.memberBefore(bone.parent)].position, direction);
            const Vec2 allowed = withinLimit(direction, inward, bone.limit);
            direction = touching ? unitOr(direction + kGradualUnbending * (allowed - direction), allowed) : allowed;
        }
        const Vec2 position = joint + bone.length * direction;
        moment += bone.mass * (position - particles[member].position);
        particles[member].position = position;
        last_direction = direction;
    }
    if (skeleton.anchors.empty()) {
        // Nothing makes this root the leader, so the centre of mass stays where it was.
        for (std::uint32_t member = 0; member < skeleton.body_size; ++member) {
            particles[member].position -= moment / skeleton.mass;
        }
    }
}

/// Moves both ends, by inverse mass. Returns the error that it found.
double relax(Group& group, const Anatomy::Loop& link) {
    Vec2& a = group.particles[link.a].position;
    Vec2& b = group.particles[link.b].position;
    const double mass_a = group.skeleton->bones[link.a].mass;
    const double mass_b = group.skeleton->bones[link.b].mass;
    const Vec2 direction = unitOr(b - a, Vec2::UnitX());
    const double error = direction.dot(b - a) - link.length;
    const Vec2 move = error / (mass_a + mass_b) * direction;
    a += mass_b * move;
    b -= mass_a * move;
    return std::abs(error);
}

void closeLoops(Group& group) {
    const Skeleton& skeleton = *group.skeleton;
    for (int sweep = 0; sweep < kMostLoopSweeps; ++sweep) {
        double worst = 0;
        for (const Anatomy::Loop& loop : skeleton.loops) {
            worst = std::max(worst, relax(group, loop));
        }
        for (std::uint32_t member = 1; member < skeleton.body_size; ++member) {
            worst =
                std::max(worst, relax(group, {skeleton.bones[member].parent, member, skeleton.bones[member].length}));
        }
        if (worst < kShapeTolerance) {
            return;
        }
    }
}

}  // namespace

double applyDrag(Group& group) {
    const Skeleton& skeleton = *group.skeleton;
    double work = 0;
    for (std::uint32_t member = 0; member < skeleton.body_size; ++member) {
        const Bone& bone = skeleton.bones[member];
        Particle& particle = group.particles[member];
        Vec2 change = -bone.drag_loss * particle.velocity;
        // An anchor must be free to step sideways, or it could not turn.
        if (bone.grip_loss > 0 && bone.type != NodeType::Anchor) {
            const Vec2 across = leftOf(group.forwardAt(member, Vec2::Zero()));
            change -= bone.grip_loss * across.dot(particle.velocity + change) * across;
        }
        work += particle.accelerate(change, bone.mass);
    }
    return work;
}

void drift(Group& group, double dt) {
    for (std::uint32_t member = 0; member < group.skeleton->body_size; ++member) {
        Particle& particle = group.particles[member];
        particle.position += dt * particle.velocity;
    }
}

void restorePosture(Group& group, bool touching) {
    if (group.skeleton->body_size < 2) {
        return;
    }
    followTheRoot(group, touching);
    if (!group.skeleton->loops.empty()) {
        closeLoops(group);
    }
}

}  // namespace jostle
