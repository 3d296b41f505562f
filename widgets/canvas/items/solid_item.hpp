#pragma once

#include "widgets/canvas/items/canvas_item.hpp"

namespace jostle {

/// An item that is made of convex primitives, which are put in depth order with those of all others. It paints the
/// nearest of them itself. One z value cannot hold for more, so the scene has the rest painted in batches.
class SolidItem : public SceneItem {
public:
    explicit SolidItem(CanvasScene& canvas);

    std::span<const Primitive> primitives() const { return primitives_; }

    /// Sets its bounds, and adds its primitives that are in sight.
    virtual void layOutPrimitives(std::vector<VisiblePrimitive>& visible);
    /// Takes that place in the depth order, unless it has a nearer one.
    bool claim(const VisiblePrimitive& primitive, std::size_t rank);
    /// Comes after the claims.
    void layOut() override { setHasContents(nearest_ != nullptr); }
    virtual void paintPrimitive(QPainter& painter, const PaintContext& context, const VisiblePrimitive& visible) const;

    void addHits(Hits& hits, QPointF screen) const override;
    Box3 bounds() const override;
    void paintOutline(QPainter& painter, bool quick) const override;
    std::optional<QPointF> labelPosition() const override;
    bool isDynamic() const override { return !primitives_.empty() && !primitives_.front().is_static; }

protected:
    virtual QColor colourOf(const Primitive& primitive, const Theme& theme) const = 0;

    void draw(QPainter& painter, const PaintContext& context) const override;
    QPainterPath screenShape() const override;
    std::vector<Primitive>& ownPrimitives() { return primitives_; }
    QRectF screenBounds() const;
    void setHasContents(bool has_contents);

private:
    std::vector<Primitive> primitives_;
    const VisiblePrimitive* nearest_{nullptr};
    bool has_contents_{true};
};

}  // namespace jostle
