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

/// A ball that rolls level with a face toward its edge is about to cross a seam, and meets the face and not the edge.
/// Its gap stays the true one, so it still drops into a real crack.
Vec3 normalAcrossSeam(const ConvexPair& pair, const Vec3& true_normal) {
    const double closing = -pair.travel.dot(true_normal);
    if (closing <= 0) {
        return true_normal;
    }
    const Gap face = highestFace(pair.pose.position, pair.b);
    const double closing_on_face = -pair.travel.dot(face.normal);
    const bool rolls_on_face = std::abs(face.distance - pair.a.radius()) < pair.graze() && closing_on_face < closing &&
                               closing_on_face < kAlongFace * pair.travel.norm();
    return rolls_on_face ? face.normal : true_normal;
}

}  // namespace

Manifold collideSphere(const ConvexPair& pair) {
    const Vec3& centre = pair.pose.position;
    const Gap gap = pair.b.kind() == Collider::Kind::Box ? gapToBox(centre, pair.b) : gapBetween(centre, pair.b.hull());
    Manifold manifold;
    manifold.normal = gap.normal;
    manifold.separation = gap.distance - pair.a.radius();
    if (manifold.separation < pair.margin) {
        manifold.normal = normalAcrossSeam(pair, gap.normal);
        manifold.add({centre - pair.a.radius() * manifold.normal, manifold.separation, FeatureId{}});
    }
    return manifold;
}

}  // namespace jostle
