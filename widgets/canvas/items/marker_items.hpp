#pragma once

#include "widgets/canvas/items/canvas_item.hpp"

namespace jostle {

/// Pixels around a marker's place within which it is picked, at any zoom.
inline constexpr double kMarkerRadius = 13;

/// An item that is only a place on the floor. A level view does not show it.
class MarkerItem : public SceneItem {
public:
    explicit MarkerItem(CanvasScene& canvas) : SceneItem{canvas, ZOrder::Markers} {}

    template <class Kind>
    bool setDescription(const Kind& marker) {
        position_ = marker.position;
        return true;
    }

    void layOut() override { setScreenBounds(badgeBounds()); }
    void addHits(Hits& hits, QPointF screen) const override;
    Layer layer() const override { return Layer::Roads; }
    Box3 bounds() const override { return Box3{atHeight(position_, 0)}; }
    Vec2 anchor() const override { return position_; }
    void addHandles(Handles& /*handles*/, const ToolContext& /*context*/) const override {}
    void paintOutline(QPainter& painter, bool quick) const override;
    std::optional<QPointF> labelPosition() const override;

protected:
    /// Around the origin, with one unit for its radius.
    virtual void paintBadge(QPainter& painter, const PaintContext& context) const = 0;

    void draw(QPainter& painter, const PaintContext& context) const override;
    QPainterPath screenShape() const override;
    bool isPickable() const override { return SceneItem::isPickable() && !camera().isLevel(); }
    QRectF badgeBounds() const { return grown({camera().floorToScreen(position_), QSizeF{0, 0}}, kMarkerRadius); }

private:
    Vec2 position_{Vec2::Zero()};
};

/// A stated junction has no badge, since its roads paint it.
class JunctionItem final : public MarkerItem {
public:
    explicit JunctionItem(CanvasScene& canvas) : MarkerItem{canvas} { setFlag(ItemHasNoContents); }

    QString summary(const Pick& /*pick*/) const override { return {}; }

private:
    void paintBadge(QPainter& /*painter*/, const PaintContext& /*context*/) const override {}
};

class SourceItem final : public MarkerItem {
public:
    using MarkerItem::MarkerItem;

    QString summary(const Pick& pick) const override;
    /// The open ends at which a road can be entered.
    std::vector<Vec2> snapTargets(const CanvasScene& target) const override;
    QString placingHint(const CanvasScene& target) const override;

private:
    void paintBadge(QPainter& painter, const PaintContext& context) const override;
};

}  // namespace jostle
