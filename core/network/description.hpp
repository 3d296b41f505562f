#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

enum class Turn : std::uint8_t { Left, Straight, Right };

struct RoadDescription {
    std::vector<Vec2> points;
    int lanes_along{1};
    int lanes_against{1};
    double lane_width{3.2};
    double speed_limit{13.89};

    bool operator==(const RoadDescription&) const = default;
};

}  // namespace jostle
