#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/contact/participant.hpp"
#include "core/creatures/node_state.hpp"
#include "core/creatures/skeleton.hpp"
#include "core/geometry/random.hpp"

namespace jostle {

/// Verlet's previous position is kept as a velocity: position - velocity * dt. A correction can then move a node
/// without speeding it up, and an impulse can turn it without moving it.
struct Particle {
    Vec2 position;
    Vec2 velocity;
    Vec2 start;  ///< Where the step found it.

    /// Changes the velocity, and returns the work done: the impulse times the mean velocity.
    double accelerate(const Vec2& change, double mass) {
        const double work = mass * change.dot(velocity + change / 2);
        velocity += change;
        return work;
    }
};

/// What an anchor remembers from step to step.
struct Mind {
    Random random;
    Vec2 home;  ///< Where it stands when still.
    Vec2 target;
    double heading{0};
    double turn_rate{0};
    SteeringMood mood{SteeringMood::Cruising};
    std::optional<double> path_phase;
    double sway_phase{0};

    // Wandering.
    Scan scan;
    double scan_due{0};            ///< s until the next look.
    Vec2 lead{Vec2::Zero()};       ///< The smoothed way to the target, at most of unit length.
    double whim{0};                ///< rad/s of random turning.
    double side{1};                ///< Where it last swerved to: 1 for left, -1 for right.
    Vec2 milestone{Vec2::Zero()};  ///< Where it last made headway.
    double time_at_milestone{0};
};

struct Foot {
    Vec2 stance;     ///< Where the last step would have liked it, in the world.
    Vec2 lifted_at;  ///< Relative to the stance.
    bool in_air{false};
};

struct Gait {
    std::vector<Foot> feet;
    std::uint32_t turn{0};  ///< Which gait group may be in the air.
    double progress{0};     ///< Of that group's swing, from 0 to 1.
};

/// The user's hand on a member.
struct Grasp {
    std::uint32_t member;
    Vec2 target;
};

/// Nodes that are joined by links. They move as one animal and do not collide with each other.
struct Group {
    std::shared_ptr<const Skeleton> skeleton;
    std::vector<Particle> particles;  ///< One for each bone.
    std::vector<Mind> minds;          ///< One for each anchor.
    Gait gait;
    std::optional<Grasp> grasp;
    std::optional<std::uint32_t> first_proxy;  ///< Where its body begins among this step's proxies, if it is lent.

    Participant participant(std::uint32_t member) const {
        return Participant::node(skeleton->creature, skeleton->bones[member].node);
    }

    /// The direction of the spine at a member, toward the root.
    Vec2 forwardAt(std::uint32_t member, const Vec2& fallback) const {
        const Bone& bone = skeleton->bones[member];
        return unitOr(particles[bone.parent].position - particles[bone.heir].position, fallback);
    }
};

/// One member of one of a system's groups.
struct MemberRef {
    std::uint32_t group;
    std::uint32_t member;

    auto operator<=>(const MemberRef&) const = default;
};

}  // namespace jostle
