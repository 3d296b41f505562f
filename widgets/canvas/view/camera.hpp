#pragma once

#include <QPointF>
#include <QPolygonF>
#include <QRectF>
#include <QSizeF>
#include <QTransform>
#include <optional>
#include <span>

#include "core/geometry/vectors.hpp"

namespace jostle {

inline double lengthOf(QPointF offset) {
    return std::hypot(offset.x(), offset.y());
}

inline QRectF grown(const QRectF& box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

/// From where the camera looks.
struct Viewpoint {
    double yaw{0};   ///< The heading of the screen's right.
    double tilt{0};  ///< 0 looks straight down, and pi/2 along the floor.

    static constexpr Viewpoint plan() { return {0, 0}; }
    static constexpr Viewpoint front() { return {0, kPi / 2}; }
    static constexpr Viewpoint side() { return {kPi / 2, kPi / 2}; }
    static constexpr Viewpoint turned() { return {kPi / 8, kPi / 3}; }

    bool operator==(const Viewpoint&) const = default;
};

/// An orthographic view of the world. Scene coordinates are metres in the picture plane, and screen coordinates are
/// device-independent pixels. Both have y down.
class Camera {
public:
    static constexpr double kLeastScale = 0.01;
    static constexpr double kGreatestScale = 20000;

    QPointF toScene(const Vec3& point) const { return {right_.dot(point), -up_.dot(point)}; }
    /// From the scene to the screen: the zoom and the pan.
    QTransform transform() const;
    /// Looking the same way, with the zoom and the pan of that transform.
    Camera withTransform(const QTransform& transform) const;
    QPointF screenToScene(QPointF screen) const { return toScene(centre_) + (screen - middle_) / scale_; }
    QRectF screenToScene(const QRectF& screen) const {
        return {screenToScene(screen.topLeft()), screen.size() / scale_};
    }
    QRectF sceneToScreen(const QRectF& box) const {
        return {middle_ + (box.topLeft() - toScene(centre_)) * scale_, box.size() * scale_};
    }

    QPointF toScreen(const Vec3& point) const { return middle_ + toScreenOffset(point - centre_); }
    /// For a point on the floor.
    QPointF floorToScreen(const Vec2& point) const { return toScreen(atHeight(point, 0)); }
    QPolygonF floorToScreen(std::span<const Vec2> points) const;
    QPointF toScreenOffset(const Vec3& offset) const { return scale_ * toScene(offset); }
    QRectF screenBounds(const Box3& box) const;
    /// Maps plan coordinates in metres to the screen. Singular in a level view.
    QTransform planToScreen() const;

    /// The point under that pixel in the plane that faces the camera and holds `through`.
    Vec3 inViewPlane(QPointF screen, const Vec3& through) const;
    /// The point under that pixel at that height. A level view has none.
    std::optional<Vec2> inPlanAt(QPointF screen, double height = 0) const;
    /// The point under that pixel in the plane in which a drag moves `through`: upright in a level view, and else
    /// horizontal.
    Vec3 inDragPlane(QPointF screen, const Vec3& through) const;
    /// Holds all of the floor that is in sight. Empty in a level view.
    Box2 visibleFloor() const;

    const Vec3& right() const { return right_; }
    const Vec3& up() const { return up_; }
    const Vec3& towardsViewer() const { return towards_viewer_; }
    /// Whether it looks along the floor, as the front and the side view do.
    bool isLevel() const { return towards_viewer_.z() == 0; }
    bool isOverhead() const { return viewpoint_.tilt == 0; }

    double scale() const { return scale_; }  ///< Pixels a metre.
    const Vec3& centre() const { return centre_; }
    Viewpoint viewpoint() const { return viewpoint_; }
    QRectF viewport() const { return {QPointF{}, 2 * middle_}; }

    void resize(QSizeF size) { middle_ = {size.width() / 2, size.height() / 2}; }
    /// A tilt within a few degrees of level becomes level, where the floor would be too thin to point at.
    void turnTo(Viewpoint viewpoint);
    void centreOn(const Vec3& point) { centre_ = point; }
    /// Moves the picture by that many pixels.
    void pan(QPointF pixels);
    /// What is under that pixel stays there.
    void zoomAt(QPointF screen, double factor);
    /// Shows the whole box, that many pixels from the edges.
    void fit(const Box3& box, double margin);

    bool operator==(const Camera&) const = default;

private:
    Viewpoint viewpoint_;
    Vec3 centre_{Vec3::Zero()};
    Vec3 right_{Vec3::UnitX()};
    Vec3 up_{Vec3::UnitY()};
    Vec3 towards_viewer_{Vec3::UnitZ()};
    double scale_{40};
    QPointF middle_{400, 300};
};

}  // namespace jostle
