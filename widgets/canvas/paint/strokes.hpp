#pragma once

#include <QColor>
#include <QPen>
#include <QRectF>
#include <QString>

class QPainter;

namespace jostle {

struct Theme;

/// With round caps and joins. The width is in pixels.
QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

/// Nothing is drawn for an arrow too short to have a direction.
void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& shaft, const QColor& head, double width);

/// One line of plain text on a small panel, whose bottom left corner is at that place.
void paintLabel(QPainter& painter, const Theme& theme, QPointF corner, const QString& text);
/// The panel behind anything that floats over the scene.
void paintPanel(QPainter& painter, const Theme& theme, const QRectF& panel);

}  // namespace jostle
