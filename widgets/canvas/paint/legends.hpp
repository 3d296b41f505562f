#pragma once

#include "widgets/canvas/paint/paint_context.hpp"

class QFont;
class QPainter;

namespace jostle {

// What floats in the corners of the canvas.

void paintScaleBar(QPainter& painter, const PaintContext& context);
/// The scene's title and note.
void paintNote(QPainter& painter, const PaintContext& context);
/// Both are empty if there is no note. A click in the second hides it.
QRectF noteBox(const Scene& scene, const Camera& camera, const QFont& font);
QRectF noteCloseBox(const Scene& scene, const Camera& camera, const QFont& font);
void paintNoteClose(QPainter& painter, const PaintContext& context);
/// What to do first, while the scene has nothing in it.
void paintInvitation(QPainter& painter, const PaintContext& context);

/// Where the three axes are drawn. Dragging there turns the view.
QRectF compassBox(const Camera& camera);
void paintCompass(QPainter& painter, const PaintContext& context);

}  // namespace jostle
