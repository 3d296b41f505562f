#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/geometry/pose.hpp"

namespace jostle {

class ConvexHull;

struct Gap {
    double distance;  ///< Between the nearest points, or minus the shortest move that parts the two.
    Vec3 normal;      ///< From b to a: the way in which a gets clear fastest.
};

// Everything below is in the frame of the hull b. `a_pose` places a in that frame.

/// The pairs of vertices that spanned the last answer. The next search for the same two hulls starts from them.
struct Witnesses {
    std::array<std::uint32_t, 3> of_a{};
    std::array<std::uint32_t, 3> of_b{};
    std::uint32_t count{1};
};

struct NearestPoints : Gap {
    Vec3 on_a;
};

/// By the algorithm of Gilbert, Johnson and Keerthi. Nothing if the hulls touch or overlap.
std::optional<NearestPoints> nearestPoints(const ConvexHull& a, const Pose& a_pose, const ConvexHull& b,
                                           Witnesses& witnesses);

/// The shortest way out for hulls that touch or overlap, by trying every face and every pair of edges.
Gap leastOverlap(const ConvexHull& a, const Pose& a_pose, const ConvexHull& b);

/// For a point outside the hull or inside it.
Gap gapBetween(const Vec3& a, const ConvexHull& b);

}  // namespace jostle
