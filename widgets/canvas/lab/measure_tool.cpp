#include <QInputDialog>
#include <QKeyEvent>
#include <QPainter>

#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/picture_item.hpp"
#include "widgets/canvas/joints/holds.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// Pixels from which a point pulls the pointer.
constexpr double kMeasurePull = 10;

/// A ruler has two points, and a protractor three. What it shows stays until the next measurement.
class MeasureTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MeasureTool)

public:
    MeasureTool(const ToolContext& context, std::size_t points) : Tool{context}, wanted_{points} {}

    bool needsFloor() const override { return false; }

    QString hint() const override {
        if (points_.size() == wanted_) {
            return reading().join("   ") +
                   (picture() != nullptr ? "   " + tr("Enter sets the picture's scale from this length.") : "");
        }
        return wanted_ == 2 ? tr("Click two points, or drag between them. It snaps to bodies and trails.")
                            : tr("Click a point on one leg, the vertex, and a point on the other leg.");
    }

    void press(const Pointer& pointer) override {
        if (points_.size() == wanted_) {
            points_.clear();
        }
        move(pointer);
        points_.push_back(*next_);
        pressed_at_ = pointer.screen;
    }

    void move(const Pointer& pointer) override { next_ = snapped(pointer); }

    void release(const Pointer& pointer) override {
        if (points_.size() == 1 && lengthOf(pointer.screen - pressed_at_) > 2 * kDragDistance) {
            press(pointer);
        }
    }

    void leave() override { next_.reset(); }
    bool isBusy() const override { return !points_.empty() && points_.size() < wanted_; }
    void abort() override { points_.clear(); }

    bool keyPress(const QKeyEvent& event) override {
        if ((event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) || points_.size() != wanted_ ||
            picture() == nullptr) {
            return false;
        }
        const QString text =
            QInputDialog::getText(nullptr, tr("Scale the Picture"), tr("How long is that really, in metres?"));
        try {
            if (!text.isEmpty()) {
                scalePicture(evaluate(text, "m") / (points_[1] - points_[0]).norm());
            }
        } catch (const Error& error) {
            emit context().document.refused(translated(error.message()));
        }
        return true;
    }

    void paint(QPainter& painter) const override {
        const Theme& theme = context().canvas.theme();
        auto line = mapped<QPolygonF>(shown(), [&](const Vec3& point) { return context().camera.toScreen(point); });
        painter.setPen(roundPen(theme.accent, 1.5));
        painter.drawPolyline(line);
        if (line.size() == 3) {
            const QLineF leg{line[1], line[0]};
            painter.drawArc(grown({line[1], line[1]}, 28), qRound(16 * leg.angle()),
                            qRound(16 * std::remainder(leg.angleTo({line[1], line[2]}), 360)));
        }
        for (const QPointF point : next_ ? line + QPolygonF{{context().camera.toScreen(*next_)}} : line) {
            paintHandle(painter, theme, HandleStyle::Point, point, false);
        }
        if (std::cmp_equal(line.size(), wanted_)) {
            paintLabel(painter, context().canvas, (wanted_ == 2 ? (line[0] + line[1]) / 2 : line[1]) + QPointF{10, 32},
                       reading().join(" · "));
        }
    }

private:
    std::vector<Vec3> shown() const {
        std::vector<Vec3> points = points_;
        if (isBusy() && next_) {
            points.push_back(*next_);
        }
        return points;
    }

    /// A length with its parts along the axes, or an angle.
    QStringList reading() const {
        const std::vector<Vec3> points = shown();
        const Vec3 leg = points[0] - points[1];
        if (wanted_ == 3) {
            const Vec3 other = points[2] - points[1];
            return {quantityText(std::atan2(leg.cross(other).norm(), leg.dot(other)) * 180 / kPi, "°")};
        }
        QStringList parts{quantityText(leg.norm(), "m")};
        for (int axis = 0; axis < 3; ++axis) {
            if (const double part = std::abs(leg[axis]); part > 1e-6 * leg.norm() && part < (1 - 1e-12) * leg.norm()) {
                parts << QString{"Δ%1 %2"}.arg(QChar{'x' + axis}, quantityText(part, "m"));
            }
        }
        return parts;
    }

    Vec3 snapped(const Pointer& pointer) const {
        const Camera& camera = context().camera;
        const CanvasScene& canvas = context().canvas;
        std::vector<Vec3> magnets = canvas.landmarks();
        for (const BodyItem* body : canvas.itemsOf<BodyItem>()) {
            magnets.push_back(body->centreOfMass());
        }
        for (const Primitive& primitive : canvas.primitives()) {
            if (primitive.solid.hull() != nullptr &&
                grown(primitive.screenBounds(camera), kMeasurePull).contains(pointer.screen)) {
                std::ranges::copy(primitive.contour({}, 0), std::back_inserter(magnets));
            }
        }
        // Of two points behind each other, the one that keeps the ruler square to the view.
        const Vec3 last = isBusy() ? points_.back() : Vec3::Zero();
        const auto remoteness = [&](const Vec3& point) {
            return std::pair{std::round(lengthOf(camera.toScreen(point) - pointer.screen) * 1e3),
                             std::abs((point - last).dot(camera.towardsViewer()))};
        };
        const auto nearest = std::ranges::min_element(magnets, {}, remoteness);
        if (nearest != magnets.end() && lengthOf(camera.toScreen(*nearest) - pointer.screen) <= kMeasurePull &&
            !Snapping::isSuspended(pointer)) {
            return *nearest;
        }
        return context().snapping.toGrid(camera.inDragPlane(pointer.screen, last), pointer);
    }

    const PictureItem* picture() const {
        return wanted_ == 2 ? context().canvas.findOnly<PictureItem>(context().document.selection().items()) : nullptr;
    }

    /// About the ruler's first point.
    void scalePicture(double factor) {
        if (factor <= 0 || !std::isfinite(factor)) {
            throw InputError{"Both lengths must be above zero."_tr};
        }
        context().document.edit(tr("Scale the picture"), [&](Scene& scene) {
            Picture& scaled = *scene.find<Picture>(picture()->id());
            scaled.width = tidied(scaled.width * factor);
            scaled.position = tidied(inPlan(points_[0]) + factor * (scaled.position - inPlan(points_[0])));
        });
        points_[1] = points_[0] + factor * (points_[1] - points_[0]);
    }

    std::size_t wanted_;
    std::vector<Vec3> points_;
    std::optional<Vec3> next_;
    QPointF pressed_at_;
};

}  // namespace

std::unique_ptr<Tool> makeRulerTool(const ToolContext& context) {
    return std::make_unique<MeasureTool>(context, 2);
}

std::unique_ptr<Tool> makeProtractorTool(const ToolContext& context) {
    return std::make_unique<MeasureTool>(context, 3);
}

}  // namespace jostle
