#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// Names the vertices, edges and faces that make a contact point. It is unique in its manifold, and stays the same
/// while the same features meet.
enum class FeatureId : std::uint32_t {};

struct ManifoldPoint {
    Vec3 on_a;   ///< In the world, on a's surface. Its partner on b's is on_a - gap * normal.
    double gap;  ///< Negative for an overlap.
    FeatureId feature;
};

/// Where two colliders touch, or are about to.
struct Manifold {
    static constexpr std::size_t kMostPoints = 4;

    Vec3 normal{Vec3::UnitZ()};  ///< From b to a.
    /// The shapes' distance is never less. Even where there are no points, a can close by that much along the normal
    /// before they touch.
    double separation{0};
    /// The normal is that of a face of a: it turns with a, and the corners that touch are b's. Else it turns with b.
    bool normal_of_a{false};
    std::uint8_t count{0};
    std::array<ManifoldPoint, kMostPoints> storage;

    std::span<const ManifoldPoint> points() const { return {storage.data(), count}; }
    std::span<ManifoldPoint> points() { return {storage.data(), count}; }
    void add(const ManifoldPoint& point) { storage[count++] = point; }
};

}  // namespace jostle
