#include "widgets/canvas/creatures/creature_tool.hpp"

#include <QPainter>

#include "core/creatures/skeleton.hpp"
#include "core/geometry/polyline.hpp"
#include "core/scene/creature_editing.hpp"
#include "widgets/canvas/items/creature_item.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

std::optional<NodeState> CreatureTool::origin() const {
    const CreaturePose* pose = origin_ ? creaturePose(context().canvas, origin_->item) : nullptr;
    if (pose == nullptr || origin_->part >= pose->nodes.size()) {
        return std::nullopt;
    }
    return pose->nodes[origin_->part];
}

void CreatureTool::setOrigin(const Participant& node) {
    context().playback.pause();
    context().document.selection().selectPart(node);
    origin_ = node;
}

std::optional<NodeState> CreatureTool::hovered() const {
    if (!pointer_) {
        return std::nullopt;
    }
    constexpr double kPickRadius = 6;  // Pixels, for even the smallest node.
    std::optional<NodeState> nearest;
    for (const CreatureItem* creature : context().canvas.itemsOf<CreatureItem>()) {
        for (const NodeState& node : creature->pose().nodes) {
            if (pixelsTo(node) <= std::max(context().camera.scale() * node.radius, kPickRadius) &&
                !creature->pose().authored->locked && (!nearest || pixelsTo(node) < pixelsTo(*nearest))) {
                nearest = node;
            }
        }
    }
    return nearest;
}

double CreatureTool::pixelsTo(const NodeState& node) const {
    return lengthOf(context().camera.toScreen(atHeight(node.position, node.radius)) - pointer_->screen);
}

std::optional<Vec2> CreatureTool::aim() const {
    const std::optional<Vec2> place = pointer_ ? context().camera.inPlanAt(pointer_->screen) : std::nullopt;
    return place ? std::optional{Vec2{toPixel(place->x()), toPixel(place->y())}} : std::nullopt;
}

double CreatureTool::toPixel(double metres) const {
    return roundedTo(metres, roundStepAbove(0.4 / context().camera.scale()));
}

Creature& CreatureTool::bringHere(Scene& scene, const NodeState& node) const {
    Creature& creature = *scene.find<Creature>(node.creature);
    creature = expanded(creature);
    const Vec2 drawn = creature.nodes[node.index].position;
    if (drawn != node.position) {
        const double turn =
            angleBetween(spineDirectionAt(creature, node.index), shownSpineDirection(context().canvas, node));
        moveCreature(creature, turn, node.position - turned(drawn, directionOf(turn)));
    }
    return creature;
}

Participant CreatureTool::link(const NodeState& from, const NodeState& to) {
    Participant linked = Participant::node(from.creature, to.index);
    const bool joins = from.creature != to.creature;
    context().document.edit(joins ? tr("Join creatures") : tr("Link nodes"), [&](Scene& scene) {
        Creature& creature = bringHere(scene, from);
        if (joins) {
            linked.part += absorb(creature, bringHere(scene, to));
        }
        setLinked(creature, from.index, linked.part, true);
        std::erase_if(scene.creatures, [&](const Creature& each) { return joins && each.id == to.creature; });
    });
    return linked;
}

void CreatureTool::paintRing(QPainter& painter, const Vec2& centre, double radius) const {
    const Camera& camera = context().camera;
    const double pixels = std::max(camera.scale() * radius, 3.0);
    painter.setPen(QPen{context().canvas.theme().accent, 1.5});
    painter.setBrush(withAlpha(context().canvas.theme().accent, 0.18));
    painter.drawEllipse(camera.toScreen(atHeight(centre, radius)), pixels, pixels);
}

void CreatureTool::paintRod(QPainter& painter, const Vec2& from, const Vec2& to) const {
    painter.setPen(QPen{context().canvas.theme().accent, 1.5});
    painter.drawLine(context().camera.floorToScreen(from), context().camera.floorToScreen(to));
}

void CreatureTool::paintPicks(QPainter& painter) const {
    for (const std::optional<NodeState>& node : {origin(), hovered()}) {
        if (node) {
            paintRing(painter, node->position, node->radius);
        }
    }
}

Vec2 shownSpineDirection(const CanvasScene& canvas, const NodeState& node) {
    const CreaturePose& pose = *creaturePose(canvas, node.creature);
    Creature shown = pose.plan;
    for (const NodeState& state : pose.nodes) {
        shown.nodes[state.index].position = state.position;
    }
    return spineDirectionAt(shown, node.index);
}

}  // namespace jostle
