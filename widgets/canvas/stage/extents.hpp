#pragma once

#include <QPolygonF>
#include <optional>
#include <set>
#include <span>

#include "widgets/canvas/stage/stage.hpp"

namespace jostle {

/// Pixels. The badge of a source or a light keeps its size at any zoom.
constexpr double kBadgeRadius = 13;

/// Visits the items that are only a place on the floor, the ones on top first.
template <class AnyScene, class Visit>
void forEachMarker(AnyScene& scene, Visit visit) {
    std::ranges::for_each(scene.lights, visit);
    std::ranges::for_each(scene.sources, visit);
    std::ranges::for_each(scene.junctions, visit);
}

/// Whether it is a piece of one of those items. A vehicle is no piece of the item that sent it.
inline bool belongsTo(const Figure& figure, const std::set<ItemId>& items) {
    return figure.who.kind != ParticipantKind::Vehicle && items.contains(figure.who.item);
}

Box2 boundsOf(const Road& road);
/// Where those items are shown. Empty if none is.
Box3 boundsOf(const Stage& stage, const std::set<ItemId>& items);
/// Of a node or a vehicle. Empty if it is not shown.
Box3 boundsOf(const Stage& stage, const Participant& part);
/// Of all items that are shown.
Box3 boundsOf(const Stage& stage);

std::set<ItemId> idsOf(const Scene& scene);

QRectF screenBoundsOf(const Box3& box, const Camera& camera);
/// For points on the floor.
QPolygonF onScreen(std::span<const Vec2> points, const Camera& camera);

}  // namespace jostle
