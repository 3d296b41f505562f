#pragma once

#include "widgets/canvas/paint/paint_context.hpp"

class QPainter;

namespace jostle {

/// The animal with its shadow, in as much detail as its size on the screen shows.
void paintCreature(QPainter& painter, const PaintContext& context, const CreaturePose& pose);

/// Nodes and links. For a selected creature also its anchors' paths, and the angle limit at a selected node.
void paintSkeleton(QPainter& painter, const PaintContext& context, const CreaturePose& pose);

/// What its anchors see and where they are heading. Needs a frame.
void paintSteering(QPainter& painter, const PaintContext& context, const CreaturePose& pose);

}  // namespace jostle
