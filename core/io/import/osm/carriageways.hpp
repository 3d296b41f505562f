#pragma once

#include <span>

#include "core/scene/traffic.hpp"

namespace jostle::importing {

/// A map draws the two carriageways of a road by their middles, which meet in one node where the road divides. This
/// moves oncoming one-way roads apart until they lie side by side, or all of their overlap would be one junction. It
/// does the same for other roads that run side by side, more closely than their lanes are wide, and do not meet.
void spreadCarriageways(std::span<Road> roads, DrivingSide side);

}  // namespace jostle::importing
