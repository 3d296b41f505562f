#pragma once

#include "widgets/canvas/paint/paint_context.hpp"
#include "widgets/canvas/roads/road_painter.hpp"
#include "widgets/canvas/view/layers.hpp"

class QPainter;

namespace jostle {

enum class Finish : std::uint8_t {
    Hurried,  ///< Like Quick, and a crowd's edges are not smoothed. That halves their cost, and motion hides it.
    Quick,    ///< Gives up detail where there is a crowd.
    Fine,
};

/// Paints what a stage holds, for the canvas, for the preview of a drop, and for thumbnails.
class ScenePainter {
public:
    /// The floor, the grid, the playground and the roads: what no frame changes.
    void paintGround(QPainter& painter, const PaintContext& context, const Layers& layers);
    void paintRoads(QPainter& painter, const PaintContext& context);
    /// All that stands on the ground.
    void paintThings(QPainter& painter, const PaintContext& context, const Layers& layers, Finish finish);

private:
    RoadPainter roads_;
};

}  // namespace jostle
