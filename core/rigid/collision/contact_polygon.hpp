#pragma once

#include <cstdint>
#include <span>

#include "core/rigid/collision/convex_pair.hpp"

namespace jostle {

/// Two faces that lie against each other within this cosine, 2.6°, touch over an area, whatever edges cross first.
constexpr double kFlush = 0.999;

/// Feature ids are sums of these scrambled vertex numbers: an edge is named by its two ends, and a crossing by its two
/// edges.
constexpr std::uint32_t vertexLabel(std::uint32_t vertex, bool of_a) {
    std::uint32_t label = (2 * vertex + (of_a ? 1 : 2)) * 0x9e3779b1U;
    label = (label ^ (label >> 15U)) * 0x85ebca6bU;
    return label ^ (label >> 13U);
}

/// A face of a while it is cut down to the part that lies over a face of b.
class ContactPolygon {
public:
    struct Corner {
        Vec3 point;
        std::uint32_t label;
        std::uint32_t next_edge;  ///< The label of the edge that leaves it.
        double height;            ///< Over the plane last asked about.
    };

    /// Each cut can add a corner, so `storage` must hold twice the sum of the corners and the cuts.
    ContactPolygon(const ConvexPair& pair, std::span<Corner> storage)
        : pair_{pair},
          weld_{pair.weld()},
          capacity_{storage.size() / 2},
          corners_{storage.data()},
          spare_{storage.data() + capacity_} {}

    /// The face's vertices, in order around it.
    void add(const Vec3& point, std::uint32_t vertex, std::uint32_t next_vertex) {
        const std::uint32_t label = vertexLabel(vertex, true);
        corners_[count_++] = {point, label, label + vertexLabel(next_vertex, true), 0};
    }

    /// Cuts off what lies beyond one edge of b's face. height(point) is the distance beyond it, and `travel` what the
    /// pair's travel adds to that.
    template <class Height>
    void cut(Height height, double travel, std::uint32_t edge_label) {
        double lowest = weld_;
        double highest = -weld_;
        for (Corner& corner : std::span{corners_, count_}) {
            corner.height = height(corner.point);
            lowest = std::min(lowest, corner.height);
            highest = std::max(highest, corner.height);
        }
        if (highest <= weld_) {
            return;
        }
        // Faces that only share an edge bear nothing, unless they are about to share more.
        if (lowest >= -weld_ && travel > -weld_) {
            count_ = 0;
            return;
        }
        dropCornersBeyond(edge_label);
    }

    /// Adds the corners that are within the margin of the plane `normal · x = offset`, or the best four of them. That
    /// uses the polygon up.
    void addTo(Manifold& manifold, double offset);

private:
    void dropCornersBeyond(std::uint32_t edge_label);

    const ConvexPair& pair_;
    double weld_;
    std::size_t capacity_;
    Corner* corners_;
    Corner* spare_;
    std::size_t count_{0};
};

/// Whether the points of two flush faces include the place where the shapes are nearest, which are that far apart.
bool holdsNearestPoint(const Manifold& manifold, const ConvexPair& pair, double distance);

}  // namespace jostle
