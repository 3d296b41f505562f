#include <algorithm>
#include <limits>
#include <vector>

#include "core/geometry/convex_hull.hpp"
#include "core/geometry/hull_distance.hpp"

namespace jostle {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

using Index = ConvexHull::Index;

/// For each face of `hull`, the vertex of `other` that gets furthest behind it.
std::vector<Index> deepestVertices(const ConvexHull& hull, const ConvexHull& other) {
    std::vector<Index> deepest;
    deepest.reserve(hull.faces().size());
    for (const ConvexHull::Face& face : hull.faces()) {
        deepest.push_back(other.furthestVertex(-face.normal, deepest.empty() ? 0 : deepest.back()));
    }
    return deepest;
}

/// The face of `hull` that `other` gets least far behind.
Gap bestFace(const ConvexHull& hull, const ConvexHull& other, std::span<const Index> deepest) {
    Gap best{-kInfinity, Vec3::UnitZ()};
    for (std::size_t index = 0; index < deepest.size(); ++index) {
        const ConvexHull::Face& face = hull.faces()[index];
        if (const double height = face.heightOf(other.vertices()[deepest[index]]); height > best.distance) {
            best = {height, face.normal};
        }
    }
    return best;
}

/// Swings a direction about an edge of b, from the normal on its left to that on its right, and follows a's deepest
/// vertex, which starts as `vertex`. Each time that moves along an edge of a, the direction is at right angles to
/// both edges, and so is an axis. No other edge of a needs trying.
void tryEdge(const ConvexHull& a, Index vertex, const ConvexHull& b, const ConvexHull::Edge& edge, Gap& best) {
    const Vec3& left = b.faces()[edge.left].normal;
    const Vec3& right = b.faces()[edge.right].normal;
    while (true) {
        const Vec3& here = a.vertices()[vertex];
        double swing = kInfinity;
        for (const ConvexHull::Spoke& spoke : a.spokesOf(vertex)) {
            const Vec3& there = a.vertices()[spoke.vertex];
            const double rise_at_first = std::max(left.dot(there - here), 0.0);
            const double fall_at_last = right.dot(here) - right.dot(there);
            if (fall_at_last > 0 && rise_at_first / (rise_at_first + fall_at_last) < swing) {
                swing = rise_at_first / (rise_at_first + fall_at_last);
                vertex = spoke.vertex;
            }
        }
        if (swing == kInfinity) {
            return;
        }
        const Vec3 normal = ((1 - swing) * left + swing * right).normalized();
        if (normal.dot(here - b.vertices()[edge.from]) > best.distance) {
            // Merged faces are not quite flat, so other vertices may reach a little further than these two.
            const double distance = normal.dot(a.vertices()[a.furthestVertex(-normal, vertex)] -
                                               b.vertices()[b.furthestVertex(normal, edge.from)]);
            best = distance > best.distance ? Gap{distance, normal} : best;
        }
    }
}

bool liesOver(const ConvexHull& hull, const ConvexHull::Face& face, const Vec3& point) {
    const auto corners = hull.cornersOf(face);
    const Vec3* from = &hull.vertices()[corners.back()];
    for (const ConvexHull::Index corner : corners) {
        const Vec3& to = hull.vertices()[corner];
        if ((to - *from).cross(point - to).dot(face.normal) < 0) {
            return false;
        }
        from = &to;
    }
    return true;
}

}  // namespace

Gap leastOverlap(const ConvexHull& a, const Pose& a_pose, const ConvexHull& b) {
    const ConvexHull placed = a.transformed(a_pose);
    const std::vector<Index> deepest_of_a = deepestVertices(b, placed);
    Gap best = bestFace(b, placed, deepest_of_a);
    if (const Gap of_a = bestFace(placed, b, deepestVertices(placed, b)); of_a.distance > best.distance) {
        best = {of_a.distance, -of_a.normal};
    }
    for (const ConvexHull::Edge& edge : b.edges()) {
        tryEdge(placed, deepest_of_a[edge.left], b, edge, best);
    }
    return best;
}

Gap gapBetween(const Vec3& a, const ConvexHull& b) {
    const auto height = [&](const ConvexHull::Face& face) { return face.heightOf(a); };
    const ConvexHull::Face& face = *std::ranges::max_element(b.faces(), {}, height);
    if (height(face) <= 0 || liesOver(b, face, a)) {
        return {height(face), face.normal};
    }
    Vec3 shortest = Vec3::Constant(kInfinity);
    for (const ConvexHull::Edge& edge : b.edges()) {
        const Vec3 along = b.vertices()[edge.to] - b.vertices()[edge.from];
        const Vec3 offset = a - b.vertices()[edge.from];
        const Vec3 away = offset - std::clamp(offset.dot(along) / along.squaredNorm(), 0.0, 1.0) * along;
        shortest = away.squaredNorm() < shortest.squaredNorm() ? away : shortest;
    }
    const double distance = shortest.norm();
    return {distance, distance > 0 ? shortest / distance : face.normal};
}

}  // namespace jostle
