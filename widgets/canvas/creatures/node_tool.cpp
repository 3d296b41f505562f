#include "widgets/canvas/creatures/node_tool.hpp"

#include "core/scene/creature_editing.hpp"
#include "core/scene/item_names.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels. A shorter drag is a click.
constexpr double kLeastDrag = 4;
/// With these, a chain walks like an animal at once, instead of flailing like a rope.
constexpr double kGrip = 20;
constexpr double kMaxBend = kPi / 6;

}  // namespace

ToolLabel NodeTool::label() const {
    return {"tool_node", tr("Draw Creatures"), "node", Qt::Key_N};
}

QString NodeTool::hint() const {
    if (!origin()) {
        return tr(
            "Click the floor for a new creature's head, or click a node to build on from it. Drag to set the size.");
    }
    return tr(
        "Click for the next node, or drag to set its size. Click another node to link to it. Enter ends the chain.");
}

void NodeTool::press(const Pointer& pointer) {
    move(pointer);
    const std::optional<NodeState> from = origin();
    const std::optional<NodeState> picked = hovered();
    // A body's nodes overlap, so while a chain grows, only a click near a node's middle means that node.
    const double pixels =
        picked ? QLineF{context().camera.toScreen(atHeight(picked->position, picked->radius)), pointer.screen}.length()
               : 0;
    const bool on_node =
        picked && (!from || pixels <= std::max(context().camera.scale() * picked->radius / 2, kLeastDrag));
    if (!on_node) {
        pressed_at_ = aim();
    } else if (!from) {
        setOrigin(participantOf(*picked));
    } else {
        if (*from != *picked) {
            link(*from, *picked);
        }
        finish();
    }
}

void NodeTool::release(const Pointer& pointer) {
    move(pointer);
    if (pressed_at_) {
        const Vec2 position = *pressed_at_;
        const double size = radius();
        pressed_at_.reset();
        place(position, size);
    }
}

void NodeTool::abort() {
    pressed_at_.reset();
    CreatureTool::abort();
}

double NodeTool::radius() const {
    const double dragged = pressed_at_ && aim() ? (*aim() - *pressed_at_).norm() : 0;
    if (dragged * context().camera.scale() >= kLeastDrag) {
        return toPixel(dragged);
    }
    return origin() ? origin()->radius : Node{}.radius;
}

void NodeTool::place(const Vec2& position, double radius) {
    const std::optional<NodeState> from = origin();
    Participant added;
    context().document.edit(from ? tr("Add node") : tr("Add creature"), [&](Scene& scene) {
        Node node{.name = "node1", .position = position, .radius = radius, .grip = kGrip, .max_bend = kMaxBend};
        if (from) {
            Creature& creature = bringHere(scene, *from);
            node.type = from->type == NodeType::Limb ? NodeType::Limb : NodeType::Normal;
            added = Participant::node(creature.id, addNode(creature, node));
            setLinked(creature, from->index, added.part, true);
            return;
        }
        node.name = "head";
        node.type = NodeType::Anchor;
        node.motion.mode = MotionMode::Wander;
        node.eyes = true;
        Creature creature{.nodes = {node}};
        creature.name = UniqueNames{scene}.claim(tr("creature").toStdString());
        creature.colour = toColour(lightTheme().bodyColour(scene.creatures.size()));
        added = Participant::node(scene.add(std::move(creature)).id, 0);
    });
    setOrigin(added);
}

void NodeTool::paint(QPainter& painter) const {
    paintPicks(painter);
    const std::optional<Vec2> next = pressed_at_ ? pressed_at_ : aim();
    if (next && origin()) {
        paintRod(painter, origin()->position, *next);
    }
    if (next && (isBusy() || !hovered())) {
        paintRing(painter, *next, radius());
    }
}

}  // namespace jostle
