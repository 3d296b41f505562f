#include "widgets/canvas/view/camera.hpp"

#include <algorithm>

#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

/// cos(pi/2) is not quite zero, and the crumb would end up in the coordinates of whatever is dragged.
Vec2 exactDirection(double angle) {
    return directionOf(angle).unaryExpr([](double part) { return std::abs(part) < 1e-12 ? 0.0 : part; });
}

}  // namespace

QTransform Camera::transform() const {
    const QPointF origin = toScreen(Vec3::Zero());
    return {scale_, 0, 0, scale_, origin.x(), origin.y()};
}

Camera Camera::withTransform(const QTransform& transform) const {
    Camera seen = *this;
    seen.scale_ = transform.m11();
    seen.centre_ = seen.inViewPlane(2 * middle_ - transform.map(toScene(centre_)), centre_);
    return seen;
}

QPolygonF Camera::floorToScreen(std::span<const Vec2> points) const {
    return mapped<QPolygonF>(points, [&](const Vec2& point) { return floorToScreen(point); });
}

QRectF Camera::screenBounds(const Box3& box) const {
    const Vec3 half = box.sizes() * scale_ / 2;
    const QPointF reach{right_.cwiseAbs().dot(half), up_.cwiseAbs().dot(half)};
    return {toScreen(box.center()) - reach, toScreen(box.center()) + reach};
}

QTransform Camera::planToScreen() const {
    const QPointF x = toScreenOffset(Vec3::UnitX());
    const QPointF y = toScreenOffset(Vec3::UnitY());
    const QPointF origin = toScreen(Vec3::Zero());
    return {x.x(), x.y(), y.x(), y.y(), origin.x(), origin.y()};
}

Vec3 Camera::inViewPlane(QPointF screen, const Vec3& through) const {
    const QPointF offset = (screen - toScreen(through)) / scale_;
    return through + offset.x() * right_ - offset.y() * up_;
}

std::optional<Vec2> Camera::inPlanAt(QPointF screen, double height) const {
    if (isLevel()) {
        return std::nullopt;
    }
    const Vec3 on_ray = inViewPlane(screen, centre_);
    return inPlan(on_ray + towards_viewer_ * (height - on_ray.z()) / towards_viewer_.z());
}

Vec3 Camera::inDragPlane(QPointF screen, const Vec3& through) const {
    const std::optional<Vec2> in_plan = inPlanAt(screen, through.z());
    return in_plan ? atHeight(*in_plan, through.z()) : inViewPlane(screen, through);
}

Box2 Camera::visibleFloor() const {
    Box2 floor;
    const QRectF all = viewport();
    for (const QPointF corner : {all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()}) {
        if (const std::optional<Vec2> point = inPlanAt(corner)) {
            floor.extend(*point);
        }
    }
    return floor;
}

void Camera::turnTo(Viewpoint viewpoint) {
    constexpr double kNearlyLevel = kPi / 2 - 0.06;
    viewpoint_ = {wrapAngle(viewpoint.yaw), viewpoint.tilt > kNearlyLevel ? kPi / 2 : std::max(viewpoint.tilt, 0.0)};
    const Vec2 yaw = exactDirection(viewpoint_.yaw);
    const Vec2 tilt = exactDirection(viewpoint_.tilt);
    right_ = atHeight(yaw, 0);
    up_ = atHeight(leftOf(yaw) * tilt.x(), tilt.y());
    towards_viewer_ = right_.cross(up_);
}

void Camera::pan(QPointF pixels) {
    centre_ = inDragPlane(middle_ - pixels, centre_);
}

void Camera::zoomAt(QPointF screen, double factor) {
    const Vec3 pinned = inViewPlane(screen, centre_);
    scale_ = std::clamp(scale_ * factor, kLeastScale, kGreatestScale);
    pan(screen - toScreen(pinned));
}

void Camera::fit(const Box3& box, double margin) {
    constexpr double kLeastExtent = 0.01;
    const Vec3 half = box.sizes() / 2;
    const auto scale_for = [&](const Vec3& axis, double half_pixels) {
        return std::max(half_pixels - margin, half_pixels / 2) / std::max(axis.cwiseAbs().dot(half), kLeastExtent);
    };
    centre_ = box.center();
    scale_ =
        std::clamp(std::min(scale_for(right_, middle_.x()), scale_for(up_, middle_.y())), kLeastScale, kGreatestScale);
}

}  // namespace jostle
