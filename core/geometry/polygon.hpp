#pragma once

#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

using Polygon = std::vector<Vec2>;

/// Convex polygons that fill an outline exactly, which may be wound either way. Empty if it crosses itself.
std::vector<Polygon> convexPieces(Polygon outline);

}  // namespace jostle
