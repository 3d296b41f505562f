#pragma once

#include "widgets/canvas/paint/paint_context.hpp"

class QPainter;

namespace jostle {

/// Fills the view with the floor, or in a level view with the air above and the earth below it.
void paintFloor(QPainter& painter, const PaintContext& context);
/// On the floor, or in a level view upright behind everything.
void paintGrid(QPainter& painter, const PaintContext& context);
void paintPlayground(QPainter& painter, const PaintContext& context);
/// Roads as a level view shows them: thin slabs in the floor.
void paintRoadEdges(QPainter& painter, const PaintContext& context);

}  // namespace jostle
