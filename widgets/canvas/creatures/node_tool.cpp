#include "core/scene/creature_editing.hpp"
#include "core/scene/item_names.hpp"
#include "widgets/canvas/creatures/creature_tool.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// With these, a chain walks like an animal at once, instead of flailing like a rope.
constexpr double kGrip = 20;
constexpr double kMaxBend = kPi / 6;

/// Each click adds a node and links it to the one before. The first, on empty floor, is the head of a new creature.
class NodeTool : public CreatureTool {
    Q_DECLARE_TR_FUNCTIONS(NodeTool)

public:
    using CreatureTool::CreatureTool;

    QString hint() const override {
        if (!origin()) {
            return tr(
                "Click the floor for a new creature's head, or click a node to build on from it. Drag to set the "
                "size.");
        }
        return tr(
            "Click for the next node, or drag to set its size. Click another node to link to it. Enter ends the "
            "chain.");
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        const std::optional<NodeState> from = origin();
        const std::optional<NodeState> picked = hovered();
        // A body's nodes overlap, so while a chain grows, only a click near a node's middle means that node.
        if (!picked ||
            (from && pixelsTo(*picked) > std::max(context().camera.scale() * picked->radius / 2, kDragDistance))) {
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

    void release(const Pointer& pointer) override {
        move(pointer);
        if (pressed_at_) {
            const Vec2 position = *pressed_at_;
            const double size = radius();
            pressed_at_.reset();
            place(position, size);
        }
    }

    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    bool isBusy() const override { return pressed_at_ || CreatureTool::isBusy(); }
    void abort() override {
        pressed_at_.reset();
        CreatureTool::abort();
    }

    void paint(QPainter& painter) const override {
        paintPicks(painter);
        const std::optional<Vec2> next = pressed_at_ ? pressed_at_ : aim();
        if (next && origin()) {
            paintRod(painter, origin()->position, *next);
        }
        if (next && (isBusy() || !hovered())) {
            paintRing(painter, *next, radius());
        }
    }

private:
    /// That of the node before, unless the user drags one out.
    double radius() const {
        const double dragged = pressed_at_ && aim() ? (*aim() - *pressed_at_).norm() : 0;
        if (dragged * context().camera.scale() >= kDragDistance) {
            return toPixel(dragged);
        }
        return origin() ? origin()->radius : Node{}.radius;
    }

    void place(const Vec2& position, double radius) {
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

    std::optional<Vec2> pressed_at_;
};

}  // namespace

std::unique_ptr<Tool> makeNodeTool(const ToolContext& context) {
    return std::make_unique<NodeTool>(context);
}

}  // namespace jostle
