#pragma once

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// The plan for what lives on the floor, and a turned view for what is stacked or falls.
Viewpoint bestViewpoint(const Scene& scene);

/// Pans and zooms until the box fills the view, that many pixels from its edges. Stays put for an empty one.
void frame(Camera& camera, Box3 box, double margin);
/// The same for all items, with the playground and the floor under whatever is in the air.
void frameAll(Camera& camera, const CanvasScene& canvas, double margin);

/// What to show first: the playground with the bodies, since roads may run far out of it; without one, everything.
void frameSubject(Camera& camera, const CanvasScene& canvas, double margin);

}  // namespace jostle
