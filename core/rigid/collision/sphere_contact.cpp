#include "core/geometry/convex_hull.hpp"
#include "core/rigid/collision/convex_pair.hpp"

namespace jostle {
namespace {

/// Travel at a smaller sine than this to a face runs along it.
constexpr double kAlongFace = 0.05;

Gap highestFace(const Vec3& point, const Collider& solid) {
    if (solid.kind() == Collider::Kind::Box) {
        Eigen::Index axis = 0;
        const double height = (point.cwiseAbs() - solid.halfSize()).maxCoeff(&axis);
        return {height, std::copysign(1.0, point[axis]) * Vec3::Unit(axis)};
    }
    const auto& face = *std::ranges::max_element(solid.hull().faces(), {},
                                                 [&](const ConvexHull::Face& one) { return one.heightOf(point); });
    return {face.heightOf(point), face.normal};
}

Gap gapToBox(const Vec3& point, const Collider& box) {
    const Vec3 away = point - point.cwiseMax(-box.halfSize()).cwiseMin(box.halfSize());
    const double distance = away.norm();
    return distance > 0 ? Gap{distance, away / distance} : highestFace(point, box);
}

Gap gapOfBall(const ConvexPair& pair, const Vec3& centre) {
    const Gap gap = pair.b.kind() == Collider::Kind::Box ? gapToBox(centre, pair.b) : gapBetween(centre, pair.b.hull());
    return {gap.distance - pair.a.radius(), gap.normal};
}

/// A ball that rolls level with a face toward its edge is about to cross a seam, and meets the face and not the edge.
/// The gap is the least that it truly has in this step, so the ball still drops into a wide crack.
Gap acrossSeam(const ConvexPair& pair, const Gap& nearest) {
    const Gap face = highestFace(pair.pose.position, pair.b);
    // Just past a seam, the edge behind and the face ahead are all but one constraint, which no solver likes twice.
    if (nearest.distance + pair.a.radius() - face.distance < pair.weld()) {
        return {face.distance - pair.a.radius(), face.normal};
    }
    const double closing = -pair.travel.dot(nearest.normal);
    const double closing_on_face = -pair.travel.dot(face.normal);
    const bool rolls_on_face = std::abs(face.distance - pair.a.radius()) < pair.graze() &&
                               std::max(closing_on_face, 0.0) < closing &&
                               closing_on_face < kAlongFace * pair.travel.norm();
    if (!rolls_on_face) {
        return nearest;
    }
    const Vec3 half_step = (pair.travel + closing_on_face * face.normal) / 4;
    return {std::min({nearest.distance, gapOfBall(pair, pair.pose.position + half_step).distance,
                      gapOfBall(pair, pair.pose.position + 2 * half_step).distance}),
            face.normal};
}

}  // namespace

Manifold collideSphere(const ConvexPair& pair, AxisCache& /*cache*/) {
    const Gap nearest = gapOfBall(pair, pair.pose.position);
    const Gap gap = nearest.distance < pair.margin ? acrossSeam(pair, nearest) : nearest;
    Manifold manifold;
    manifold.normal = gap.normal;
    manifold.separation = gap.distance;
    if (gap.distance < pair.margin) {
        manifold.add({pair.pose.position - pair.a.radius() * gap.normal, gap.distance, FeatureId{}});
    }
    return manifold;
}

}  // namespace jostle
