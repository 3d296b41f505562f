#include "widgets/canvas/tools/outline_tools.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "core/geometry/convex_hull.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/stage/picking.hpp"
#include "widgets/canvas/tools/handles/handle.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

template <class Line>
ItemId addLine(Scene& scene, const QString& name, const std::vector<Vec3>& points) {
    Line line;
    std::ranges::transform(points, std::back_inserter(line.points), inPlan);
    line.points.erase(std::ranges::unique(line.points).begin(), line.points.end());
    if (line.points.size() < 2) {
        return ItemId::None;
    }
    line.name = uniqueName(scene, name.toStdString());
    return scene.add(std::move(line)).id;
}

}  // namespace

QString OutlineTool::hint() const {
    return points_.empty()
               ? firstHint()
               : tr("Click the next point. Double-click or Enter finishes, Backspace takes a point back, Esc cancels.");
}

void OutlineTool::press(const Pointer& pointer) {
    move(pointer);
    if (!next_) {
        return;
    }
    const bool repeats = !points_.empty() && next_->value == points_.back();
    const bool closes = points_.size() > 2 && next_->value == points_.front();
    pressed_at_ = points_.empty() ? std::optional{pointer.screen} : std::nullopt;
    points_ = withNext();
    if (closes || (repeats && points_.size() > 1)) {
        finish();
    } else {
        preview(points_);
    }
}

void OutlineTool::move(const Pointer& pointer) {
    const Camera& camera = context().camera;
    if (needsFloor() && camera.isLevel()) {
        next_.reset();
        return;
    }
    PointRules rules{.own = drawn_, .joins_roads = joinsRoads()};
    if (!points_.empty()) {
        rules.through = camera.isLevel() ? points_.front() : Vec3::Zero();
        rules.previous = points_.back();
        rules.magnets = points_.size() > 2 ? std::vector{points_.back(), points_.front()} : std::vector{points_.back()};
    }
    const std::optional<Snapped> before = std::exchange(next_, context().snapping.point(pointer, rules));
    if (!points_.empty() && (!before || before->value != next_->value)) {
        preview(withNext());
    }
}

void OutlineTool::release(const Pointer& pointer) {
    // Whoever drags out the first segment means its end to be a point too.
    constexpr double kDragDistance = 16;
    if (const std::optional<QPointF> from = std::exchange(pressed_at_, std::nullopt);
        from && lengthOf(pointer.screen - *from) > kDragDistance) {
        press(pointer);
    }
}

void OutlineTool::doubleClick(const Pointer& pointer) {
    if (points_.size() > 1) {
        finish();
    } else if (!points_.empty()) {
        press(pointer);
    }
}

bool OutlineTool::keyPress(const QKeyEvent& event) {
    if (points_.empty() || (event.key() != Qt::Key_Backspace && event.key() != Qt::Key_Delete)) {
        return false;
    }
    points_.pop_back();
    if (points_.empty()) {
        abort();
        context().document.abortGesture();
    } else {
        preview(withNext());
    }
    return true;
}

void OutlineTool::finish() {
    if (points_.empty()) {
        return;
    }
    preview(points_);
    const ItemId drawn = drawn_;
    abort();
    context().document.commitGesture(editName());
    if (drawn != ItemId::None) {
        context().document.selection().selectItems({drawn});
    }
}

void OutlineTool::abort() {
    points_.clear();
    pressed_at_.reset();
    drawn_ = ItemId::None;
}

void OutlineTool::preview(const std::vector<Vec3>& points) {
    context().document.previewGesture([&](Scene& scene) { drawn_ = add(scene, points); });
}

std::vector<Vec3> OutlineTool::withNext() const {
    std::vector<Vec3> points = points_;
    if (next_ && (points.empty() || points.back() != next_->value)) {
        points.push_back(next_->value);
    }
    return points;
}

void OutlineTool::paint(QPainter& painter) const {
    const Theme& theme = context().theme();
    QPolygonF line;
    for (const Vec3& point : withNext()) {
        line << context().camera.toScreen(point);
    }
    painter.setPen(roundPen(theme.accent, 1.3));
    painter.drawPolyline(line);
    for (const QPointF point : std::as_const(line)) {
        paintHandle(painter, theme, {.look = HandleLook::Point, .at = point}, false);
    }
    if (next_) {
        paintGuides(painter, context().camera, theme, next_->guides);
        if (!points_.empty() && next_->value != points_.back()) {
            paintTag(painter, theme, line.back() + QPointF{16, 38},
                     metresText({(next_->value - points_.back()).norm()}));
        }
    }
}

ToolLabel WallTool::label() const {
    return {QStringLiteral("tool_wall"), tr("Draw Walls"), QStringLiteral("wall"), Qt::Key_W};
}

ItemId WallTool::add(Scene& scene, const std::vector<Vec3>& points) const {
    return addLine<Wall>(scene, tr("wall"), points);
}

ToolLabel RoadTool::label() const {
    return {QStringLiteral("tool_road"), tr("Draw Roads"), QStringLiteral("road"), Qt::Key_D};
}

ItemId RoadTool::add(Scene& scene, const std::vector<Vec3>& points) const {
    return addLine<Road>(scene, tr("road"), points);
}

ToolLabel HullTool::label() const {
    return {QStringLiteral("tool_hull"), tr("Draw Hulls"), QStringLiteral("hull"), Qt::Key_H};
}

ItemId HullTool::add(Scene& scene, const std::vector<Vec3>& points) const {
    const Camera& camera = context().camera;
    Box3 bounds;
    for (const Vec3& point : points) {
        bounds.extend(point);
    }
    // About half as deep as it is long, and standing on the floor unless a profile was drawn.
    const double depth = roundStepAbove(std::max(bounds.sizes().maxCoeff(), 1e-3) / 4);
    const Vec3 half = (camera.isLevel() ? camera.towardsViewer() : Vec3::UnitZ()) * depth / 2;
    HullShape hull;
    for (const Vec3& point : points) {
        hull.points.emplace_back(tidied(point - bounds.center() - half));
        hull.points.emplace_back(tidied(point - bounds.center() + half));
    }
    if (hullFault(hull.points)) {
        return ItemId::None;
    }
    const ConvexHull convex{hull.points};
    Body body;
    body.name = uniqueName(scene, tr("hull").toStdString());
    body.shape = HullShape{{convex.vertices().begin(), convex.vertices().end()}};
    body.position = tidied(camera.isLevel() ? Vec3{bounds.center()} : Vec3{bounds.center() + half});
    return scene.add(std::move(body)).id;
}

}  // namespace jostle
