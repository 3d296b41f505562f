#pragma once

#include "core/geometry/pose.hpp"
#include "core/geometry/random.hpp"
#include "core/geometry/shape.hpp"

namespace jostle::test {

/// Each coordinate within ±reach.
Vec3 randomVector(Random& random, double reach);
Vec3 randomDirection(Random& random);
Quat randomTurn(Random& random);
Pose randomPose(Random& random, double reach);

BoxShape randomBox(Random& random, double size);
/// 4 to 20 points on an ellipsoid around the origin.
HullShape randomHull(Random& random, double size);
/// A box, a ball or a hull, no more than `size` long on any of its axes.
Shape randomShape(Random& random, double size);

/// An upright prism around the origin.
HullShape prism(int sides, double radius, double height);
/// A box given by its corners.
HullShape cornersOf(const BoxShape& box);

}  // namespace jostle::test
