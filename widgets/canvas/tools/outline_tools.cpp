#include <QKeyEvent>
#include <QPainter>

#include "core/geometry/convex_hull.hpp"
#include "core/geometry/polygon.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

template <class Line>
ItemId addLine(Scene& scene, const QString& name, const std::vector<Vec3>& points, const Camera& /*camera*/) {
    Line line;
    std::ranges::transform(points, std::back_inserter(line.points), inPlan);
    line.points.erase(std::ranges::unique(line.points).begin(), line.points.end());
    if (line.points.size() < 2) {
        return ItemId::None;
    }
    line.name = uniqueName(scene, name.toStdString());
    return scene.add(std::move(line)).id;
}

/// A prism from its footprint in the plan, or from its profile in a level view.
ItemId addPrism(Scene& scene, const QString& name, const std::vector<Vec3>& points, const Camera& camera) {
    Box3 bounds;
    for (const Vec3& point : points) {
        bounds.extend(point);
    }
    // About half as deep as it is long, and standing on the floor unless a profile was drawn.
    const double depth = roundStepAbove(std::max(bounds.sizes().maxCoeff(), 1e-3) / 4);
    const Vec3 half = (camera.isLevel() ? camera.towardsViewer() : Vec3::UnitZ()) * depth / 2;
    const Vec3 right = camera.isLevel() ? camera.right() : Vec3::UnitX();
    const Vec3 up = half.normalized().cross(right);
    Polygon outline;
    for (const Vec3& point : points) {
        outline.emplace_back(right.dot(point - bounds.center()), up.dot(point - bounds.center()));
    }
    // An outline that crosses itself, as one that is half drawn often does, stands for its convex hull.
    std::vector<Polygon> pieces = convexPieces(outline);
    CompoundShape compound;
    for (const Polygon& piece : pieces.empty() ? std::vector<Polygon>{outline} : pieces) {
        std::vector<Vec3> corners;
        for (const Vec2& corner : piece) {
            corners.emplace_back(tidied(corner.x() * right + corner.y() * up - half));
            corners.emplace_back(tidied(corner.x() * right + corner.y() * up + half));
        }
        if (!hullFault(corners)) {
            const ConvexHull convex{corners};
            compound.parts.push_back({HullShape{{convex.vertices().begin(), convex.vertices().end()}}});
        }
    }
    if (compound.parts.empty()) {
        return ItemId::None;
    }
    Body body;
    body.name = uniqueName(scene, name.toStdString());
    body.shape = compound.parts.size() == 1 ? toShape(compound.parts.front().shape) : compound;
    body.position = tidied(camera.isLevel() ? Vec3{bounds.center()} : Vec3{bounds.center() + half});
    return scene.add(std::move(body)).id;
}

struct OutlineKind {
    /// Adds the item through those points, or nothing if they make none yet.
    ItemId (*add)(Scene& scene, const QString& name, const std::vector<Vec3>& points, const Camera& camera);
    QString name;
    QString edit_name;
    QString first_hint;
    bool needs_floor{true};
    bool is_road{false};
};

/// Draws an item point by point. The document shows it as a gesture meanwhile, so roads join as they are drawn.
class OutlineTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(OutlineTool)

public:
    OutlineTool(const ToolContext& context, OutlineKind kind) : Tool{context}, kind_{std::move(kind)} {}

    bool needsFloor() const override { return kind_.needs_floor; }
    bool drawsRoads() const override { return kind_.is_road; }

    QString hint() const override {
        return points_.empty() ? kind_.first_hint
                               : tr("Click the next point. Double-click or Enter finishes, Backspace takes a point "
                                    "back, Esc cancels.");
    }

    void press(const Pointer& pointer) override {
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

    void move(const Pointer& pointer) override {
        const Camera& camera = context().camera;
        if (needsFloor() && camera.isLevel()) {
            next_.reset();
            return;
        }
        PointRules rules{.own = drawn_, .joins_roads = kind_.is_road};
        if (!points_.empty()) {
            rules.through = camera.isLevel() ? points_.front() : Vec3::Zero();
            rules.previous = points_.back();
            rules.magnets =
                points_.size() > 2 ? std::vector{points_.back(), points_.front()} : std::vector{points_.back()};
        }
        const std::optional<Snapped> before = std::exchange(next_, context().snapping.point(pointer, rules));
        if (!points_.empty() && (!before || before->value != next_->value)) {
            preview(withNext());
        }
    }

    void release(const Pointer& pointer) override {
        // Whoever drags out the first segment means its end to be a point too.
        if (const std::optional<QPointF> from = std::exchange(pressed_at_, std::nullopt);
            from && lengthOf(pointer.screen - *from) > 4 * kDragDistance) {
            press(pointer);
        }
    }

    void doubleClick(const Pointer& pointer) override {
        if (points_.size() > 1) {
            finish();
        } else if (!points_.empty()) {
            press(pointer);
        }
    }

    bool keyPress(const QKeyEvent& event) override {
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

    void leave() override { next_.reset(); }
    void finish() override {
        if (points_.empty()) {
            return;
        }
        preview(points_);
        const ItemId drawn = drawn_;
        abort();
        context().document.commitGesture(kind_.edit_name);
        if (drawn != ItemId::None) {
            context().document.selection().selectItems({drawn});
        }
    }

    bool isBusy() const override { return !points_.empty(); }
    void abort() override {
        points_.clear();
        pressed_at_.reset();
        drawn_ = ItemId::None;
    }

    void paint(QPainter& painter) const override {
        const Theme& theme = context().canvas.theme();
        const auto line =
            mapped<QPolygonF>(withNext(), [&](const Vec3& point) { return context().camera.toScreen(point); });
        painter.setPen(roundPen(theme.accent, 1.3));
        painter.drawPolyline(line);
        for (const QPointF point : std::as_const(line)) {
            paintHandle(painter, theme, HandleStyle::Point, point, false);
        }
        if (next_) {
            paintGuides(painter, context().camera, theme, next_->guides);
            if (!points_.empty() && next_->value != points_.back()) {
                paintLabel(painter, context().canvas, line.back() + QPointF{16, 38},
                           metresText({(next_->value - points_.back()).norm()}));
            }
        }
    }

private:
    void preview(const std::vector<Vec3>& points) {
        context().document.previewGesture(
            [&](Scene& scene) { drawn_ = kind_.add(scene, kind_.name, points, context().camera); });
    }

    std::vector<Vec3> withNext() const {
        std::vector<Vec3> points = points_;
        if (next_ && (points.empty() || points.back() != next_->value)) {
            points.push_back(next_->value);
        }
        return points;
    }

    OutlineKind kind_;
    std::vector<Vec3> points_;
    std::optional<Snapped> next_;
    std::optional<QPointF> pressed_at_;  ///< Of the first point, while the button is down.
    ItemId drawn_{ItemId::None};
};

}  // namespace

std::unique_ptr<Tool> makeWallTool(const ToolContext& context) {
    return std::make_unique<OutlineTool>(context, OutlineKind{addLine<Wall>, Tool::tr("wall"), Tool::tr("Draw a wall"),
                                                              Tool::tr("Click where the wall begins.")});
}

std::unique_ptr<Tool> makeRoadTool(const ToolContext& context) {
    const QString hint = Tool::tr("Click where the road begins. Roads that cross or meet form a junction.");
    return std::make_unique<OutlineTool>(
        context, OutlineKind{addLine<Road>, Tool::tr("road"), Tool::tr("Draw a road"), hint, true, true});
}

std::unique_ptr<Tool> makeHullTool(const ToolContext& context) {
    const QString hint =
        Tool::tr("Click the corners of a solid: its footprint from above, or its profile from the front or side.");
    return std::make_unique<OutlineTool>(context,
                                         OutlineKind{addPrism, Tool::tr("hull"), Tool::tr("Draw a hull"), hint, false});
}

}  // namespace jostle
