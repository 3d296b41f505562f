#include "widgets/canvas/paint/strokes.hpp"

#include <QPainter>
#include <algorithm>
#include <array>

#include "widgets/document/theme.hpp"

namespace jostle {

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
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
    painter.setPen(Qt::NoPen);
    painter.setBrush(shaft);
    painter.drawConvexPolygon(stem.data(), stem.size());
    painter.setBrush(head);
    painter.drawConvexPolygon(tip.data(), tip.size());
}

void paintPanel(QPainter& painter, const Theme& theme, const QRectF& panel) {
    painter.setPen(QPen{withAlpha(theme.border, 0.8), 1});
    painter.setBrush(withAlpha(theme.base, 0.9));
    painter.drawRoundedRect(QRectF{panel.toRect()}.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

void paintLabel(QPainter& painter, const Theme& theme, QPointF corner, const QString& text) {
    const QFontMetricsF metrics{painter.font()};
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, 320);
    const QSizeF size{metrics.horizontalAdvance(shown) + 12, metrics.height() + 4};
    const QRectF panel{corner - QPointF{0, size.height()}, size};
    paintPanel(painter, theme, panel);
    painter.setPen(theme.text);
    painter.drawText(panel, Qt::AlignCenter, shown);
}

}  // namespace jostle
