#pragma once

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

// What floats in the corners of the canvas.

/// The scale bar, and the scene's title and note.
void paintLegends(QPainter& painter, const PaintContext& context);
/// Both are empty if there is no note. A click in the second hides it.
QRectF noteBox(const Scene& scene, const Camera& camera, const QFont& font);
QRectF noteCloseBox(const Scene& scene, const Camera& camera, const QFont& font);
void paintNoteClose(QPainter& painter, const PaintContext& context);
/// What to do first, while the scene has nothing in it.
void paintPlaceholder(QPainter& painter, const PaintContext& context);

/// Where the three axes are drawn. Dragging there turns the view.
QRectF gizmoBox(const Camera& camera);
void paintGizmo(QPainter& painter, const PaintContext& context);

}  // namespace jostle
