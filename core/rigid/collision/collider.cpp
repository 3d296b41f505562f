#include "core/rigid/collision/collider.hpp"

#include <algorithm>
#include <limits>

#include "core/geometry/convex_hull.hpp"

namespace jostle {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Box3 boundsOfPlane(const Pose& pose) {
    Box3 bounds{Vec3::Constant(-kInfinity), Vec3::Constant(kInfinity)};
    const Vec3 normal = pose.axes.col(2);
    for (int axis = 0; axis < 3; ++axis) {
        if (normal[(axis + 1) % 3] == 0 && normal[(axis + 2) % 3] == 0) {
            (normal[axis] > 0 ? bounds.max() : bounds.min())[axis] = pose.position[axis];
        }
    }
    return bounds;
}

Box3 boundsOfHull(const ConvexHull& hull, const Pose& pose) {
    Box3 bounds;
    for (const Vec3& vertex : hull.vertices()) {
        bounds.extend(Vec3{pose.axes * vertex});
    }
    return bounds.translate(pose.position);
}

}  // namespace

Collider::Collider() : kind_{Kind::Plane}, radius_{kInfinity}, inner_radius_{kInfinity} {}

Collider::Collider(const Shape& shape, const Pose& frame) : Collider{} {
    std::visit([&](const auto& kind) { become(kind, frame); }, shape);
}

void Collider::become(const SphereShape& sphere, const Pose& /*frame*/) {
    kind_ = Kind::Sphere;
    radius_ = inner_radius_ = sphere.radius;
}

void Collider::become(const BoxShape& box, const Pose& /*frame*/) {
    kind_ = Kind::Box;
    half_size_ = box.size / 2;
    takeHull(ConvexHull::box(box.size));
}

void Collider::become(const HullShape& hull, const Pose& frame) {
    kind_ = Kind::Hull;
    takeHull(ConvexHull{hull.points}.transformed(Pose{}.seenFrom(frame)));
}

void Collider::takeHull(ConvexHull hull) {
    radius_ = std::ranges::max(hull.vertices(), {}, [](const Vec3& vertex) { return vertex.squaredNorm(); }).norm();
    inner_radius_ = std::ranges::min(hull.faces(), {}, &ConvexHull::Face::offset).offset;
    hull_ = std::make_shared<ConvexHull>(std::move(hull));
}

Box3 Collider::bounds(const Pose& pose) const {
    Vec3 reach = Vec3::Constant(radius_);
    switch (kind_) {
    case Kind::Sphere:
        break;
    case Kind::Box:
        reach = pose.axes.cwiseAbs() * half_size_;
        break;
    case Kind::Hull:
        return boundsOfHull(*hull_, pose);
    case Kind::Plane:
        return boundsOfPlane(pose);
    }
    return {pose.position - reach, pose.position + reach};
}

}  // namespace jostle
