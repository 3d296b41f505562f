#pragma once

#include "widgets/canvas/joints/joint_glyph.hpp"

namespace jostle {

/// It is painted over all solids, since it mostly lies inside them.
class JointItem final : public SceneItem {
public:
    explicit JointItem(CanvasScene& canvas) : SceneItem{canvas, ZOrder::Joints} {}

    bool setDescription(const Joint& joint);
    static void takeFrame(CanvasScene& canvas);

    const Joint& joint() const { return *joint_; }
    const JointGlyph& glyph() const { return glyph_; }

    void layOut() override;
    void addHits(Hits& hits, QPointF screen) const override;
    Layer layer() const override { return Layer::Joints; }
    Box3 bounds() const override;
    Vec2 anchor() const override { return inPlan(glyph_.points.front()); }
    QString summary(const Pick& pick) const override;
    /// In joints/joint_handles.cpp.
    void addHandles(Handles& handles, const ToolContext& context) const override;
    void paintOutline(QPainter& painter, bool quick) const override;
    std::optional<QPointF> labelPosition() const override;
    bool isDynamic() const override { return true; }
    bool isAttached() const override { return true; }

private:
    void draw(QPainter& painter, const PaintContext& context) const override;
    QPainterPath screenShape() const override;

    const Joint* joint_{nullptr};
    JointGlyph glyph_;
    std::optional<JointRecord> record_;
};

/// Whether the pointer is right on the body of that name.
bool pointsAtBody(const CanvasScene& canvas, const std::string& name, QPointF screen);
/// All within the pointer's tolerance of the path.
QPainterPath pickableAround(const QPainterPath& path);

}  // namespace jostle
