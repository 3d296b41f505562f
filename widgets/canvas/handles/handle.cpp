#include "widgets/canvas/handles/handle.hpp"

#include <QPainter>

#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

void paintHandle(QPainter& painter, const Theme& theme, HandleStyle style, QPointF at, bool hovered) {
    const QColor ink = style == HandleStyle::Velocity ? theme.velocity : theme.accent;
    setInk(painter, QPen{ink, 1.3}, hovered ? ink : theme.base);
    switch (style) {
    case HandleStyle::Size:
        painter.drawRoundedRect(QRectF{at - QPointF{3.5, 3.5}, QSizeF{7, 7}}, 1.5, 1.5);
        break;
    case HandleStyle::Point:
        painter.drawEllipse(at, 4.5, 4.5);
        break;
    case HandleStyle::NewPoint:
        setInk(painter, QPen{theme.base, 1}, ink);
        painter.drawEllipse(at, hovered ? 4.5 : 3, hovered ? 4.5 : 3);
        break;
    default:
        painter.setPen(QPen{withAlpha(ink, 0.6), 1});
        painter.drawEllipse(at, 10, 10);
        icon(style == HandleStyle::Move   ? "move"
             : style == HandleStyle::Lift ? "lift"
             : style == HandleStyle::Turn ? "rotate"
                                          : "velocity",
             hovered ? theme.base : ink)
            .paint(&painter, QRect{at.toPoint() - QPoint{7, 7}, QSize{14, 14}});
    }
}

QString metresText(std::initializer_list<double> lengths) {
    const auto numbers = mapped<QStringList>(lengths, [&](double length) { return roundedNumber(tidied(length)); });
    return withUnit(numbers.join(" × "), "m");
}

double travelAlong(const Vec3& direction, const Vec3& from, QPointF pointer, const Camera& camera) {
    const QPointF a_metre = camera.toScreenOffset(direction);
    const double squared = QPointF::dotProduct(a_metre, a_metre);
    return squared > 0 ? QPointF::dotProduct(pointer - camera.toScreen(from), a_metre) / squared : 0;
}

}  // namespace jostle
