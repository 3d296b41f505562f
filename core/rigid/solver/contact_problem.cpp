#include "core/rigid/solver/contact_problem.hpp"

#include <algorithm>

#include "core/geometry/lists.hpp"

namespace jostle::rigid {
namespace {

/// m, as the lengths of tuning.hpp. Heights are compared in whole rungs, so that rounding errors do not shuffle a level
/// row from step to step.
constexpr double kRung = 1e-3;

/// The body's height in the upper half, to sort by, and its index in the lower.
std::int64_t sortKey(double height, double rung, BodyIndex index) {
    constexpr double kLimit = 2e9;
    const double rungs = std::max(-kLimit, std::min(kLimit, height / rung + 0.5));
    return static_cast<std::int64_t>(rungs) * (std::int64_t{1} << 32) + index;
}

}  // namespace

void ContactProblem::clear() {
    static const RigidBody anything_fixed{Participant::floor(), RigidBody::Role::Fixed, Collider::plane(), {}, {}};
    bodies.assign(1, &anything_fixed);
    velocities.assign(1, Twist{});
    inverse_masses.assign(1, InverseMass{});
    blocks.clear();
    constraints.clear();
    linkages.clear();
}

void ContactProblem::add(const RigidBody& body, const Twist& velocity) {
    bodies.push_back(&body);
    velocities.push_back(velocity);
    inverse_masses.push_back(body.inverse_mass);
}

void ContactProblem::assign(std::span<BodyIndex> members, std::span<RigidBody> all, const Vec3& gravity) {
    thread_local std::vector<std::int64_t> keys;
    keys.clear();
    const Vec3 up = -gravity.normalized();
    double scale = 1;
    for (const BodyIndex index : members) {
        scale = std::min(scale, all[index].scale);
    }
    for (const BodyIndex index : members) {
        keys.push_back(sortKey(up.dot(all[index].motion.pose.position), scale * kRung, index));
    }
    std::ranges::sort(keys);

    clear();
    for (std::uint32_t rank = 0; rank < members.size(); ++rank) {
        members[rank] = static_cast<BodyIndex>(keys[rank]);
        RigidBody& body = all[members[rank]];
        body.solver_slot = rank + 1;
        add(body, body.motion.velocity);
    }
}

std::size_t ContactProblem::pointCount() const {
    return sumOf(blocks, [&](const Block& block) { return block.points.size(); });
}

}  // namespace jostle::rigid
