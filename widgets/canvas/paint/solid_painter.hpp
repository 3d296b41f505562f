#pragma once

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// Shaded, in as much detail as the canvas's depth order allows.
void paintSolid(QPainter& painter, const PaintContext& context, const VisiblePrimitive& visible);
inline Vec2 shadowOnFloor(const Vec3& point) {
    return inPlan(point) + std::max(point.z(), 0.0) * Vec2{0.3, -0.3};
}
/// Of all solids in sight, on the floor.
void paintShadows(QPainter& painter, const PaintContext& context);

/// Whether the box, in pixels, may stand for the silhouette in it.
inline bool isTiny(const QRectF& box) {
    return std::max(box.width(), box.height()) < 7;
}
/// With the painter's pen and brush.
void paintSilhouette(QPainter& painter, const Primitive& primitive, const Camera& camera);

}  // namespace jostle
