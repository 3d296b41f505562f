#pragma once

#include "widgets/canvas/creatures/animal.hpp"

namespace jostle {

/// Its primitives are its nodes. The skin is flat and lies under all solids, so a level view shows the nodes instead.
class CreatureItem final : public SolidItem {
public:
    using SolidItem::SolidItem;

    bool setDescription(const Creature& creature);
    void setRunning(const Creature& running);
    static void takeFrame(CanvasScene& canvas);
    static void turn(Creature& creature, const Rotation& rotation);

    const CreaturePose& pose() const { return pose_; }

    void layOutPrimitives(std::vector<VisiblePrimitive>& visible) override;
    void layOut() override;
    Layer layer() const override { return Layer::Creatures; }
    Vec2 anchor() const override { return pose_.nodes.front().position; }
    QString summary(const Pick& pick) const override;
    void addHandles(Handles& handles, const ToolContext& context) const override;
    /// It changes its shape with every step, so it gets the four corners of a frame.
    void paintOutline(QPainter& painter, bool quick) const override;
    /// The skeleton and the steering.
    void paintAnnotations(QPainter& painter, const PaintContext& context) const override;
    std::function<void(Item&)> currentPose() const override;

private:
    void draw(QPainter& painter, const PaintContext& context) const override;
    QColor colourOf(const Primitive& primitive, const Theme& theme) const override;
    Handle scaleHandle(const ToolContext& context) const;

    CreaturePose pose_;
    bool follows_frame_{false};
};

/// Null if it is no creature, or is not shown.
const CreaturePose* creaturePose(const CanvasScene& canvas, ItemId id);

}  // namespace jostle
