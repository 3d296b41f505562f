#include "widgets/canvas/stage/extents.hpp"

#include "core/network/network.hpp"
#include "widgets/canvas/view/camera.hpp"

namespace jostle {

Box2 boundsOf(const Road& road) {
    Box2 box;
    const Vec2 margin = Vec2::Constant(widthOf(road) / 2);
    const Polyline curve = road.curved ? middleOf(road) : Polyline{};
    for (const Vec2& point : curve.points().empty() ? road.points : curve.points()) {
        box.extend(point - margin).extend(point + margin);
    }
    return box;
}

Box3 boundsOf(const Stage& stage, const std::set<ItemId>& items) {
    Box3 box;
    for (const Figure& figure : stage.figures()) {
        if (belongsTo(figure, items)) {
            box.extend(figure.bounds());
        }
    }
    for (const Road& road : stage.scene().roads) {
        if (!road.hidden && !road.points.empty() && items.contains(road.id)) {
            const Box2 covered = boundsOf(road);
            box.extend(atHeight(covered.min(), 0)).extend(atHeight(covered.max(), 0));
        }
    }
    forEachMarker(stage.scene(), [&](const auto& marker) {
        if (!marker.hidden && items.contains(marker.id)) {
            box.extend(atHeight(marker.position, 0));
        }
    });
    return box;
}

Box3 boundsOf(const Stage& stage, const Participant& part) {
    const auto found = std::ranges::find(stage.figures(), part, &Figure::who);
    return found == stage.figures().end() ? Box3{} : found->bounds();
}

Box3 boundsOf(const Stage& stage) {
    return boundsOf(stage, idsOf(stage.scene()));
}

std::set<ItemId> idsOf(const Scene& scene) {
    std::set<ItemId> ids;
    forEachItem(scene, [&](const Item& item) { ids.insert(ids.end(), item.id); });
    return ids;
}

QRectF screenBoundsOf(const Box3& box, const Camera& camera) {
    const Vec3 half = box.sizes() * camera.scale() / 2;
    const QPointF reach{camera.right().cwiseAbs().dot(half), camera.up().cwiseAbs().dot(half)};
    const QPointF centre = camera.toScreen(box.center());
    return {centre - reach, centre + reach};
}

QPolygonF onScreen(std::span<const Vec2> points, const Camera& camera) {
    QPolygonF line;
    line.reserve(std::ssize(points));
    for (const Vec2& point : points) {
        line << camera.floorToScreen(point);
    }
    return line;
}

}  // namespace jostle
