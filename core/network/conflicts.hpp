#pragma once

#include <vector>

#include "core/geometry/footprint.hpp"
#include "core/network/network.hpp"

namespace jostle {

/// The share of a vehicle's length by which it overhangs each axle. Both axles stay on the middle of its way.
constexpr double kOverhang = 0.15;

Footprint bodyOnAxles(const Vec2& front, const Vec2& rear, double length, double width);

/// Where a vehicle's front is, along a connection, while its body can touch one on another.
struct Zone {
    double enter{0};  ///< Negative if that is before the stop line.
    double leave{0};
};

/// Two connections on which vehicles can touch, as seen from one of them.
struct Conflict {
    enum class Kind : std::uint8_t {
        Crossing,
        Merge,  ///< They end in one lane.
        Fork,   ///< They start from one lane.
    };

    ConnectionId other{0};
    Kind kind{Kind::Crossing};
    bool gives_way{false};  ///< Where no light decides.
    Zone own;
    Zone others;
};

/// For each connection. They are found by sweeping a vehicle of that size along both.
std::vector<std::vector<Conflict>> findConflicts(const Network& network, double length, double width);

}  // namespace jostle
