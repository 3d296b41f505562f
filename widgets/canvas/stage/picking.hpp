#pragma once

#include <QRectF>
#include <optional>
#include <set>
#include <vector>

#include "widgets/canvas/stage/stage.hpp"
#include "widgets/canvas/view/layers.hpp"

namespace jostle {

/// Something under the pointer.
struct Pick {
    ItemId item{ItemId::None};        ///< None for a vehicle.
    std::optional<Participant> part;  ///< A node or a vehicle.
    Vec3 point{Vec3::Zero()};         ///< Where the pointer meets it.
};

inline double lengthOf(QPointF offset) {
    return std::hypot(offset.x(), offset.y());
}

/// Finds what is under the pointer, with a tolerance in pixels. Locked items and hidden layers are passed over.
class Picker {
public:
    Picker(const Stage& stage, const Camera& camera, const Layers& layers)
        : stage_{stage}, camera_{camera}, layers_{layers} {}

    /// Each item once, the one on top first.
    std::vector<Pick> at(QPointF screen) const;
    /// The contact whose dot is there, or null.
    const ContactRecord* contactAt(QPointF screen) const;
    /// The items that the rectangle touches.
    std::set<ItemId> within(const QRectF& band) const;

private:
    std::vector<Pick> figuresAt(QPointF screen) const;
    bool isPickable(const Figure& figure) const { return !figure.locked && layers_.shows(figure.who.kind); }
    bool isPickableOnFloor(const Item& item) const;

    const Stage& stage_;
    const Camera& camera_;
    const Layers& layers_;
};

}  // namespace jostle
