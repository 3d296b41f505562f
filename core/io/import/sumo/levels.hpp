#pragma once

#include <span>

#include "core/scene/traffic.hpp"

namespace jostle::importing {

/// SUMO's edges meet only at junctions, so two that cross elsewhere must be on different levels. The higher one, or
/// else the more important, is lifted. There is one height for each road.
void liftBridges(std::span<Road> roads, std::span<const double> heights);

}  // namespace jostle::importing
