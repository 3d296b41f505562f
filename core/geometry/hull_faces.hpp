#pragma once

#include <span>
#include <vector>

#include "core/geometry/convex_hull.hpp"

namespace jostle {

/// The faces of the points' convex hull, found by Qhull. Each is a loop of indices into the points, anticlockwise
/// from outside. Throws DegenerateHull.
std::vector<std::vector<ConvexHull::Index>> hullFaces(std::span<const Vec3> points);

/// Twice the area of a flat loop, along the normal from which it looks anticlockwise.
Vec3 areaVector(std::span<const Vec3> points, std::span<const ConvexHull::Index> loop);

}  // namespace jostle
