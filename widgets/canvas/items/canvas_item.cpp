#include "widgets/canvas/items/canvas_item.hpp"

#include <QGraphicsSceneHoverEvent>
#include <QPainter>

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {
namespace {

const Item kNoItem;

}  // namespace

CanvasItem::CanvasItem(CanvasScene& canvas, ZOrder order) : canvas_{canvas} {
    stack(order, 0);
    canvas.addItem(this);
}

QPainterPath CanvasItem::shape() const {
    return isPickable() ? camera().transform().inverted().map(screenShape()) : QPainterPath{};
}

void CanvasItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const Camera seen = camera().withTransform(painter->worldTransform());
    painter->setWorldTransform({});
    draw(*painter, {seen, canvas_, canvas_.theme()});
}

void CanvasItem::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    canvas_.setHovered(canvas_.hitsAt(camera().transform().map(event->scenePos())));
}

void CanvasItem::hoverLeaveEvent(QGraphicsSceneHoverEvent* /*event*/) {
    canvas_.setHovered({});
}

const Camera& CanvasItem::camera() const {
    return canvas_.camera();
}

void CanvasItem::setBounds(const QRectF& bounds) {
    // No prepareGeometryChange(), since the scene has no index to keep and its view repaints whole.
    bounds_ = bounds & canvas_.sceneRect();
}

void CanvasItem::stack(ZOrder order, std::size_t rank) {
    const double z = static_cast<int>(order) + static_cast<double>(rank) / static_cast<double>(rank + 1);
    if (z != zValue()) {
        setZValue(z);
    }
}

Vec3 Rotation::operator()(const Vec3& point) const {
    return tidied(pivot + turn * (point - pivot));
}

SceneItem::SceneItem(CanvasScene& canvas, ZOrder order) : CanvasItem{canvas, order}, item_{&kNoItem} {
    setFlag(ItemIsSelectable);
    setAcceptHoverEvents(true);
}

void SceneItem::setItem(const Item& item, std::size_t index) {
    item_ = &item;
    id_ = item.id;
    index_ = index;
}

bool SceneItem::collidesWithPath(const QPainterPath& path, Qt::ItemSelectionMode mode) const {
    // A rubber band may hold thousands, whose shapes need not be made.
    return isPickable() && (path.contains(boundingRect()) || CanvasItem::collidesWithPath(path, mode));
}

}  // namespace jostle
