#include "core/scene/creature_editing.hpp"
#include "widgets/canvas/creatures/creature_tool.hpp"
#include "widgets/canvas/items/creature_item.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/document/document.hpp"

namespace jostle {
namespace {

/// Links two nodes, or unlinks two that are linked: by a click on each, or by a drag from one to the other.
class LinkTool : public CreatureTool {
    Q_DECLARE_TR_FUNCTIONS(LinkTool)

public:
    using CreatureTool::CreatureTool;

    QString hint() const override {
        if (!origin()) {
            return tr("Click a node to start a link.");
        }
        if (wouldUnlink()) {
            return tr("Click to remove the link between these two nodes.");
        }
        return tr("Click the other node. Linking two creatures makes them one.");
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (const std::optional<NodeState> picked = hovered(); picked && !origin()) {
            setOrigin(participantOf(*picked));
        }
    }

    void release(const Pointer& pointer) override {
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

    void paint(QPainter& painter) const override {
        paintPicks(painter);
        if (origin() && aim()) {
            paintRod(painter, origin()->position, hovered() ? hovered()->position : *aim());
        }
    }

private:
    bool wouldUnlink() const {
        const std::optional<NodeState> from = origin();
        const std::optional<NodeState> to = hovered();
        return from && to && from->creature == to->creature &&
               areLinked(creaturePose(context().canvas, from->creature)->plan, from->index, to->index);
    }
};

}  // namespace

std::unique_ptr<Tool> makeLinkTool(const ToolContext& context) {
    return std::make_unique<LinkTool>(context);
}

}  // namespace jostle
