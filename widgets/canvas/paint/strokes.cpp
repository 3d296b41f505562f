#include "widgets/canvas/paint/strokes.hpp"

#include <QPainter>
#include <algorithm>
#include <array>

#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void setInk(QPainter& painter, const QPen& pen, const QBrush& brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& shaft, const QColor& head, double width) {
    const double length = QLineF{from, to}.length();
    if (length < 2 * width) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across{-along.y(), along.x()};
    const double head_length = std::min(4 * width, 0.6 * length);
    const QPointF neck = to - head_length * along;
    // Filled shapes, since Qt strokes a wide line several times slower.
    const QPointF side = across * width / 2;
    const std::array stem{from + side, neck + along + side, neck + along - side, from - side};
    const std::array tip{to, neck + across * head_length / 2, neck - across * head_length / 2};
    setInk(painter, Qt::NoPen, shaft);
    painter.drawConvexPolygon(stem.data(), stem.size());
    painter.setBrush(head);
    painter.drawConvexPolygon(tip.data(), tip.size());
}

void paintPanel(QPainter& painter, const Theme& theme, const QRectF& panel) {
    setInk(painter, QPen{withAlpha(theme.border, 0.8), 1}, withAlpha(theme.base, 0.9));
    painter.drawRoundedRect(QRectF{panel.toRect()}.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

QRectF labelBox(const QPainter& painter, const CanvasScene& canvas, QPointF corner, const QString& text) {
    constexpr double kWidestText = 420;
    const QFontMetricsF metrics{painter.font()};
    const QSizeF size{std::min(metrics.horizontalAdvance(text.simplified()), kWidestText) + 12, metrics.height() + 4};
    const QRectF room = canvas.camera().viewport().adjusted(2, 2, -size.width() - 2, -size.height() - 2);
    return {{std::max(std::min(corner.x(), room.right()), room.left()),
             std::max(std::min(corner.y() - size.height(), room.bottom()), room.top())},
            size};
}

void paintLabel(QPainter& painter, const CanvasScene& canvas, QPointF corner, const QString& text) {
    const QRectF panel = labelBox(painter, canvas, corner, text);
    paintPanel(painter, canvas.theme(), panel);
    painter.setPen(canvas.theme().text);
    painter.drawText(panel, Qt::AlignCenter,
                     QFontMetricsF{painter.font()}.elidedText(text.simplified(), Qt::ElideRight, panel.width() - 10));
}

}  // namespace jostle
