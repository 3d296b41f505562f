#pragma once

#include "widgets/canvas/paint/paint_context.hpp"

class QPainter;

namespace jostle {

/// One vehicle from any side, in as much detail as its size on the screen shows.
void paintVehicle(QPainter& painter, const PaintContext& context, const VehicleState& vehicle);

}  // namespace jostle
