#include <QKeyEvent>

#include "core/scene/creature_editing.hpp"
#include "widgets/canvas/creatures/creature_tool.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/document/document.hpp"

namespace jostle {
namespace {

/// Three clicks make a pair of legs: the hip, the knee and the foot.
class LimbTool : public CreatureTool {
    Q_DECLARE_TR_FUNCTIONS(LimbTool)

public:
    using CreatureTool::CreatureTool;

    QString hint() const override {
        if (!origin()) {
            return tr("Click the node that the limb hangs from.");
        }
        const QString next = joints_.empty() ? tr("Click where the knee goes.")
                                             : tr("Click where the foot goes, or Shift-click for another joint.");
        return next + ' ' + (in_pairs_ ? tr("M makes one limb instead of a pair.") : tr("M makes a mirrored pair."));
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (!origin()) {
            if (const std::optional<NodeState> picked = hovered()) {
                joints_.clear();
                setOrigin(participantOf(*picked));
            }
            return;
        }
        const std::optional<Vec2> joint = aim();
        const Vec2 last = joints_.empty() ? origin()->position : joints_.back();
        if (joint && *joint != last) {
            joints_.push_back(*joint);
            if (joints_.size() > 1 && !pointer.modifiers.testFlag(Qt::ShiftModifier)) {
                finish();
            }
        }
    }

    bool keyPress(const QKeyEvent& event) override {
        if (event.key() != Qt::Key_M) {
            return false;
        }
        in_pairs_ = !in_pairs_;
        return true;
    }

    void finish() override {
        if (const std::optional<NodeState> hip = origin(); hip && !joints_.empty()) {
            const std::vector<std::vector<Vec2>> limbs = limbsThrough(joints_);
            context().document.edit(in_pairs_ ? tr("Add limbs") : tr("Add limb"), [&](Scene& scene) {
                Creature& creature = bringHere(scene, *hip);
                for (const std::vector<Vec2>& limb : limbs) {
                    addLimb(creature, hip->index, limb);
                }
            });
        }
        abort();
    }

    void abort() override {
        joints_.clear();
        CreatureTool::abort();
    }

    void paint(QPainter& painter) const override {
        const std::optional<NodeState> hip = origin();
        if (!hip || !aim()) {
            paintPicks(painter);
            return;
        }
        paintRing(painter, hip->position, hip->radius);
        std::vector<Vec2> joints = joints_;
        joints.push_back(*aim());
        for (const std::vector<Vec2>& limb : limbsThrough(joints)) {
            Vec2 last = hip->position;
            for (const Vec2& joint : limb) {
                paintRod(painter, last, joint);
                paintRing(painter, joint, 0);
                last = joint;
            }
        }
    }

private:
    /// The limb through those joints, and its mirror image across the spine if a pair is wanted.
    std::vector<std::vector<Vec2>> limbsThrough(const std::vector<Vec2>& joints) const {
        if (!in_pairs_) {
            return {joints};
        }
        const NodeState hip = *origin();
        const Vec2 across = leftOf(shownSpineDirection(context().canvas, hip));
        std::vector<Vec2> mirrored = joints;
        for (Vec2& joint : mirrored) {
            joint -= 2 * across.dot(joint - hip.position) * across;
        }
        return {joints, mirrored};
    }

    std::vector<Vec2> joints_;
    bool in_pairs_{true};
};

}  // namespace

std::unique_ptr<Tool> makeLimbTool(const ToolContext& context) {
    return std::make_unique<LimbTool>(context);
}

}  // namespace jostle
