#pragma once

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// All vehicles of the frame, as a primitive each, in its order. They are no items of the scene, so one is picked as a
/// part, and there are no bounds, outline, name or handles of the whole.
class VehiclesItem final : public SolidItem {
public:
    explicit VehiclesItem(CanvasScene& canvas) : SolidItem{canvas} { setFlag(ItemIsSelectable, false); }

    static void takeFrame(CanvasScene& canvas);

    Layer layer() const override { return Layer::Vehicles; }
    Box3 bounds() const override { return {}; }
    Vec2 anchor() const override { return Vec2::Zero(); }
    QString summary(const Pick& pick) const override;
    void addHandles(Handles& /*handles*/, const ToolContext& /*context*/) const override {}
    void paintOutline(QPainter& /*painter*/, bool /*quick*/) const override {}
    std::optional<QPointF> labelPosition() const override { return std::nullopt; }
    void paintPrimitive(QPainter& painter, const PaintContext& context, const VisiblePrimitive& visible) const override;

private:
    QColor colourOf(const Primitive& primitive, const Theme& theme) const override;
    const VehicleState& stateOf(const Primitive& primitive) const {
        return canvas().frame()->vehicles[&primitive - primitives().data()];
    }
};

/// One vehicle from any side, in as much detail as its size on the screen shows.
void paintVehicle(QPainter& painter, const PaintContext& context, const VehicleState& vehicle);

}  // namespace jostle
