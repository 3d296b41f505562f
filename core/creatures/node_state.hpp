#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/geometry/vectors.hpp"
#include "core/scene/creature.hpp"

namespace jostle {

/// A node at the end of a step.
struct NodeState {
    ItemId creature{ItemId::None};
    std::uint32_t index{0};  ///< Among the nodes of expanded(creature).
    NodeType type{NodeType::Normal};
    Vec2 position{Vec2::Zero()};
    Vec2 velocity{Vec2::Zero()};
    double radius{0};
    double mass{0};  ///< Zero for a limb's node, which carries no energy.

    bool operator==(const NodeState&) const = default;
};

/// What a wanderer last saw: how far it could go along each ray of a fan.
struct Scan {
    static constexpr std::size_t kRays = 13;
    static constexpr std::size_t kAhead = kRays / 2;
    static constexpr double kRaySpacing = 0.4;  ///< rad
    /// The near, middle and far scan points of a ray, as shares of the reach.
    static constexpr std::array<double, 3> kLayers{0.25, 0.55, 1};

    Vec2 origin{Vec2::Zero()};
    double heading{0};
    double reach{0};                  ///< m. Zero for an anchor that does not look ahead.
    std::array<float, kRays> free{};  ///< Shares of the reach, from the rightmost ray to the leftmost.

    /// From the heading, anticlockwise.
    static double angleOf(std::size_t ray) { return (static_cast<double>(ray) - kAhead) * kRaySpacing; }
    /// From 0 for a free ray to 1 for one that is blocked at once.
    double urgency(std::size_t ray) const { return 1.0 - free[ray]; }

    bool operator==(const Scan&) const = default;
};

enum class SteeringMood : std::uint8_t { Cruising, Avoiding, Cornered, Stuck };

/// What a moving anchor saw and wanted in one step.
struct SteeringState {
    ItemId creature{ItemId::None};
    std::uint32_t index{0};
    double heading{0};
    Vec2 target{Vec2::Zero()};
    double turn_rate{0};  ///< rad/s. The sum of all that steers a wanderer.
    SteeringMood mood{SteeringMood::Cruising};
    Scan scan;

    bool operator==(const SteeringState&) const = default;
};

}  // namespace jostle
