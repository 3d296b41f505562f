#include "widgets/canvas/items/picture_item.hpp"

#include <QPainter>

#include "widgets/document/picture_file.hpp"

namespace jostle {

bool PictureItem::setDescription(const Picture& picture) {
    if (const Picture* last = std::exchange(picture_, &picture); last == nullptr || last->data != picture.data) {
        image_ = imageOf(picture);
    }
    return !image_.isNull();
}

void PictureItem::turn(Picture& picture, const Rotation& rotation) {
    picture.position = rotation(picture.position);
    picture.heading = wrapAngle(picture.heading + (rotation.isUpright() ? rotation.turn.angle() : 0));
}

std::array<Vec2, 4> PictureItem::corners() const {
    const Vec2 right = directionOf(picture_->heading) * picture_->width / 2;
    const Vec2 up = leftOf(right) * image_.height() / image_.width();
    const Vec2& middle = picture_->position;
    return {middle - right + up, middle + right + up, middle + right - up, middle - right - up};
}

void PictureItem::paintOnFloor(QPainter& painter, const PaintContext& context) const {
    const QPolygonF outline = context.camera.floorToScreen(corners());
    if (isVisible() && !context.camera.isLevel()) {
        const QPointF x = (outline[1] - outline[0]) / image_.width();
        const QPointF y = (outline[3] - outline[0]) / image_.height();
        painter.save();
        painter.setTransform({x.x(), x.y(), y.x(), y.y(), outline[0].x(), outline[0].y()}, true);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(picture_->opacity);
        painter.drawImage(0, 0, image_);
        painter.restore();
    }
}

void PictureItem::addHits(Hits& hits, QPointF screen) const {
    // As deep as the roads, which its place in the stack puts first.
    hits.picks.push_back({id(), std::nullopt, atHeight(*camera().inPlanAt(screen), 0), -HUGE_VAL, false});
}

Box3 PictureItem::bounds() const {
    Box3 box;
    for (const Vec2& corner : corners()) {
        box.extend(atHeight(corner, 0));
    }
    return box;
}

QString PictureItem::summary(const Pick& /*pick*/) const {
    return metresText({picture_->width, picture_->width * image_.height() / image_.width()});
}

void PictureItem::addHandles(Handles& handles, const ToolContext& context) const {
    for (const Vec2& corner : camera().isLevel()
                                  ? std::vector<Vec2>{}
                                  : std::vector{corners()[0], corners()[1], corners()[2], corners()[3]}) {
        const Vec3 middle = atHeight(picture_->position, 0);
        const Vec3 arm = atHeight(corner, 0) - middle;
        const auto drag = [=, id = id(), width = picture_->width](Scene& scene, const Pointer& pointer) {
            const double reach = travelAlong(arm.normalized(), middle, pointer.screen, context.camera);
            return Feedback{metresText(
                {scene.find<Picture>(id)->width = context.snapping.length(width * reach / arm.norm(), pointer)})};
        };
        handles.push_back({HandleStyle::Size, camera().floorToScreen(corner),
                           Tool::tr("Drag to resize. To set its scale, measure a known length with the ruler."),
                           Tool::tr("Resize %1").arg(name()), drag});
    }
}

void PictureItem::paintOutline(QPainter& painter, bool /*quick*/) const {
    painter.drawPolygon(camera().floorToScreen(corners()));
}

QPainterPath PictureItem::screenShape() const {
    QPainterPath area;
    area.addPolygon(camera().floorToScreen(corners()));
    return area;
}

}  // namespace jostle
