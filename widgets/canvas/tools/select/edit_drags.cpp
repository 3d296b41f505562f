#include <QPainter>

#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/stage/landing.hpp"
#include "widgets/canvas/tools/select/drag.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

class Band : public Drag {
public:
    Band(const ToolContext& context, const Picker& picker, const Pointer& press)
        : context_{context},
          picker_{picker},
          start_{context.camera.inViewPlane(press.screen, context.camera.centre())},
          before_{context.document.selection().items()},
          adds_{press.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)} {}

    Feedback move(const Pointer& pointer) override {
        band_ = QRectF{context_.camera.toScreen(start_), pointer.screen}.normalized().adjusted(0, 0, 0.5, 0.5);
        std::set<ItemId> items = picker_.within(band_);
        if (adds_) {
            items.insert(before_.begin(), before_.end());
        }
        context_.document.selection().selectItems(std::move(items));
        return {};
    }

    void finish() override {}
    void abort() override { context_.document.selection().selectItems(movable(context_.document.scene(), before_)); }
    QString hint() const override { return Tool::tr("Selects all that the rectangle touches. Esc cancels."); }

    void paint(QPainter& painter, const Theme& theme) const override {
        painter.setPen(QPen{theme.accent, 1});
        painter.setBrush(withAlpha(theme.accent, 0.1));
        painter.drawRect(QRectF{band_.toRect()}.translated(0.5, 0.5));
    }

private:
    ToolContext context_;
    Picker picker_;
    Vec3 start_;  ///< In the world, so that it stays put under a zoom.
    std::set<ItemId> before_;
    bool adds_;
    QRectF band_;
};

class HandleDrag : public Drag {
public:
    HandleDrag(const ToolContext& context, Handle handle, QPointF press)
        : document_{context.document},
          lights_{context.stage, context.document.selection().items()},
          handle_{std::move(handle)},
          to_grip_{handle_.grip - press} {}

    Feedback move(const Pointer& pointer) override {
        Feedback feedback;
        document_.previewGesture([&](Scene& scene) {
            feedback = handle_.drag(scene, {pointer.screen + to_grip_, pointer.modifiers});
            lights_.applyTo(scene);
        });
        return feedback;
    }

    void finish() override { document_.commitGesture(handle_.edit_name); }
    QString hint() const override { return handle_.hint; }

private:
    Document& document_;
    StandingLights lights_;
    Handle handle_;
    QPointF to_grip_;
};

class Move : public Drag {
public:
    Move(const ToolContext& context, const Vec3& grasped)
        : context_{context},
          chosen_{movable(context.stage.scene(), context.document.selection().items())},
          items_{withTheirSources(context.stage.scene(), chosen_)},
          shown_{context.stage, items_},
          lights_{context.stage, items_},
          load_{context.stage, items_},
          rides_{load_.isResting(context.stage, items_)},
          grasped_{grasped},
          anchor_{anchorOf(context.stage, chosen_)},
          berths_{berthsOf(context, chosen_)} {}

    Feedback move(const Pointer& pointer) override {
        const Snapped offset = offsetFor(pointer);
        context_.document.previewGesture([&](Scene& scene) {
            shown_.applyTo(scene);
            moveItems(scene, items_, tidied(offset.value));
            lights_.applyTo(scene);
        });
        return {metresText({offset.value.norm()}), offset.guides};
    }

    void finish() override {
        context_.document.commitGesture(Tool::tr("Move %1").arg(describeItems(context_.stage.scene(), chosen_)));
    }

    QString hint() const override { return Tool::tr("Shift: along one axis. Ctrl: no snapping. Esc cancels."); }

private:
    /// The places that a lone light or source snaps to.
    static std::vector<Vec2> berthsOf(const ToolContext& context, const std::set<ItemId>& items) {
        if (items.size() == 1 && context.stage.scene().find<Light>(*items.begin()) != nullptr) {
            return context.snapping.junctions();
        }
        if (items.size() == 1 && context.stage.scene().find<Source>(*items.begin()) != nullptr) {
            return context.snapping.roadEntries();
        }
        return {};
    }

    Snapped offsetFor(const Pointer& pointer) const {
        if (const std::optional<Vec2> berth = context_.snapping.nearestOf(berths_, pointer)) {
            return {atHeight(*berth, 0) - anchor_, {}};
        }
        const Vec3 wanted = context_.camera.inDragPlane(pointer.screen, grasped_) - grasped_;
        Snapped offset = context_.snapping.offset(wanted, anchor_, load_.bounds(), items_, pointer);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            int longest = 0;
            wanted.cwiseAbs().maxCoeff(&longest);
            offset = {offset.value[longest] * Vec3::Unit(longest), {}};
        }
        if (load_.isEmpty()) {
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
            return rides_ ? load_.riseToRest(offset, context_.stage, items_) : 0;
        }
        constexpr double kPull = 8;  // Pixels.
        const double rise = load_.riseToRest(offset, context_.stage, items_);
        if (std::abs(rise) * context_.camera.scale() < kPull) {
            return rise;
        }
        return context_.stage.scene().world.floor ? std::max(-load_.bounds().min().z() - offset.z(), 0.0) : 0;
    }

    ToolContext context_;
    std::set<ItemId> chosen_;
    std::set<ItemId> items_;
    ShownPlaces shown_;
    StandingLights lights_;
    Load load_;
    bool rides_;
    Vec3 grasped_;
    Vec3 anchor_;
    std::vector<Vec2> berths_;
};

}  // namespace

std::unique_ptr<Drag> beginBand(const ToolContext& context, const Picker& picker, const Pointer& press) {
    return std::make_unique<Band>(context, picker, press);
}

std::unique_ptr<Drag> beginHandleDrag(const ToolContext& context, Handle handle, QPointF press) {
    return std::make_unique<HandleDrag>(context, std::move(handle), press);
}

std::unique_ptr<Drag> beginMove(const ToolContext& context, const Vec3& grasped) {
    return std::make_unique<Move>(context, grasped);
}

}  // namespace jostle
