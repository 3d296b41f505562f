#pragma once

#include "widgets/canvas/items/solid_item.hpp"

namespace jostle {

class WallItem final : public SolidItem {
public:
    using SolidItem::SolidItem;

    bool setDescription(const Wall& wall);

    Layer layer() const override { return Layer::Walls; }
    Vec2 anchor() const override { return wall_->points.front(); }
    QString summary(const Pick& pick) const override;
    void addHandles(Handles& handles, const ToolContext& context) const override;
    std::span<const Vec2> snapPoints() const override { return wall_->points; }

private:
    QColor colourOf(const Primitive& primitive, const Theme& theme) const override;

    const Wall* wall_{nullptr};
};

}  // namespace jostle
