#pragma once

#include "widgets/canvas/items/canvas_item.hpp"
#include "widgets/canvas/roads/road_marks.hpp"

namespace jostle {

/// A road's stretches, and the junctions whose first shown arm it is. No frame changes them, and all kerbs must lie
/// under all asphalt, so the roads paint together, pass by pass, into the view's cached background.
class RoadItem final : public SceneItem {
public:
    explicit RoadItem(CanvasScene& canvas) : SceneItem{canvas, ZOrder::Markers} { setFlag(ItemHasNoContents); }

    static void paintNetwork(QPainter& painter, const PaintContext& context);

    bool setDescription(const Road& road);

    const Road& road() const { return *road_; }

    void layOut() override { setScreenBounds(grown(camera().screenBounds(bounds_), kPickTolerance)); }
    void addHits(Hits& hits, QPointF screen) const override;
    Layer layer() const override { return Layer::Roads; }
    Box3 bounds() const override { return bounds_; }
    Vec2 anchor() const override { return road_->points.front(); }
    QString summary(const Pick& pick) const override;
    void addHandles(Handles& handles, const ToolContext& context) const override;
    void paintOutline(QPainter& painter, bool quick) const override;
    std::optional<QPointF> labelPosition() const override;
    std::span<const Vec2> snapPoints() const override { return road_->points; }

    // In metres. The polygons are made when they are first seen closely enough, and kept until the network changes.
    struct StretchShapes {
        const Stretch* stretch;
        Box2 bounds;
        QPolygonF middle;
        QPolygonF asphalt;
        QPolygonF kerbs;
        std::optional<RoadMarks> marks;
    };
    struct JunctionShapes {
        RoadNodeId id;
        Box2 bounds;
        QPolygonF outline;
    };

private:
    /// Hands the network's stretches and junctions to their roads.
    static void takeNetwork(const CanvasScene& canvas);

    /// In a level view: a thin slab in the floor.
    void draw(QPainter& painter, const PaintContext& context) const override;
    QPainterPath screenShape() const override { return area(kPickTolerance, Qt::RoundCap); }
    bool isPickable() const override { return SceneItem::isPickable() && !camera().isLevel(); }
    /// On the screen, with that many pixels around it.
    QPainterPath area(double margin, Qt::PenCapStyle cap) const;

    const Road* road_{nullptr};
    Box3 bounds_;
    std::shared_ptr<const Network> network_;
    std::vector<StretchShapes> stretches_;
    std::vector<JunctionShapes> junctions_;
};

}  // namespace jostle
