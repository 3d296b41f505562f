#include "widgets/canvas/creatures/link_tool.hpp"

#include "core/scene/creature_editing.hpp"
#include "widgets/canvas/stage/stage.hpp"
#include "widgets/document/document.hpp"

namespace jostle {

ToolLabel LinkTool::label() const {
    return {"tool_link", tr("Link Nodes"), "link", Qt::Key_L};
}

QString LinkTool::hint() const {
    if (!origin()) {
        return tr("Click a node to start a link.");
    }
    if (wouldUnlink()) {
        return tr("Click to remove the link between these two nodes.");
    }
    return tr("Click the other node. Linking two creatures makes them one.");
}

bool LinkTool::wouldUnlink() const {
    const std::optional<NodeState> from = origin();
    const std::optional<NodeState> to = hovered();
    return from && to && from->creature == to->creature &&
           areLinked(*context().stage.poseOfCreature(from->creature)->plan, from->index, to->index);
}

void LinkTool::press(const Pointer& pointer) {
    move(pointer);
    if (const std::optional<NodeState> picked = hovered(); picked && !origin()) {
        setOrigin(participantOf(*picked));
    }
}

void LinkTool::release(const Pointer& pointer) {
    move(pointer);
    const std::optional<NodeState> from = origin();
    const std::optional<NodeState> to = hovered();
    if (!from || !to || *from == *to) {
        return;
    }
    if (wouldUnlink()) {
        context().document.edit(tr("Unlink nodes"), [&](Scene& scene) {
            setLinked(bringHere(scene, *from), from->index, to->index, false);
        });
    } else {
        link(*from, *to);
    }
    finish();
}

void LinkTool::paint(QPainter& painter) const {
    paintPicks(painter);
    if (origin() && aim()) {
        paintRod(painter, origin()->position, hovered() ? hovered()->position : *aim());
    }
}

}  // namespace jostle
