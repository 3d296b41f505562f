#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/network/description.hpp"
#include "core/scene/item.hpp"

namespace jostle {

/// A vehicle's body, and its driver in the terms of the Intelligent Driver Model.
struct VehicleModel {
    double length{4.5};
    double width{1.8};
    double height{1.5};
    double mass{1500};
    double acceleration{2};
    double deceleration{3};
    double headway{1.2};  ///< s
    double min_gap{2};

    bool operator==(const VehicleModel&) const = default;
};

struct Road : Item, RoadDescription {
    bool operator==(const Road&) const = default;
};

struct TurnShares {
    double left{0.15};
    double straight{0.7};
    double right{0.15};

    bool operator==(const TurnShares&) const = default;
};

struct Arrival {
    double time{0};
    std::optional<Turn> turn;

    bool operator==(const Arrival&) const = default;
};

struct Source : Item {
    Vec2 position{Vec2::Zero()};
    double rate{300};  ///< Vehicles an hour.
    TurnShares turns;
    std::optional<std::vector<Arrival>> arrivals;  ///< Replaces the rate.

    bool operator==(const Source&) const = default;
};

enum class LightControl : std::uint8_t { Density, Fixed, Adaptive };

struct Light : Item {
    Vec2 position{Vec2::Zero()};
    LightControl control{LightControl::Density};
    double min_green{5};
    double max_green{50};
    double amber{3};

    bool operator==(const Light&) const = default;
};

}  // namespace jostle
