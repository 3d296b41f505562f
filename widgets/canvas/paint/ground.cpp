#include "widgets/canvas/paint/ground.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// The plane of the grid, and the part of it that is in sight, in its own two coordinates.
struct GridPlane {
    std::array<Vec3, 2> axes;
    std::array<QColor, 2> axis_colours;
    Box2 in_sight;
};

double floorLine(const Camera& camera) {
    return std::clamp(camera.toScreen(Vec3::Zero()).y(), -2.0, camera.viewport().height() + 2);
}

GridPlane gridPlaneOf(const PaintContext& context) {
    const Camera& camera = context.camera;
    const Theme& theme = context.theme;
    if (!camera.isLevel()) {
        return {{Vec3::UnitX(), Vec3::UnitY()}, {theme.axis_x, theme.axis_y}, camera.visibleFloor()};
    }
    GridPlane plane{{camera.right(), Vec3::UnitZ()}, {theme.grid_major, theme.axis_z}, {}};
    const QRectF view = camera.viewport();
    const double bottom = context.canvas.scene().world.floor ? floorLine(camera) : view.bottom();
    for (const QPointF corner : {view.topLeft(), QPointF{view.right(), bottom - 1}}) {
        const Vec3 point = camera.inViewPlane(corner, Vec3::Zero());
        plane.in_sight.extend(Vec2{point.dot(camera.right()), point.z()});
    }
    return plane;
}

/// The line along one of the plane's axes, at that value of the other coordinate.
QLineF gridLine(const GridPlane& plane, const Camera& camera, int along, double across) {
    const Vec3 base = across * plane.axes[1 - along];
    return {camera.toScreen(base + plane.in_sight.min()[along] * plane.axes[along]),
            camera.toScreen(base + plane.in_sight.max()[along] * plane.axes[along])};
}

void paintGridLines(QPainter& painter, const GridPlane& plane, const Camera& camera, double step,
                    const QColor& colour) {
    constexpr double kLeastSpacing = 5;  // Pixels. A steep tilt crowds the lines until they would only flicker.
    for (int along = 0; along < 2; ++along) {
        const QPointF direction = camera.toScreenOffset(plane.axes[along]);
        const QPointF pitch = camera.toScreenOffset(step * plane.axes[1 - along]);
        const double spacing =
            std::abs(direction.x() * pitch.y() - direction.y() * pitch.x()) / std::hypot(direction.x(), direction.y());
        if (spacing < kLeastSpacing) {
            return;
        }
    }
    QList<QLineF> lines;
    for (int along = 0; along < 2; ++along) {
        const auto first = std::llround(std::ceil(plane.in_sight.min()[1 - along] / step));
        const auto last = std::llround(std::floor(plane.in_sight.max()[1 - along] / step));
        for (auto index = first; index <= last; ++index) {
            lines << gridLine(plane, camera, along, static_cast<double>(index) * step);
        }
    }
    painter.setPen(QPen{colour, 0});
    painter.drawLines(lines);
}

void paintPlaygroundSides(QPainter& painter, const PaintContext& context, const Playground& playground) {
    const QRectF view = context.camera.viewport();
    const QRectF inside = context.camera.screenBounds({atHeight(playground.min, 0), atHeight(playground.max, 0)});
    const double bottom = context.canvas.scene().world.floor ? floorLine(context.camera) : view.bottom();
    const double left = std::clamp(inside.left(), -4.0, view.right() + 4);
    const double right = std::clamp(inside.right(), -4.0, view.right() + 4);
    const QColor veil = withAlpha(context.theme.canvas, 0.6);
    painter.fillRect(QRectF{QPointF{-4, 0}, QPointF{left, bottom}}, veil);
    painter.fillRect(QRectF{QPointF{right, 0}, QPointF{view.right() + 4, bottom}}, veil);
    painter.setPen(QPen{context.theme.playground, 2});
    painter.drawLine(QLineF{left, 0, left, bottom});
    painter.drawLine(QLineF{right, 0, right, bottom});
}

void paintFloor(QPainter& painter, const PaintContext& context) {
    const QRectF view = context.camera.viewport();
    const bool has_floor = context.canvas.scene().world.floor.has_value();
    painter.fillRect(view, has_floor ? context.theme.floor : mixed(context.theme.floor, context.theme.canvas, 0.4));
    if (has_floor && context.camera.isLevel()) {
        const double line = std::round(floorLine(context.camera));
        painter.fillRect(QRectF{0, line, view.width(), view.height() + 2 - line}, context.theme.canvas);
        painter.fillRect(QRectF{0, line, view.width(), 2}, mixed(context.theme.playground, context.theme.canvas, 0.3));
    }
}

void paintGrid(QPainter& painter, const PaintContext& context) {
    const Camera& camera = context.camera;
    const GridPlane plane = gridPlaneOf(context);
    const double step = gridStep(camera.scale());
    painter.save();
    const bool square = camera.isLevel() || (camera.isOverhead() && camera.right().cwiseAbs().maxCoeff() == 1);
    painter.setRenderHint(QPainter::Antialiasing, !square);
    // The lines fade as they crowd, so that the floor's tone stays the same through a zoom.
    const double spacing = step * camera.scale() * (camera.isLevel() ? 1 : camera.towardsViewer().z());
    const double strength = std::clamp((spacing - 2) / 16, 0.0, 1.0);
    paintGridLines(painter, plane, camera, step, mixed(context.theme.floor, context.theme.grid_minor, strength));
    paintGridLines(painter, plane, camera, roundStepAbove(4.9 * step),
                   mixed(context.theme.grid_minor, context.theme.grid_major, strength));
    for (int along = camera.isLevel() && context.canvas.scene().world.floor ? 1 : 0; along < 2; ++along) {
        painter.setPen(QPen{withAlpha(plane.axis_colours[along], 0.55), 0});
        painter.drawLine(gridLine(plane, camera, along, 0));
    }
    painter.restore();
}

void paintPlayground(QPainter& painter, const PaintContext& context) {
    const std::optional<Playground>& playground = context.canvas.scene().world.playground;
    if (!playground) {
        return;
    }
    if (context.camera.isLevel()) {
        paintPlaygroundSides(painter, context, *playground);
        return;
    }
    const QPolygonF edge = context.camera.planToScreen().map(QPolygonF{
        QRectF{QPointF{playground->min.x(), playground->min.y()}, QPointF{playground->max.x(), playground->max.y()}}});
    QPainterPath outside;
    outside.addRect(context.camera.viewport());
    outside.addPolygon(edge);
    painter.fillPath(outside, withAlpha(context.theme.canvas, 0.6));
    setInk(painter, roundPen(context.theme.playground, 2), Qt::NoBrush);
    painter.drawPolygon(edge);
}

}  // namespace

void paintGround(QPainter& painter, const PaintContext& context) {
    paintFloor(painter, context);
    if (context.canvas.shows(Layer::Grid)) {
        paintGrid(painter, context);
    }
    paintPlayground(painter, context);
}

}  // namespace jostle
