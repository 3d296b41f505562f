// The tools that give a joint or a force from the palette its bodies.

#include <QKeyEvent>
#include <QPainter>

#include "core/scene/attachments.hpp"
#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/force_item.hpp"
#include "widgets/canvas/items/joint_item.hpp"
#include "widgets/canvas/joints/holds.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/canvas/view/keys.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Carries an item until it is attached, or with Shift until Escape. It remembers where the user began as a point on a
/// body, since a run may move that.
class AttachTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(AttachTool)

public:
    AttachTool(const ToolContext& context, QPointF screen) : Tool{context}, pointer_{screen, {}} {}

    bool needsFloor() const override { return false; }
    bool isBusy() const override { return carries_; }
    void abort() override { carries_ = false; }
    void move(const Pointer& pointer) override { pointer_ = pointer; }

    /// Enter is a click.
    void finish() override {
        press(pointer_);
        release(pointer_);
    }

    bool keyPress(const QKeyEvent& event) override {
        const Camera& camera = context().camera;
        const std::optional<Vec3> direction = arrowDirection(event, camera);
        if (direction) {
            pointer_.screen += camera.toScreenOffset(*direction * keyStep(event, camera));
        }
        return direction.has_value();
    }

protected:
    const Pointer& pointer() const { return pointer_; }
    PaintContext paintContext() const { return {context().camera, context().canvas, context().canvas.theme()}; }

    /// Where that hold is now. Nothing if its body is gone.
    std::optional<Foothold> followed(std::optional<Foothold> hold) const {
        if (!hold || !hold->name) {
            return hold;
        }
        const auto* body = context().canvas.find<BodyItem>(hold->body);
        const auto* current = context().document.scene().find<Body>(hold->body);
        if (body == nullptr || current == nullptr) {
            return std::nullopt;
        }
        hold->name = current->name;
        hold->point = body->pose().toWorld(hold->local);
        return hold;
    }

    template <class Kind>
    void add(Kind item) {
        Document& document = context().document;
        ItemId added{};
        item.name = uniqueName(document.scene(), item.name);
        document.edit(tr("Add %1").arg(QString::fromStdString(item.name)),
                      [&](Scene& scene) { added = scene.add(item).id; });
        document.selection().selectItems({added});
        carries_ = pointer_.modifiers.testFlag(Qt::ShiftModifier);
    }

    /// Lights up what would be taken hold of, and shows the joint as it would be.
    void paintAim(QPainter& painter, const std::set<ItemId>& items, const std::optional<Joint>& joint) const {
        context().canvas.paintOutlines(painter, items, std::nullopt, context().canvas.theme().hover);
        if (const std::optional<JointGlyph> glyph = joint ? glyphOf(*joint, context().canvas) : std::nullopt) {
            paintJoint(painter, paintContext(), *glyph);
        }
    }

    void paintHold(QPainter& painter, const Foothold& hold) const {
        paintGuides(painter, context().camera, context().canvas.theme(), hold.guides());
        setInk(painter, Qt::NoPen, context().canvas.theme().accent);
        painter.drawEllipse(context().camera.toScreen(hold.point), 2.5, 2.5);
    }

private:
    Pointer pointer_;
    bool carries_{true};
};

/// One click puts a pin through the bodies under it.
class PinTool final : public AttachTool {
    Q_DECLARE_TR_FUNCTIONS(PinTool)

public:
    PinTool(const ToolContext& context, QPointF screen, Joint model)
        : AttachTool{context, screen}, model_{std::move(model)} {}

    QString hint() const override {
        return tr(
            "Click where two bodies overlap to join them, or on one to pin it to the world. Shift places several.");
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (const Aim aim = aimNow(); aim.joint) {
            add(*aim.joint);
        }
    }

    void paint(QPainter& painter) const override {
        const Aim aim = aimNow();
        paintAim(painter, aim.bodies, aim.joint);
        paintHold(painter, aim.hold);
    }

private:
    struct Aim {
        Foothold hold;
        std::set<ItemId> bodies;
        std::optional<Joint> joint;
    };

    Aim aimNow() const {
        Aim aim{footholdAt(pointer(), ItemId::None, std::nullopt, context())};
        if (!aim.hold.name) {
            return aim;
        }
        const BodyItem* first = context().canvas.find<BodyItem>(aim.hold.body);
        std::vector<const BodyItem*> others = bodiesAt(context(), context().camera.toScreen(aim.hold.point));
        std::erase(others, first);
        const BodyItem* second = others.empty() ? nullptr : others.front();
        // The first body is the one that is thought to move: the wheel and not the cart.
        const auto bulk = [](const BodyItem* body) {
            return std::pair{!body->isDynamic(), body->localBounds().sizes().maxCoeff()};
        };
        if (second != nullptr && bulk(second) < bulk(first)) {
            std::swap(first, second);
        }
        const Foothold hold = footholdOn(*first, aim.hold.point, context());
        Joint& joint = aim.joint.emplace(model_);
        joint.a = hold.name.value_or("");
        joint.position = hold.local;
        aim.bodies = {first->id()};
        if (second != nullptr) {
            joint.b = footholdOn(*second, aim.hold.point, context()).name;
            aim.bodies.insert(second->id());
        }
        if (hasAxis(joint.type)) {
            joint.axis = tidied(first->pose().directionToLocal(axis()));
        }
        return aim;
    }

    /// A hinge's is the line of sight, unless a flat scene would jam it. A slider's runs across the screen.
    Vec3 axis() const {
        if (model_.type == JointType::Slider) {
            return workingRight(context().canvas);
        }
        const Vec3& eye = context().camera.towardsViewer();
        const std::optional<Plane> plane = context().canvas.scene().world.plane;
        return plane ? Vec3{std::copysign(1.0, normalOf(*plane).dot(eye)) * normalOf(*plane)} : eye;
    }

    Joint model_;
};

/// A drag, or a click on each end, makes a rod, a rope, a spring or a pulley.
class TieTool final : public AttachTool {
    Q_DECLARE_TR_FUNCTIONS(TieTool)

public:
    TieTool(const ToolContext& context, QPointF screen, Joint model)
        : AttachTool{context, screen}, model_{std::move(model)} {}

    QString hint() const override {
        if (!start_) {
            return tr("Drag from one body to another, or to empty space. Shift places several.");
        }
        return start_->name ? tr("Now the other end: on another body, or in empty space to hold on to the world.")
                            : tr("Now the other end, on a body.");
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (!followed(start_)) {
            start_ = footholdAt(pointer, ItemId::None, std::nullopt, context());
            started_ = pointer;
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (std::optional<Joint> joint = jointNow()) {
            start_.reset();
            add(std::move(*joint));
        }
    }

    void paint(QPainter& painter) const override {
        const std::optional<Foothold> start = followed(start_);
        const Foothold end = endNow();
        const std::optional<Joint> joint = jointNow();
        paintAim(painter, end.name ? std::set{end.body} : std::set<ItemId>{}, joint);
        if (start && !joint) {
            painter.setPen(roundPen(context().canvas.theme().muted_text, 1.4, Qt::DashLine));
            painter.drawLine(context().camera.toScreen(start->point), context().camera.toScreen(end.point));
        } else if (start && model_.type != JointType::Pulley) {
            paintLabel(painter, context().canvas, pointer().screen + QPointF{16, 38},
                       metresText({(end.point - start->point).norm()}));
        }
        paintHold(painter, end);
    }

private:
    Foothold endNow() const {
        const std::optional<Foothold> start = followed(start_);
        return start ? footholdAt(pointer(), start->body, start->point, context())
                     : footholdAt(pointer(), ItemId::None, std::nullopt, context());
    }

    std::optional<Joint> jointNow() const {
        std::optional<Foothold> first = followed(start_);
        if (!first || lengthOf(pointer().screen - started_.screen) < kDragDistance) {
            return std::nullopt;
        }
        Foothold second = endNow();
        if (!first->name) {
            // Only now is it known how far away the point in empty space is meant.
            const Pointer there{context().camera.toScreen(first->point), started_.modifiers};
            first->point = first->local = pointInSpace(there, second.point, second.point, context());
            std::swap(*first, second);
        }
        if (!first->name || (first->point - second.point).isZero(1e-6)) {
            return std::nullopt;
        }
        Joint joint = model_;
        joint.a = *first->name;
        joint.b = second.name;
        joint.point_a = first->local;
        joint.point_b = second.local;
        if (joint.type == JointType::Pulley) {
            hangWheels(joint, first->point, second.point);
        }
        return joint;
    }

    /// At one height, straight above the ends.
    void hangWheels(Joint& joint, const Vec3& first, const Vec3& second) const {
        constexpr double kRise = 110;  // Pixels.
        const int up =
            workingNormal(context().canvas) == Vec3::UnitZ() && context().canvas.scene().world.plane == Plane::Xy ? 1
                                                                                                                  : 2;
        const double scale = context().camera.scale();
        joint.over_a = tidied(first);
        joint.over_b = tidied(second);
        joint.over_a[up] = joint.over_b[up] =
            roundedTo(std::max(first[up], second[up]) + kRise / scale, gridStep(scale));
    }

    Joint model_;
    std::optional<Foothold> start_;
    Pointer started_;
};

/// A drag from one hinge or slider to another, or a click on each.
class GearTool final : public AttachTool {
    Q_DECLARE_TR_FUNCTIONS(GearTool)

public:
    GearTool(const ToolContext& context, QPointF screen, Joint model)
        : AttachTool{context, screen}, model_{std::move(model)} {}

    QString hint() const override {
        return first_ == ItemId::None ? tr("Drag from one hinge or slider to another to couple them.")
                                      : tr("Now the other hinge or slider.");
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (context().document.scene().find<Joint>(first_) == nullptr) {
            first_ = aimed();
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (std::optional<Joint> gear = gearNow()) {
            first_ = ItemId::None;
            add(std::move(*gear));
        }
    }

    void paint(QPainter& painter) const override {
        std::vector<Guide> rings;
        for (const JointItem* item : context().canvas.itemsOf<JointItem>()) {
            if (const Vec3& pin = item->glyph().points.front(); hasAxis(item->joint().type)) {
                rings.push_back({pin, pin});
                if (item->id() == first_ && !gearNow()) {
                    rings.push_back({pin, context().camera.inViewPlane(pointer().screen, pin)});
                }
            }
        }
        paintGuides(painter, context().camera, context().canvas.theme(), rings);
        paintAim(painter, {}, gearNow());
    }

private:
    /// The nearest hinge or slider but the first, if it is within reach.
    ItemId aimed() const {
        double least = 24;  // Pixels.
        ItemId nearest = ItemId::None;
        for (const JointItem* item : context().canvas.itemsOf<JointItem>()) {
            const double distance =
                lengthOf(context().camera.toScreen(item->glyph().points.front()) - pointer().screen);
            if (hasAxis(item->joint().type) && item->id() != first_ && distance < least) {
                least = distance;
                nearest = item->id();
            }
        }
        return nearest;
    }

    std::optional<Joint> gearNow() const {
        const auto* first = context().document.scene().find<Joint>(first_);
        const auto* second = context().document.scene().find<Joint>(aimed());
        if (first == nullptr || second == nullptr) {
            return std::nullopt;
        }
        Joint gear = model_;
        gear.a = first->name;
        gear.b = second->name;
        return gear;
    }

    Joint model_;
    ItemId first_{ItemId::None};
};

/// A drag from a body draws the arrow. A click gives it the model's force, to the right.
class ForceTool final : public AttachTool {
    Q_DECLARE_TR_FUNCTIONS(ForceTool)

public:
    ForceTool(const ToolContext& context, QPointF screen, Force model)
        : AttachTool{context, screen}, model_{std::move(model)} {}

    QString hint() const override { return tr("Click a body to push it, or drag the arrow out of it."); }

    void press(const Pointer& pointer) override {
        move(pointer);
        start_ = footholdAt(pointer, ItemId::None, std::nullopt, context());
        pressed_at_ = pointer.screen;
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (const std::optional<Foothold> hold = followed(start_); hold && hold->name) {
            Force force = model_;
            actAt(force, *hold, context().canvas);
            force.force = forceAt(hold->point);
            add(std::move(force));
        }
        start_.reset();
    }

    void paint(QPainter& painter) const override {
        const Foothold hold = followed(start_).value_or(footholdAt(pointer(), ItemId::None, std::nullopt, context()));
        if (hold.name) {
            paintAim(painter, {hold.body}, std::nullopt);
            paintForce(painter, paintContext(), hold.point, forceAt(hold.point));
        }
        paintHold(painter, hold);
    }

private:
    Vec3 forceAt(const Vec3& point) const {
        return start_ && lengthOf(pointer().screen - pressed_at_) >= kDragDistance
                   ? forceTowards(pointer(), point, context())
                   : Vec3{tidied(model_.force.norm() * workingRight(context().canvas))};
    }

    Force model_;
    std::optional<Foothold> start_;
    QPointF pressed_at_;
};

}  // namespace

std::unique_ptr<Tool> makeAttachTool(const ToolContext& context, const Scene& fragment, QPointF screen) {
    if (const Force* force = looseForceIn(fragment)) {
        return std::make_unique<ForceTool>(context, screen, *force);
    }
    const Joint* joint = looseJointIn(fragment);
    if (joint == nullptr) {
        return nullptr;
    }
    if (isPin(joint->type)) {
        return std::make_unique<PinTool>(context, screen, *joint);
    }
    if (isTie(joint->type)) {
        return std::make_unique<TieTool>(context, screen, *joint);
    }
    return std::make_unique<GearTool>(context, screen, *joint);
}

}  // namespace jostle
