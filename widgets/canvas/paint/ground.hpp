#pragma once

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// Fills the view with the floor, the grid and the playground. A level view has the air above and the earth below, and
/// an upright grid.
void paintGround(QPainter& painter, const PaintContext& context);

}  // namespace jostle
