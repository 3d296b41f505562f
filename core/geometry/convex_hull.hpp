#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/geometry/pose.hpp"

namespace jostle {

/// Why some points enclose no solid.
enum class HullFault : std::uint8_t { TooFewPoints, NotFinite, OnePlace, OneLine, OnePlane };

/// Nothing if the points have a hull. Linear in their number.
std::optional<HullFault> hullFault(std::span<const Vec3> points);

class DegenerateHull : public std::invalid_argument {
public:
    DegenerateHull() : std::invalid_argument{"the points of a hull enclose no volume"} {}
};

/// A convex polyhedron. Faces that lie in one plane are one face.
class ConvexHull {
public:
    using Index = std::uint32_t;

    struct Face {
        Vec3 normal;    ///< Outward, of unit length.
        double offset;  ///< normal · x, for every x on the face.
        Index first_corner;
        Index corner_count;

        double heightOf(const Vec3& point) const { return normal.dot(point) - offset; }
    };

    /// Seen from outside on the way from `from` to `to`, the face `left` is on the left.
    struct Edge {
        Index from;
        Index to;
        Index left;
        Index right;
    };

    /// Throws DegenerateHull if the points have a hullFault. Vertices keep the points' order and exact values.
    explicit ConvexHull(std::span<const Vec3> points);
    /// A box of those full extents around the origin.
    static ConvexHull box(const Vec3& size);

    /// The same hull with each vertex v at pose.toWorld(v).
    ConvexHull transformed(const Pose& pose) const;

    std::span<const Vec3> vertices() const { return vertices_; }
    std::span<const Face> faces() const { return faces_; }
    /// Each edge once.
    std::span<const Edge> edges() const { return edges_; }

    /// The face's vertices, anticlockwise from outside.
    std::span<const Index> cornersOf(const Face& face) const {
        return std::span{corners_}.subspan(face.first_corner, face.corner_count);
    }

    /// An edge as one of its ends sees it.
    struct Spoke {
        Index vertex;  ///< The other end.
        Index left;
        Index right;
    };

    std::span<const Spoke> spokesOf(Index vertex) const {
        return std::span{spokes_}.subspan(first_spokes_[vertex], first_spokes_[vertex + 1] - first_spokes_[vertex]);
    }

    /// The vertex furthest along the direction. On a large hull the search climbs along edges, so a good start makes
    /// it short.
    Index furthestVertex(const Vec3& direction, Index start = 0) const;
    /// Of the faces that meet at the vertex, the one whose normal is nearest to the direction.
    Index faceToward(const Vec3& direction, Index vertex) const;

private:
    using Loops = std::vector<std::vector<Index>>;

    ConvexHull() = default;
    void addFaces(const Loops& loops);
    void connect();

    std::vector<Vec3> vertices_;
    std::vector<Face> faces_;
    std::vector<Index> corners_;
    std::vector<Edge> edges_;
    std::vector<Spoke> spokes_;
    std::vector<Index> first_spokes_;  ///< One a vertex, and the end of the last.
};

}  // namespace jostle
