#include <QPainter>

#include "widgets/canvas/scene/landing.hpp"
#include "widgets/canvas/tools/select/drag.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

class RubberBand : public Drag {
public:
    RubberBand(const ToolContext& context, const Pointer& press)
        : context_{context},
          start_{context.camera.inViewPlane(press.screen, context.camera.centre())},
          before_{context.document.selection().items()},
          adds_{press.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)} {
        if (!adds_) {
            context.document.selection().clear();
        }
    }

    Feedback move(const Pointer& pointer) override {
        band_ = QRectF{context_.camera.toScreen(start_), pointer.screen}.normalized().adjusted(0, 0, 0.5, 0.5);
        context_.canvas.selectArea(band_, adds_ ? before_ : std::set<ItemId>{});
        return {};
    }

    void abort() override { context_.document.selection().selectItems(movable(context_.document.scene(), before_)); }
    QString hint() const override { return Tool::tr("Selects all that the rectangle touches. Esc cancels."); }

    void paint(QPainter& painter, const Theme& theme) const override {
        painter.setPen(QPen{theme.accent, 1});
        painter.setBrush(withAlpha(theme.accent, 0.1));
        painter.drawRect(QRectF{band_.toRect()}.translated(0.5, 0.5));
    }

private:
    ToolContext context_;
    Vec3 start_;  ///< In the world, so that it stays put under a zoom.
    std::set<ItemId> before_;
    bool adds_;
    QRectF band_;
};

class HandleDrag : public Drag {
public:
    HandleDrag(const ToolContext& context, Handle handle, QPointF press)
        : document_{context.document},
          edit_{context.canvas, movable(context.document.scene(), context.document.selection().items())},
          handle_{std::move(handle)},
          to_grip_{handle_.at - handle_.stand_off - press} {}

    Feedback move(const Pointer& pointer) override {
        Feedback feedback;
        document_.previewGesture([&](Scene& scene) {
            edit_.apply(scene, [&] { feedback = handle_.drag(scene, {pointer.screen + to_grip_, pointer.modifiers}); });
        });
        return feedback;
    }

    void finish() override { document_.commitGesture(handle_.edit_name); }
    QString hint() const override { return handle_.hint; }

private:
    Document& document_;
    ItemEdit edit_;
    Handle handle_;
    QPointF to_grip_;
};

class Move : public Drag {
public:
    Move(const ToolContext& context, const Vec3& grasped)
        : context_{context},
          chosen_{movable(context.canvas.scene(), context.document.selection().items())},
          items_{withTheirSources(context.canvas.scene(), chosen_)},
          edit_{context.canvas, items_},
          bodies_{context.canvas, items_},
          rides_{bodies_.isResting(context.canvas, items_)},
          grasped_{grasped},
          anchor_{anchorOf(context.canvas, chosen_)} {
        if (const SceneItem* only = context.canvas.findOnly(chosen_)) {
            targets_ = only->snapTargets(context.canvas);
        }
    }

    Feedback move(const Pointer& pointer) override {
        const Snapped offset = offsetFor(pointer);
        context_.document.previewGesture(
            [&](Scene& scene) { edit_.apply(scene, [&] { moveItems(scene, items_, tidied(offset.value)); }); });
        return {metresText({offset.value.norm()}), offset.guides};
    }

    void finish() override {
        context_.document.commitGesture(Tool::tr("Move %1").arg(describeItems(context_.canvas.scene(), chosen_)));
    }

    QString hint() const override { return Tool::tr("Shift: along one axis. Ctrl: no snapping. Esc cancels."); }

private:
    Snapped offsetFor(const Pointer& pointer) const {
        if (const std::optional<Vec2> target = context_.snapping.nearestOf(targets_, pointer)) {
            return {atHeight(*target, 0) - anchor_, {}};
        }
        const Vec3 wanted = context_.camera.inDragPlane(pointer.screen, grasped_) - grasped_;
        Snapped offset = context_.snapping.offset(wanted, anchor_, bodies_.bounds(), items_, pointer);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            int longest = 0;
            wanted.cwiseAbs().maxCoeff(&longest);
            offset = {offset.value[longest] * Vec3::Unit(longest), {}};
        }
        if (bodies_.isEmpty()) {
            offset.value.z() = 0;
        } else if (context_.snapping.toObjects(pointer)) {
            offset.value.z() += riseFrom(offset.value);
        }
        return offset;
    }

    /// Seen from above, what rested on something goes on doing so. Seen from the side, it stays out of the floor, and
    /// settles on what is just beneath it.
    double riseFrom(const Vec3& offset) const {
        if (!context_.camera.isLevel()) {
            return rides_ ? bodies_.riseToRest(offset, context_.canvas, items_) : 0;
        }
        return bodies_.riseToSettle(offset, context_.canvas, items_);
    }

    ToolContext context_;
    std::set<ItemId> chosen_;
    std::set<ItemId> items_;
    ItemEdit edit_;
    BodyGroup bodies_;
    bool rides_;
    Vec3 grasped_;
    Vec3 anchor_;
    std::vector<Vec2> targets_;
};

}  // namespace

std::unique_ptr<Drag> beginRubberBand(const ToolContext& context, const Pointer& press) {
    return std::make_unique<RubberBand>(context, press);
}

std::unique_ptr<Drag> beginHandleDrag(const ToolContext& context, Handle handle, QPointF press) {
    return std::make_unique<HandleDrag>(context, std::move(handle), press);
}

std::unique_ptr<Drag> beginMove(const ToolContext& context, const Vec3& grasped) {
    return std::make_unique<Move>(context, grasped);
}

}  // namespace jostle
