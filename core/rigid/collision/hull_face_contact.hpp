#pragma once

#include "core/geometry/convex_hull.hpp"
#include "core/rigid/collision/convex_pair.hpp"

namespace jostle {

/// The part of a hull that is nearest to the other: a vertex, given twice, or two vertices of an edge or a face.
struct NearFeature {
    ConvexHull::Index first;
    ConvexHull::Index second;
};

/// Of the faces that hold the feature, the one that looks most along the direction.
ConvexHull::Index faceHolding(const ConvexHull& hull, NearFeature feature, const Vec3& direction);

/// The points of a over one face of b. The manifold's separation is left to the caller.
Manifold touchFace(const ConvexPair& pair, ConvexHull::Index face_of_b, NearFeature of_a);

}  // namespace jostle
