#include "widgets/canvas/tools/place_tool.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/canvas/paint/marks.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/view/keys.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

void PlaceTool::carry(const Scene& fragment, QPointF screen) {
    fragment_ = fragment;
    placement_.emplace(context(), fragment);
    move({screen, {}});
}

QString PlaceTool::hint() const {
    if (fragment_.ids_used == 1 && !fragment_.lights.empty()) {
        return context().snapping.junctions().empty()
                   ? tr("A light needs a junction: draw two roads that cross. Esc cancels.")
                   : tr("Put the light on a junction. Esc cancels.");
    }
    if (fragment_.ids_used == 1 && !fragment_.sources.empty()) {
        return tr("Put the source on the open end of a road. Shift places several. Esc cancels.");
    }
    return context().camera.isLevel()
               ? tr("Click or Enter places it. Shift places several, Ctrl leaves it in the air, [ and ] turn it.")
               : tr("Click or Enter places it. Shift places several, the arrow keys move it, [ and ] turn it.");
}

void PlaceTool::press(const Pointer& pointer) {
    move(pointer);
    finish();
}

void PlaceTool::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (placement_) {
        Placement::Result placed = placement_->at(pointer);
        guides_ = std::move(placed.guides);
        preview_.show(std::make_shared<const Scene>(std::move(placed.fragment)), nullptr);
    }
}

bool PlaceTool::keyPress(const QKeyEvent& event) {
    if (!placement_) {
        return false;
    }
    const Camera& camera = context().camera;
    if (const std::optional<Vec3> direction = arrowDirection(event, camera)) {
        pointer_.screen += camera.toScreenOffset(*direction * keyStep(event, camera));
    } else if (event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight) {
        placement_->turn(event.key() == Qt::Key_BracketLeft ? kKeyTurn : -kKeyTurn);
    } else {
        pointer_.modifiers.setFlag(Qt::ShiftModifier, event.modifiers().testFlag(Qt::ShiftModifier));
        return false;
    }
    move({pointer_.screen, {}});
    return true;
}

void PlaceTool::finish() {
    if (!placement_) {
        return;
    }
    addToDocument(context().document, preview_.scene(), tr("Add %1"));
    if (placement_ && pointer_.modifiers.testFlag(Qt::ShiftModifier)) {
        placement_->rename();
        move(pointer_);
    } else {
        placement_.reset();
    }
}

void PlaceTool::paint(QPainter& painter) const {
    if (!placement_) {
        return;
    }
    const Camera& camera = context().camera;
    const Theme& theme = context().theme();
    painter.setPen(QPen{theme.success, 2, Qt::DotLine});
    painter.setBrush(withAlpha(theme.success, 0.2));
    for (const Vec2& berth : placement_->berths()) {
        painter.drawEllipse(camera.floorToScreen(berth), kBadgeRadius + 2, kBadgeRadius + 2);
    }
    const std::set<ItemId> nothing;
    const PaintContext preview{camera, preview_, theme, nothing, std::nullopt};
    Layers layers;
    layers.set(Layer::Shadows, false);
    painter.setOpacity(0.7);
    scene_painter_.paintRoads(painter, preview);
    scene_painter_.paintThings(painter, preview, layers, Finish::Quick);
    painter.setOpacity(1);
    paintOutlines(painter, preview, idsOf(preview_.scene()), std::nullopt, theme.hover);
    paintGuides(painter, camera, theme, guides_);
}

}  // namespace jostle
