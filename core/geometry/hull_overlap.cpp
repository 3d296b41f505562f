#include <algorithm>
#include <limits>
#include <vector>

#include "core/geometry/convex_hull.hpp"
#include "core/geometry/hull_distance.hpp"

namespace jostle {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// Edges whose angle has a smaller sine are parallel, and the faces beside them give the axis.
constexpr double kParallel = 1e-7;

/// The face of `hull` that `other` gets least far behind.
Gap bestFace(const ConvexHull& hull, const ConvexHull& other) {
    Gap best{-kInfinity, Vec3::UnitZ()};
    ConvexHull::Index deepest = 0;
    for (const ConvexHull::Face& face : hull.faces()) {
        deepest = other.furthestVertex(-face.normal, deepest);
        const double height = face.heightOf(other.vertices()[deepest]);
        if (height > best.distance) {
            best = {height, face.normal};
        }
    }
    return best;
}

/// An edge of b lies outermost along a direction at right angles to an edge of a only if its two faces look to
/// opposite ends of a's edge. That direction is an axis if a's edge lies outermost the other way.
void tryEdges(const ConvexHull& a, const ConvexHull::Edge& edge_a, const ConvexHull& b, Gap& best) {
    const Vec3& start = a.vertices()[edge_a.from];
    const Vec3 along = (a.vertices()[edge_a.to] - start).normalized();
    const Vec3 into_left = a.faces()[edge_a.left].normal.cross(along);
    const Vec3 into_right = along.cross(a.faces()[edge_a.right].normal);
    for (const ConvexHull::Edge& edge_b : b.edges()) {
        const Vec3& left = b.faces()[edge_b.left].normal;
        const Vec3& right = b.faces()[edge_b.right].normal;
        const double left_lean = left.dot(along);
        const double right_lean = right.dot(along);
        if (left_lean * right_lean >= 0 || std::abs(left_lean - right_lean) < kParallel) {
            continue;
        }
        const Vec3 outward = std::abs(right_lean) * left + std::abs(left_lean) * right;
        if (outward.dot(into_left) > 0 && outward.dot(into_right) > 0) {
            const Vec3 normal = outward.normalized();
            const double distance = normal.dot(start - b.vertices()[edge_b.from]);
            if (distance > best.distance) {
                best = {distance, normal};
            }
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
    Gap best = bestFace(b, placed);
    if (const Gap of_a = bestFace(placed, b); of_a.distance > best.distance) {
        best = {of_a.distance, -of_a.normal};
    }
    for (const ConvexHull::Edge& edge : placed.edges()) {
        tryEdges(placed, edge, b, best);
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
