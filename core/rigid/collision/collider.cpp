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
    if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
        kind_ = Kind::Sphere;
        radius_ = inner_radius_ = sphere->radius;
        return;
    }
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        kind_ = Kind::Box;
        half_size_ = box->size / 2;
        hull_ = std::make_shared<ConvexHull>(ConvexHull::box(box->size));
    } else {
        kind_ = Kind::Hull;
        const ConvexHull authored{std::get<HullShape>(shape).points};
        hull_ = std::make_shared<ConvexHull>(authored.transformed(Pose{}.seenFrom(frame)));
    }
    radius_ = std::ranges::max(hull_->vertices(), {}, [](const Vec3& vertex) { return vertex.squaredNorm(); }).norm();
    inner_radius_ = std::ranges::min(hull_->faces(), {}, &ConvexHull::Face::offset).offset;
}

Box3 Collider::bounds(const Pose& pose) const {
    if (kind_ == Kind::Plane) {
        return boundsOfPlane(pose);
    }
    if (kind_ == Kind::Hull) {
        return boundsOfHull(*hull_, pose);
    }
    const Vec3 reach = kind_ == Kind::Box ? Vec3{pose.axes.cwiseAbs() * half_size_} : Vec3::Constant(radius_);
    return {pose.position - reach, pose.position + reach};
}

}  // namespace jostle
