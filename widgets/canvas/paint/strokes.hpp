#pragma once

#include <QColor>
#include <QPen>
#include <QRectF>
#include <QString>

#include "widgets/document/forward.hpp"

namespace jostle {

class CanvasScene;

/// With round caps and joins. The width is in pixels.
QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

void setInk(QPainter& painter, const QPen& pen, const QBrush& brush);

/// Nothing is drawn for an arrow too short to have a direction.
void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& shaft, const QColor& head, double width);

/// Where paintLabel() would put the panel.
QRectF labelBox(const QPainter& painter, const CanvasScene& canvas, QPointF corner, const QString& text);

/// One line of plain text on a small panel, whose bottom left corner is at that place unless it would leave the canvas.
void paintLabel(QPainter& painter, const CanvasScene& canvas, QPointF corner, const QString& text);
/// The panel behind anything that floats over the scene.
void paintPanel(QPainter& painter, const Theme& theme, const QRectF& panel);

}  // namespace jostle
