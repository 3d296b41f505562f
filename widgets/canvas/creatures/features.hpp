#pragma once

#include "widgets/canvas/creatures/animal.hpp"

class QPainter;

namespace jostle {

/// What the body covers in part: side fins, tail fins and tongues.
void paintFeaturesBelow(QPainter& painter, const Animal& animal, const Coat& coat);
/// Back fins and eyes.
void paintFeaturesAbove(QPainter& painter, const Animal& animal, const Coat& coat);
/// Spots, bands or scales on one stretch of skin.
void paintPattern(QPainter& painter, const Tube& tube, Skin skin, const Coat& coat);

}  // namespace jostle
