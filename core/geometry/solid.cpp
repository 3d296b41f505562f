#include "core/geometry/solid.hpp"

#include "core/geometry/convex_hull.hpp"

namespace jostle {
namespace {

constexpr double kTouching = 1e-9;  // m
/// A gap that closes by less than this share of the travel does not close.
constexpr double kGlancing = 1e-9;
/// Only a ball that barely grazes needs more than a handful.
constexpr int kMostAdvances = 64;

/// In b's frame.
Gap gapToHull(const Solid& a, const Solid& b) {
    const Pose a_pose = a.pose.seenFrom(b.pose);
    if (a.hull() == nullptr) {
        const Gap of_centre = gapBetween(a_pose.position, *b.hull());
        return {of_centre.distance - a.radius(), of_centre.normal};
    }
    Witnesses witnesses;
    if (const auto nearest = nearestPoints(*a.hull(), a_pose, *b.hull(), witnesses)) {
        return {nearest->distance, nearest->normal};
    }
    return leastOverlap(*a.hull(), a_pose, *b.hull());
}

Box3 boundsOfKind(const BoxShape& box, const Pose& pose) {
    const Vec3 reach = pose.axes.cwiseAbs() * box.size / 2;
    return {pose.position - reach, pose.position + reach};
}

Box3 boundsOfKind(const SphereShape& sphere, const Pose& pose) {
    return {pose.position - Vec3::Constant(sphere.radius), pose.position + Vec3::Constant(sphere.radius)};
}

Box3 boundsOfKind(const HullShape& hull, const Pose& pose) {
    Box3 bounds;
    for (const Vec3& point : hull.points) {
        bounds.extend(pose.toWorld(point));
    }
    return bounds;
}

/// A hull, or none, and the radius around it.
using RoundedHull = std::pair<std::shared_ptr<const ConvexHull>, double>;

RoundedHull roundedHullOf(const BoxShape& box) {
    return {std::make_shared<ConvexHull>(ConvexHull::box(box.size)), 0};
}

RoundedHull roundedHullOf(const SphereShape& sphere) {
    return {nullptr, sphere.radius};
}

RoundedHull roundedHullOf(const HullShape& hull) {
    return {std::make_shared<ConvexHull>(hull.points), 0};
}

}  // namespace

Box3 boundsOf(const Shape& shape, const Pose& pose) {
    return std::visit([&](const auto& kind) { return boundsOfKind(kind, pose); }, shape);
}

Solid::Solid(const Shape& shape, const Pose& placed) : pose{placed} {
    std::tie(hull_, radius_) = std::visit([](const auto& kind) { return roundedHullOf(kind); }, shape);
}

Gap gapBetween(const Solid& a, const Solid& b) {
    if (b.hull() != nullptr) {
        const Gap gap = gapToHull(a, b);
        return {gap.distance, b.pose.axes * gap.normal};
    }
    if (a.hull() != nullptr) {
        const Gap gap = gapToHull(b, a);
        return {gap.distance, -(a.pose.axes * gap.normal)};
    }
    const Vec3 offset = a.pose.position - b.pose.position;
    const double distance = offset.norm();
    return {distance - a.radius() - b.radius(), distance > 0 ? Vec3{offset / distance} : Vec3::UnitZ()};
}

std::optional<double> travelUntilTouch(Solid moving, const Vec3& direction, const Solid& fixed) {
    // The gap is a convex function of the travel, so Newton's method nears its first zero from below.
    const Vec3 start = moving.pose.position;
    double travel = 0;
    for (int advance = 0; advance < kMostAdvances; ++advance) {
        moving.pose.position = start + travel * direction;
        const Gap gap = gapBetween(moving, fixed);
        const double closing = -gap.normal.dot(direction);
        if (gap.distance < -kTouching) {
            break;
        }
        if (!(closing > kGlancing)) {
            return std::nullopt;
        }
        if (gap.distance < kTouching) {
            break;
        }
        travel += gap.distance / closing;
    }
    return travel;
}

}  // namespace jostle
