#include "core/geometry/convex_hull.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "core/geometry/hull_faces.hpp"
#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

/// Trying this many vertices in a row is quicker than a climb, which jumps about in memory.
constexpr std::size_t kFewVertices = 32;

}  // namespace

ConvexHull::ConvexHull(std::span<const Vec3> points) {
    Loops loops = hullFaces(points);
    std::map<Index, Index> vertex_of_point;
    for (const auto& loop : loops) {
        for (const Index point : loop) {
            vertex_of_point.try_emplace(point);
        }
    }
    for (auto& [point, vertex] : vertex_of_point) {
        vertex = static_cast<Index>(vertices_.size());
        vertices_.push_back(points[point]);
    }
    for (auto& loop : loops) {
        std::ranges::transform(loop, loop.begin(), [&](Index point) { return vertex_of_point[point]; });
    }
    addFaces(loops);
    connect();
}

ConvexHull ConvexHull::box(const Vec3& size) {
    static const ConvexHull unit_cube = [] {
        ConvexHull cube;
        for (int corner = 0; corner < 8; ++corner) {
            const Eigen::Vector3i bits{corner % 2, corner / 2 % 2, corner / 4};
            cube.vertices_.emplace_back(bits.cast<double>() - Vec3::Constant(0.5));
        }
        cube.addFaces({{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}});
        cube.connect();
        return cube;
    }();

    ConvexHull box = unit_cube;
    for (Vec3& vertex : box.vertices_) {
        vertex = vertex.cwiseProduct(size);
    }
    for (Face& face : box.faces_) {
        face.offset *= face.normal.cwiseAbs().dot(size);
    }
    return box;
}

ConvexHull ConvexHull::transformed(const Pose& pose) const {
    ConvexHull moved = *this;
    for (Vec3& vertex : moved.vertices_) {
        vertex = pose.toWorld(vertex);
    }
    for (Face& face : moved.faces_) {
        face.normal = pose.axes * face.normal;
        face.offset += face.normal.dot(pose.position);
    }
    return moved;
}

ConvexHull::Index ConvexHull::furthestVertex(const Vec3& direction, Index start) const {
    Index best = start;
    double furthest = direction.dot(vertices_[best]);
    const auto consider = [&](Index vertex) {
        const double reach = direction.dot(vertices_[vertex]);
        // As arithmetic, because a branch here would be guessed wrong half the time.
        best += (vertex - best) * static_cast<Index>(reach > furthest);
        furthest = std::max(furthest, reach);
    };
    if (vertices_.size() <= kFewVertices) {
        for (Index vertex = 0; vertex < vertices_.size(); ++vertex) {
            consider(vertex);
        }
        return best;
    }
    do {
        start = best;
        for (const Spoke& spoke : spokesOf(start)) {
            consider(spoke.vertex);
        }
    } while (best != start);
    return best;
}

ConvexHull::Index ConvexHull::faceToward(const Vec3& direction, Index vertex) const {
    const auto alignment = [&](const Spoke& spoke) { return faces_[spoke.left].normal.dot(direction); };
    return std::ranges::max(spokesOf(vertex), {}, alignment).left;
}

void ConvexHull::addFaces(const Loops& loops) {
    for (const auto& loop : loops) {
        const Vec3 normal = areaVector(vertices_, loop).stableNormalized();
        const double offset = largestOf(loop, -std::numeric_limits<double>::infinity(),
                                        [&](Index corner) { return normal.dot(vertices_[corner]); });
        faces_.push_back({normal, offset, static_cast<Index>(corners_.size()), static_cast<Index>(loop.size())});
        corners_.insert(corners_.end(), loop.begin(), loop.end());
    }
}

void ConvexHull::connect() {
    std::map<std::pair<Index, Index>, Index> face_left_of;
    for (Index face = 0; face < faces_.size(); ++face) {
        const auto corners = cornersOf(faces_[face]);
        Index from = corners.back();
        for (const Index to : corners) {
            face_left_of[{std::exchange(from, to), to}] = face;
        }
    }
    first_spokes_.resize(vertices_.size() + 1);
    for (const auto& [ends, left] : face_left_of) {
        const auto [from, to] = ends;
        const Index right = face_left_of.at({to, from});
        spokes_.push_back({to, left, right});
        first_spokes_[from + 1] = static_cast<Index>(spokes_.size());
        if (from < to) {
            edges_.push_back({from, to, left, right});
        }
    }
}

}  // namespace jostle
