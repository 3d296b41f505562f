#include "core/rigid/collision/hull_face_contact.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace jostle {
namespace {

using Index = ConvexHull::Index;
using Spoke = ConvexHull::Spoke;

Index betterSideOf(const ConvexHull& hull, const Spoke& spoke, const Vec3& direction) {
    const auto faces = hull.faces();
    return faces[spoke.left].normal.dot(direction) >= faces[spoke.right].normal.dot(direction) ? spoke.left
                                                                                               : spoke.right;
}

/// The face that a hull comes to lie on. From a vertex that is the one beside its flattest edge, since the ridge of a
/// steep roof belongs to no face that looks down.
const ConvexHull::Face& incidentFace(const ConvexHull& hull, NearFeature feature, const Vec3& direction) {
    if (feature.first != feature.second) {
        return hull.faces()[faceHolding(hull, feature, direction)];
    }
    return hull.faces()[betterSideOf(hull, flattestSpoke(hull, feature.first, direction), direction)];
}

/// The polygon lasts until the next call on this thread.
ContactPolygon polygonOf(const ConvexPair& pair, const ConvexHull::Face& face, std::size_t cuts) {
    thread_local std::vector<ContactPolygon::Corner> storage;
    const ConvexHull& hull = pair.a.hull();
    const auto corners = hull.cornersOf(face);
    storage.resize(std::max(storage.size(), 2 * (corners.size() + cuts)));
    ContactPolygon polygon{pair, std::span{storage}.first(2 * (corners.size() + cuts))};
    Index from = corners.back();
    for (const Index to : corners) {
        polygon.add(pair.pose.toWorld(hull.vertices()[from]), from, to);
        from = to;
    }
    return polygon;
}

/// A hull that rolls comes down on a neighbour of its lowest vertex, which need not be on the face that it lies on.
void addLowestNeighbour(const ConvexPair& pair, Index lowest, const Vec3& down, Manifold& manifold) {
    const ConvexHull& hull = pair.a.hull();
    ManifoldPoint best{Vec3::Zero(), pair.margin, FeatureId{}};
    for (const Spoke& spoke : hull.spokesOf(lowest)) {
        const Vec3& vertex = hull.vertices()[spoke.vertex];
        const FeatureId feature{vertexLabel(spoke.vertex, true)};
        const double gap = pair.pose.position.z() - down.dot(vertex);
        const bool is_shallow = 2 * (gap - manifold.separation) < (vertex - hull.vertices()[lowest]).norm();
        if (gap < best.gap && is_shallow &&
            std::ranges::count(manifold.points(), feature, &ManifoldPoint::feature) == 0) {
            best = {pair.pose.toWorld(vertex), gap, feature};
        }
    }
    if (best.gap < pair.margin) {
        manifold.add(best);
    }
}

}  // namespace

const Spoke& flattestSpoke(const ConvexHull& hull, Index vertex, const Vec3& direction) {
    const auto spokes = hull.spokesOf(vertex);
    const Spoke* flattest = &spokes.front();
    double least = std::numeric_limits<double>::infinity();
    for (const Spoke& spoke : spokes) {
        const Vec3 along = hull.vertices()[spoke.vertex] - hull.vertices()[vertex];
        const double fall = -direction.dot(along);
        const double steepness = fall * std::abs(fall) / along.squaredNorm();
        flattest = steepness < least ? &spoke : flattest;
        least = std::min(least, steepness);
    }
    return *flattest;
}

ContactPolygon incidentPolygon(const ConvexPair& pair, const Vec3& normal, std::size_t cuts) {
    const Vec3 down = -pair.pose.directionToLocal(normal);
    const Index lowest = pair.a.hull().furthestVertex(down);
    return polygonOf(pair, incidentFace(pair.a.hull(), {lowest, lowest}, down), cuts);
}

Index faceHolding(const ConvexHull& hull, NearFeature feature, const Vec3& direction) {
    const auto spokes = hull.spokesOf(feature.first);
    const auto edge = std::ranges::find(spokes, feature.second, &Spoke::vertex);
    return edge == spokes.end() ? hull.faceToward(direction, feature.first) : betterSideOf(hull, *edge, direction);
}

Manifold touchFace(const ConvexPair& pair, Index face_of_b, NearFeature of_a) {
    const ConvexHull& b = pair.b.hull();
    const ConvexHull::Face& face = b.faces()[face_of_b];
    const auto corners = b.cornersOf(face);
    ContactPolygon polygon =
        polygonOf(pair, incidentFace(pair.a.hull(), of_a, -pair.pose.directionToLocal(face.normal)), corners.size());
    Index from = corners.back();
    for (const Index to : corners) {
        const Vec3& end = b.vertices()[to];
        const Vec3 outward = (end - b.vertices()[from]).cross(face.normal).normalized();
        const double offset = outward.dot(end);
        polygon.cut([&](const Vec3& point) { return outward.dot(point) - offset; }, outward.dot(pair.travel),
                    vertexLabel(from, false) + vertexLabel(to, false));
        from = to;
    }
    Manifold manifold;
    manifold.normal = face.normal;
    polygon.addTo(manifold, face.offset);
    return manifold;
}

Manifold collideWithPlane(const ConvexPair& pair, AxisCache& cache) {
    const ConvexHull& hull = pair.a.hull();
    const Vec3 down = -pair.pose.axes.row(2);
    Index& lowest = cache.witnesses.of_a.front();
    lowest = hull.furthestVertex(down, lowest);

    Manifold manifold;
    manifold.separation = pair.pose.position.z() - down.dot(hull.vertices()[lowest]);
    if (manifold.separation < pair.margin) {
        polygonOf(pair, incidentFace(hull, {lowest, lowest}, down), 0).addTo(manifold, 0);
        if (manifold.count < Manifold::kMostPoints && pair.a.kind() == Collider::Kind::Hull) {
            addLowestNeighbour(pair, lowest, down, manifold);
        }
    }
    return manifold;
}

}  // namespace jostle
