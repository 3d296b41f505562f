#include "widgets/canvas/tools/select/select_tool.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/canvas/paint/marks.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels that the pointer must go before a press is a drag and no click.
constexpr double kDragDistance = 4;

/// One that stands on its item, where a click goes through to what is under it.
bool isSmall(HandleLook look) {
    return look == HandleLook::Size || look == HandleLook::Point || look == HandleLook::NewPoint;
}

bool isNearPlaygroundEdge(QPointF screen, const Scene& scene, const Camera& camera) {
    constexpr double kNear = 30;  // Pixels.
    if (!scene.world.playground || camera.isLevel()) {
        return scene.world.playground.has_value();
    }
    const Vec2 point = *camera.inPlanAt(screen);
    const double beyond =
        (point - scene.world.playground->max).cwiseMax(scene.world.playground->min - point).maxCoeff();
    return std::abs(beyond) * camera.scale() < kNear;
}

bool extendsSelection(const Pointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

}  // namespace

SelectTool::SelectTool(const ToolContext& context, const Layers& layers)
    : Tool{context}, picker_{context.stage, context.camera, layers} {
    connect(&context.document.selection(), &Selection::changed, this, [this] { edits_hull_points_ = false; });
}

ToolLabel SelectTool::label() const {
    return {QStringLiteral("tool_select"), tr("Select"), QStringLiteral("select"), Qt::Key_V};
}

QString SelectTool::hint() const {
    if (drag_) {
        return drag_->hint();
    }
    if (pointer_ && hovered_handle_) {
        return hovered_handle_->hint;
    }
    if (pointer_ && hovers_contact_) {
        return tr("Click to chart this contact, and again for what lies under it.");
    }
    if (edits_hull_points_) {
        return tr("Drag the hull's points. Esc ends this.");
    }
    if (context().playback.isPlaying()) {
        return context().stage.scene().roads.empty()
                   ? tr("Drag a body or a creature to grab and throw it. Click a contact to chart it.")
                   : tr("Drag a body or a creature to throw it. An arrow key sends a car that way, and R any way.");
    }
    if (hasHull()) {
        return tr("Drag to move, or nudge with the arrow keys. Double-click to edit the hull's points.");
    }
    if (!context().document.selection().items().empty()) {
        return tr("Drag to move, or nudge with the arrow keys. Shift-click selects more, Alt-click what lies beneath.");
    }
    return tr("Click or drag to select. The wheel zooms, the right button pans, and with Shift it turns the view.");
}

Qt::CursorShape SelectTool::cursor() const {
    if (drag_) {
        return pressed_->handle || !pressed_->picks.empty() ? Qt::ClosedHandCursor : Qt::ArrowCursor;
    }
    if (hovered_handle_) {
        return Qt::OpenHandCursor;
    }
    return hovers_contact_ ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void SelectTool::press(const Pointer& pointer) {
    pointer_ = pointer.screen;
    pressed_ = Press{pointer, picker_.at(pointer.screen), handleAt(pointer.screen)};
}

void SelectTool::move(const Pointer& pointer) {
    pointer_ = pointer.screen;
    if (!pressed_) {
        hover();
        return;
    }
    if (!drag_ && lengthOf(pointer.screen - pressed_->pointer.screen) >= kDragDistance) {
        drag_ = beginDrag(*pressed_);
    }
    if (drag_) {
        feedback_ = drag_->move(pointer);
    }
}

void SelectTool::release(const Pointer& /*pointer*/) {
    const std::optional<Press> press = std::exchange(pressed_, std::nullopt);
    if (const std::unique_ptr<Drag> drag = std::move(drag_)) {
        drag->finish();
    } else if (press) {
        click(*press);
    }
    hover();
}

void SelectTool::doubleClick(const Pointer& pointer) {
    pointer_ = pointer.screen;
    const std::vector<Pick> picks = picker_.at(pointer.screen);
    if (const std::function<void()> remove = pointRemoval()) {
        remove();
    } else if (hasHull() && !picks.empty() && context().document.selection().items().contains(picks.front().item)) {
        edits_hull_points_ = !edits_hull_points_;
    } else {
        press(pointer);
    }
}

bool SelectTool::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape || isBusy()) {
        return false;
    }
    if (!std::exchange(edits_hull_points_, false)) {
        context().document.selection().clear();
    }
    return true;
}

void SelectTool::abort() {
    pressed_.reset();
    hovered_handle_.reset();
    if (const std::unique_ptr<Drag> drag = std::move(drag_)) {
        drag->abort();
    }
}

Handles SelectTool::handles() const {
    return handlesOf(context(), edits_hull_points_ && hasHull());
}

std::optional<Handle> SelectTool::handleAt(QPointF screen) const {
    std::optional<Handle> nearest;
    for (Handle& handle : handles()) {
        const double distance = lengthOf(handle.at - screen);
        if (distance <= (isSmall(handle.look) ? 6.5 : 11) && (!nearest || distance <= lengthOf(nearest->at - screen))) {
            nearest = std::move(handle);
        }
    }
    return nearest;
}

std::unique_ptr<Drag> SelectTool::beginDrag(const Press& press) {
    Selection& selection = context().document.selection();
    if (press.handle && press.handle->drag) {
        return beginHandleDrag(context(), *press.handle, press.pointer.screen);
    }
    if (press.handle) {
        const Vec3 middle = boundsOf(context().stage, selection.items()).center();
        return beginMove(context(), context().camera.inDragPlane(press.pointer.screen, middle));
    }
    if (press.picks.empty() || press.picks.front().item == ItemId::None) {
        return beginBand(context(), picker_, press.pointer);
    }
    // With Alt, the hand reaches through to what is selected.
    const auto beneath =
        std::ranges::find_if(press.picks, [&](const Pick& pick) { return selection.items().contains(pick.item); });
    const bool reaches = press.pointer.modifiers.testFlag(Qt::AltModifier) && beneath != press.picks.end();
    const Pick& pick = reaches ? *beneath : press.picks.front();
    if (!selection.items().contains(pick.item)) {
        selection.selectItems({pick.item});
    }
    std::unique_ptr<Drag> grab =
        context().playback.isPlaying() ? beginGrab(context(), pick, press.pointer.screen) : nullptr;
    return grab ? std::move(grab) : beginMove(context(), pick.point);
}

void SelectTool::click(const Press& press) {
    Selection& selection = context().document.selection();
    const ContactRecord* contact = extendsSelection(press.pointer) ? nullptr : picker_.contactAt(press.pointer.screen);
    if (contact != nullptr && (!selection.contact() || selection.contact()->id != contact->id)) {
        selection.selectContact({contact->id, contact->a, contact->b});
        return;
    }
    if (press.picks.empty()) {
        if (!press.handle && contact == nullptr && !extendsSelection(press.pointer)) {
            selection.clear();
        }
        return;
    }
    auto pick = press.picks.begin();
    if (press.pointer.modifiers.testFlag(Qt::AltModifier)) {
        pick = std::ranges::find_if(press.picks, [&](const Pick& one) { return selection.items().contains(one.item); });
        pick = pick == press.picks.end() || pick + 1 == press.picks.end() ? press.picks.begin() : pick + 1;
    }
    if (extendsSelection(press.pointer) && pick->item != ItemId::None) {
        std::set<ItemId> items = selection.items();
        if (items.erase(pick->item) == 0) {
            items.insert(pick->item);
        }
        selection.selectItems(std::move(items));
    } else if (!press.handle || isSmall(press.handle->look)) {
        select(*pick);
    }
}

void SelectTool::select(const Pick& pick) {
    Selection& selection = context().document.selection();
    // The first click on a creature takes the whole of it, and the next a node.
    if (pick.part && (pick.item == ItemId::None || selection.items() == std::set{pick.item})) {
        selection.selectPart(*pick.part);
    } else {
        selection.selectItems({pick.item});
    }
}

void SelectTool::selectForMenu(QPointF screen) {
    Selection& selection = context().document.selection();
    pointer_ = screen;
    const std::vector<Pick> picks = picker_.at(screen);
    if (handleAt(screen)) {
        return;
    }
    if (picks.empty()) {
        selection.clear();
    } else if (!selection.items().contains(picks.front().item)) {
        select(picks.front());
    }
}

std::function<void()> SelectTool::pointRemoval() const {
    const std::optional<Handle> handle = pointer_ ? handleAt(*pointer_) : std::nullopt;
    if (!handle || !handle->remove) {
        return {};
    }
    return [&document = context().document, remove = handle->remove] { document.edit(tr("Delete a point"), remove); };
}

bool SelectTool::hasHull() const {
    const std::set<ItemId>& items = context().document.selection().items();
    const Body* body = items.size() == 1 ? context().stage.scene().find<Body>(*items.begin()) : nullptr;
    return body != nullptr && std::holds_alternative<HullShape>(body->shape);
}

void SelectTool::hover() {
    if (!pointer_) {
        return;
    }
    const std::vector<Pick> picks = picker_.at(*pointer_);
    hovered_handle_ = handleAt(*pointer_);
    hovers_contact_ = picker_.contactAt(*pointer_) != nullptr;
    hovered_ = picks.empty() || hovered_handle_ || hovers_contact_ ? std::nullopt : std::optional{picks.front()};
}

void SelectTool::paint(QPainter& painter) const {
    const Theme& theme = context().theme();
    if (drag_) {
        drag_->paint(painter, theme);
        paintGuides(painter, context().camera, theme, feedback_.guides);
        if (pointer_ && !feedback_.readout.isEmpty()) {
            paintTag(painter, theme, *pointer_ + QPointF{16, 38}, feedback_.readout);
        }
        return;
    }
    paintHover(painter, theme);
    // With nothing selected the handles are the playground's, which keep out of the picture until they are wanted.
    if (context().document.selection().items().empty() &&
        !(pointer_ && isNearPlaygroundEdge(*pointer_, context().stage.scene(), context().camera))) {
        return;
    }
    for (const Handle& handle : handles()) {
        paintHandle(painter, theme, handle, pointer_ && hovered_handle_ && hovered_handle_->at == handle.at);
    }
}

void SelectTool::paintHover(QPainter& painter, const Theme& theme) const {
    const Selection& selection = context().document.selection();
    if (!pointer_ || !hovered_ || selection.items().contains(hovered_->item)) {
        return;
    }
    const PaintContext paint_context{context().camera, context().stage, theme, selection.items(), selection.part()};
    paintOutlines(painter, paint_context, {hovered_->item},
                  hovered_->item == ItemId::None ? hovered_->part : std::nullopt, theme.hover);
}

}  // namespace jostle
