#pragma once

#include <cmath>
#include <cstdint>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// North is where y points.
enum class CompassPoint : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

/// The side that one comes from who heads that way.
inline CompassPoint sideBehind(const Vec2& heading) {
    constexpr int kPoints = 8;
    const double bearing = std::atan2(-heading.x(), -heading.y()) + (2 * kPi);
    return static_cast<CompassPoint>(std::lround(bearing / (2 * kPi) * kPoints) % kPoints);
}

}  // namespace jostle
