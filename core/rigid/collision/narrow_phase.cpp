#include "core/rigid/collision/narrow_phase.hpp"

#include <array>
#include <limits>

#include "core/rigid/collision/convex_pair.hpp"

namespace jostle {
namespace {

using Routine = Manifold (*)(const Collider& a, const Pose& pose_a, const Collider& b, const Pose& pose_b,
                             const Lookahead& lookahead, AxisCache& cache);

Gap gapToSphere(const Vec3& offset, const Collider& sphere, const Pose& /*pose*/) {
    const double distance = offset.norm();
    return {distance - sphere.radius(), distance > 0 ? Vec3{offset / distance} : Vec3::UnitZ()};
}

Gap gapToPlane(const Vec3& offset, const Collider& /*plane*/, const Pose& pose) {
    return {pose.axes.col(2).dot(offset), pose.axes.col(2)};
}

/// A sphere against a shape whose gap to a point is known in the world's axes.
template <auto kGapOfCentre>
Manifold fromCentre(const Collider& a, const Pose& pose_a, const Collider& b, const Pose& pose_b,
                    const Lookahead& lookahead, AxisCache& /*cache*/) {
    const Gap gap = kGapOfCentre(pose_a.position - pose_b.position, b, pose_b);
    Manifold manifold;
    manifold.normal = gap.normal;
    manifold.separation = gap.distance - a.radius();
    if (manifold.separation < lookahead.margin) {
        manifold.add({pose_a.position - a.radius() * manifold.normal, manifold.separation, FeatureId{}});
    }
    return manifold;
}

template <auto kCollide>
Manifold inFrameOfB(const Collider& a, const Pose& pose_a, const Collider& b, const Pose& pose_b,
                    const Lookahead& lookahead, AxisCache& cache) {
    const Pose pose = a.turningRadius() == 0 ? Pose{pose_b.toLocal(pose_a.position)} : pose_a.seenFrom(pose_b);
    Manifold manifold =
        kCollide({a, b, pose, pose_b.directionToLocal(lookahead.travel), pose_b.directionToLocal(lookahead.turn),
                  lookahead.margin, lookahead.slop, lookahead.loaded},
                 cache);
    transform(manifold, pose_b);
    return manifold;
}

Manifold neverMeet(const Collider& /*a*/, const Pose& /*pose_a*/, const Collider& /*b*/, const Pose& /*pose_b*/,
                   const Lookahead& /*lookahead*/, AxisCache& /*cache*/) {
    return {.separation = std::numeric_limits<double>::infinity()};
}

template <Routine kRoutine>
Manifold exchanged(const Collider& a, const Pose& pose_a, const Collider& b, const Pose& pose_b,
                   const Lookahead& lookahead, AxisCache& cache) {
    Manifold manifold =
        kRoutine(b, pose_b, a, pose_a,
                 {lookahead.margin, lookahead.slop, -lookahead.travel, -lookahead.turn, lookahead.loaded}, cache);
    exchangeRoles(manifold);
    return manifold;
}

constexpr Routine kSpheres = fromCentre<gapToSphere>;
constexpr Routine kSphereOnPlane = fromCentre<gapToPlane>;
constexpr Routine kSphereOnHull = inFrameOfB<collideSphere>;
constexpr Routine kBoxes = inFrameOfB<collideBoxes>;
constexpr Routine kHulls = inFrameOfB<collideHulls>;
constexpr Routine kHullOnPlane = inFrameOfB<collideWithPlane>;

/// By the kind of a, and then of b.
constexpr std::array kRoutines{
    std::array<Routine, 4>{kSpheres, kSphereOnHull, kSphereOnHull, kSphereOnPlane},
    std::array<Routine, 4>{exchanged<kSphereOnHull>, kBoxes, kHulls, kHullOnPlane},
    std::array<Routine, 4>{exchanged<kSphereOnHull>, kHulls, kHulls, kHullOnPlane},
    std::array<Routine, 4>{exchanged<kSphereOnPlane>, exchanged<kHullOnPlane>, exchanged<kHullOnPlane>, neverMeet},
};
static_assert(kRoutines.size() == Collider::kKinds && kRoutines.front().size() == Collider::kKinds);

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
    return kRoutines[static_cast<std::size_t>(a.kind())][static_cast<std::size_t>(b.kind())](a, pose_a, b, pose_b,
                                                                                             lookahead, cache);
}

}  // namespace jostle
