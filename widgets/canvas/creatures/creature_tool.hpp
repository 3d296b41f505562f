#pragma once

#include <optional>

#include "core/contact/participant.hpp"
#include "core/creatures/node_state.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

/// What the node, link and limb tools share. Each works from one node, its origin, toward the pointer.
class CreatureTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void move(const Pointer& pointer) override { pointer_ = pointer; }
    void leave() override { pointer_.reset(); }
    void finish() override { abort(); }
    bool isBusy() const override { return origin().has_value(); }
    void abort() override { origin_.reset(); }

protected:
    /// As the canvas shows it. Nothing once the node is gone.
    std::optional<NodeState> origin() const;
    /// Also pauses the run, so that the node stays under the user's hand.
    void setOrigin(const Participant& node);

    /// From the pointer, which must be on the canvas, to the middle of the node.
    double pixelsTo(const NodeState& node) const;
    /// The node under the pointer, of a creature that is not locked.
    std::optional<NodeState> hovered() const;
    /// The point of the floor under the pointer.
    std::optional<Vec2> aim() const;
    /// Without the digits that no pixel shows. The grid, which suits crates, is far too coarse for joints.
    double toPixel(double metres) const;

    /// During a run a creature is not where it is drawn, and an edit of its structure puts it back there. So this
    /// first carries the drawing over to where that node is now. Returns the creature.
    Creature& bringHere(Scene& scene, const NodeState& node) const;
    /// Links two nodes, which makes two creatures one. Returns what the second node is then.
    Participant link(const NodeState& from, const NodeState& to);

    void paintRing(QPainter& painter, const Vec2& centre, double radius) const;
    void paintRod(QPainter& painter, const Vec2& from, const Vec2& to) const;
    /// Rings around the origin and the hovered node.
    void paintPicks(QPainter& painter) const;

private:
    std::optional<Participant> origin_;
    std::optional<Pointer> pointer_;
};

inline Participant participantOf(const NodeState& node) {
    return Participant::node(node.creature, node.index);
}

/// The direction of the spine at a node, as the canvas shows it.
Vec2 shownSpineDirection(const CanvasScene& canvas, const NodeState& node);

}  // namespace jostle
