#include "widgets/canvas/items/marker_items.hpp"

#include <QPainter>

#include "core/network/network.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

void MarkerItem::draw(QPainter& painter, const PaintContext& context) const {
    if (!context.camera.isLevel()) {
        const double radius = std::clamp(6 * context.camera.scale(), 3.0, kMarkerRadius - 2);
        painter.save();
        painter.translate(context.camera.floorToScreen(position_));
        painter.scale(radius, radius);
        paintBadge(painter, context);
        painter.restore();
    }
}

QPainterPath MarkerItem::screenShape() const {
    QPainterPath disc;
    disc.addEllipse(badgeBounds());
    return disc;
}

void MarkerItem::addHits(Hits& hits, QPointF /*screen*/) const {
    // Before all else, or passing vehicles would keep it out of reach.
    hits.picks.push_back({id(), std::nullopt, atHeight(position_, 0), HUGE_VAL});
}

void MarkerItem::paintOutline(QPainter& painter, bool /*quick*/) const {
    if (!camera().isLevel()) {
        painter.drawEllipse(grown(badgeBounds(), 2));
    }
}

std::optional<QPointF> MarkerItem::labelPosition() const {
    return camera().isLevel() ? std::nullopt : std::optional{badgeBounds().center() - QPointF{0, 2 * kMarkerRadius}};
}

void SourceItem::paintBadge(QPainter& painter, const PaintContext& context) const {
    painter.setPen(QPen{context.theme.base, 0.14});
    painter.setBrush(context.theme.success);
    painter.drawEllipse(QPointF{}, 1, 1);
    if (const OpenEnd* entry = entryAt(*context.canvas.network(), anchor())) {
        const QPointF inward = context.camera.toScreenOffset(atHeight(entry->inward, 0));
        painter.rotate(qRadiansToDegrees(std::atan2(inward.y(), inward.x())));
    }
    painter.setPen(QPen{context.theme.base, 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.drawPolyline(QPolygonF{{{0.05, -0.42}, {0.48, 0}, {0.05, 0.42}}});
    painter.drawLine(QLineF{-0.48, 0, 0.4, 0});
}

QString SourceItem::summary(const Pick& /*pick*/) const {
    const Source& source = canvas().scene().sources[index()];
    return source.arrivals ? Tool::tr("listed arrivals: %1").arg(source.arrivals->size())
                           : Tool::tr("%1 vehicles an hour").arg(roundedNumber(source.rate));
}

std::vector<Vec2> SourceItem::snapTargets(const CanvasScene& target) const {
    std::vector<Vec2> places;
    for (const OpenEnd& end : target.network()->open_ends) {
        if (end.entry != kNoId) {
            places.emplace_back(tidied(end.position));
        }
    }
    return places;
}

QString SourceItem::placingHint(const CanvasScene& /*target*/) const {
    return Tool::tr("Put the source on the open end of a road. Shift places several. Esc cancels.");
}

}  // namespace jostle
