#include "core/rigid/collision/narrow_phase.hpp"

#include <limits>

#include "core/rigid/collision/convex_pair.hpp"

namespace jostle {
namespace {

using Kind = Collider::Kind;

/// `centre_gap` is that of the sphere's centre.
Manifold sphereContact(const Vec3& centre, double radius, const Gap& centre_gap, double margin) {
    Manifold manifold;
    manifold.normal = centre_gap.normal;
    manifold.separation = centre_gap.distance - radius;
    if (manifold.separation < margin) {
        manifold.add({centre - radius * manifold.normal, manifold.separation, FeatureId{}});
    }
    return manifold;
}

Gap gapToRound(const Vec3& point, const Collider& b, const Pose& pose_b) {
    const Vec3 offset = point - pose_b.position;
    if (b.kind() == Kind::Plane) {
        return {pose_b.axes.col(2).dot(offset), pose_b.axes.col(2)};
    }
    const double distance = offset.norm();
    return {distance - b.radius(), distance > 0 ? Vec3{offset / distance} : Vec3::UnitZ()};
}

Manifold collideInFrame(const ConvexPair& pair, AxisCache& cache) {
    if (pair.a.kind() == Kind::Sphere) {
        return collideSphere(pair);
    }
    if (pair.b.kind() == Kind::Plane) {
        return collideWithPlane(pair, cache);
    }
    return pair.a.kind() == Kind::Box && pair.b.kind() == Kind::Box ? collideBoxes(pair) : collideHulls(pair, cache);
}

/// a is no plane, and b is a sphere only if a is.
Manifold collideInOrder(const Collider& a, const Pose& pose_a, const Collider& b, const Pose& pose_b,
                        const Lookahead& lookahead, AxisCache& cache) {
    const bool a_is_sphere = a.kind() == Kind::Sphere;
    if (a_is_sphere && (b.kind() == Kind::Sphere || b.kind() == Kind::Plane)) {
        return sphereContact(pose_a.position, a.radius(), gapToRound(pose_a.position, b, pose_b), lookahead.margin);
    }
    const Pose pose = a_is_sphere ? Pose{pose_b.toLocal(pose_a.position)} : pose_a.seenFrom(pose_b);
    Manifold manifold = collideInFrame({a, b, pose, pose_b.directionToLocal(lookahead.travel),
                                        pose_b.directionToLocal(lookahead.turn), lookahead.margin, lookahead.slop},
                                       cache);
    transform(manifold, pose_b);
    return manifold;
}

}  // namespace

void exchangeRoles(Manifold& manifold) {
    for (ManifoldPoint& point : manifold.points()) {
        point.on_a -= point.gap * manifold.normal;
        point.feature = FeatureId{~static_cast<std::uint32_t>(point.feature)};
    }
    manifold.normal = -manifold.normal;
    manifold.normal_of_a = !manifold.normal_of_a;
}

void transform(Manifold& manifold, const Pose& frame) {
    manifold.normal = frame.axes * manifold.normal;
    for (ManifoldPoint& point : manifold.points()) {
        point.on_a = frame.toWorld(point.on_a);
    }
}

Manifold collide(const Collider& a, const Pose& pose_a, const Collider& b, const Pose& pose_b,
                 const Lookahead& lookahead, AxisCache& cache) {
    if (a.kind() != Kind::Plane && (b.kind() != Kind::Sphere || a.kind() == Kind::Sphere)) {
        return collideInOrder(a, pose_a, b, pose_b, lookahead, cache);
    }
    if (b.kind() == Kind::Plane) {
        return {.separation = std::numeric_limits<double>::infinity()};
    }
    Manifold manifold = collideInOrder(b, pose_b, a, pose_a,
                                       {lookahead.margin, lookahead.slop, -lookahead.travel, -lookahead.turn}, cache);
    exchangeRoles(manifold);
    return manifold;
}

}  // namespace jostle
