#pragma once

#include "core/geometry/solid.hpp"

namespace jostle::test {

/// The gap between two solids' shadows on a unit axis that points from b to a.
double gapAlong(const Solid& a, const Solid& b, const Vec3& axis);

/// The signed distance, as the widest gapAlong any direction that a pair of vertices, edges or faces can give. It
/// shares no search with the code under test.
double bruteForceGap(const Solid& a, const Solid& b);

}  // namespace jostle::test
