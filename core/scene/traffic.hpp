#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/network/compass.hpp"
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
    double max_speed{55};
    double speed_factor{1};  ///< The mean share of the speed limit that its drivers aim for.
    double speed_spread{0};  ///< The standard deviation of that share.
    VehicleClass vehicle_class{VehicleClass::Car};

    bool operator==(const VehicleModel&) const = default;
};

struct TrafficSettings {
    DrivingSide side{DrivingSide::Right};
    double tow_time{30};  ///< s from a crash until the wreck is taken away.
    double patience{40};  ///< s that a driver waits at a junction before forcing a gap or looking for another way.

    bool operator==(const TrafficSettings&) const = default;
};

/// A model that sources and flows ask for by name, in place of the world's.
struct VehicleType : Item, VehicleModel {
    std::optional<Colour> colour;  ///< Absent: a random one for each vehicle.

    static const ItemKind kKind;
    static constexpr auto kPlace = nullptr;

    bool operator==(const VehicleType&) const = default;
};

void describe(Fields& fields, VehicleType& type);

struct TypeShare {
    std::string type;  ///< Empty for the world's vehicle.
    double share{1};   ///< Relative to the others in its list.

    bool operator==(const TypeShare&) const = default;
};

struct Road : Item, RoadDescription {
    static const ItemKind kKind;
    static constexpr auto kPlace = &Road::points;

    bool operator==(const Road&) const = default;
};

void describe(Fields& fields, Road& road);

/// Vehicles an hour that come to a junction from one side.
struct TurningCount {
    CompassPoint side{CompassPoint::North};
    double left{0};
    double straight{0};
    double right{0};

    bool operator==(const TurningCount&) const = default;
};

struct Junction : Item, JunctionDescription {
    std::vector<TurningCount> counts;  ///< The vehicles of sources turn in these proportions.

    static const ItemKind kKind;
    static constexpr auto kPlace = &Junction::position;

    bool operator==(const Junction&) const = default;
};

void describe(Fields& fields, Junction& junction);

struct Light : Item, LightDescription {
    static const ItemKind kKind;
    static constexpr auto kPlace = &Light::position;

    bool operator==(const Light&) const = default;
};

void describe(Fields& fields, Light& light);

/// People come to it at random, from either side.
struct Crossing : Item, CrossingDescription {
    double rate{100};  ///< People an hour, both ways together.

    static const ItemKind kKind;
    static constexpr auto kPlace = &Crossing::position;

    bool operator==(const Crossing&) const = default;
};

void describe(Fields& fields, Crossing& crossing);

struct TurnShares {
    double left{0.15};
    double straight{0.7};
    double right{0.15};

    bool operator==(const TurnShares&) const = default;
};

struct Arrival {
    double time{0};
    std::optional<Turn> turn;  ///< At the first junction. Absent: drawn from the source's shares.

    bool operator==(const Arrival&) const = default;
};

/// Sends vehicles in at an open road end. They turn at random until they reach another.
struct Source : Item {
    Vec2 position{Vec2::Zero()};
    double rate{300};  ///< Vehicles an hour.
    TurnShares turns;
    std::optional<std::vector<Arrival>> arrivals;  ///< Replaces the rate.
    std::vector<TypeShare> vehicle_types;          ///< Empty: the world's vehicle.

    static const ItemKind kKind;
    static constexpr auto kPlace = &Source::position;

    bool operator==(const Source&) const = default;
};

void describe(Fields& fields, Source& source);

/// Where a vehicle goes.
struct Journey {
    /// Roads to drive, in order. The fastest way fills each gap, so this may be a whole route, or just from, via and
    /// to. A single road is driven once.
    std::vector<std::string> route;
    std::optional<double> depart_position;  ///< m of its front into the first road; from the end if negative.
    std::optional<double> arrive_position;  ///< The same for the last road. Absent: its end.
    std::optional<double> depart_speed;     ///< Absent: the highest that is safe.
    std::optional<int> depart_lane;         ///< Absent: the best for the route.

    bool operator==(const Journey&) const = default;
};

/// One trip of a flow. What it leaves empty or absent is as the flow has it.
struct Departure : Journey {
    double time{0};
    std::string vehicle_type;

    bool operator==(const Departure&) const = default;
};

enum class Spacing : std::uint8_t { Random, Even };

/// Sends vehicles along routes, which may begin and end anywhere in the network.
struct Flow : Item, Journey {
    double rate{300};                  ///< Vehicles an hour.
    Spacing spacing{Spacing::Random};  ///< Poisson, or at equal intervals with the first at `begin`.
    double begin{0};
    std::optional<double> end;                         ///< None is due at or after it.
    std::optional<int> number;                         ///< The most vehicles that it sends.
    std::optional<std::vector<Departure>> departures;  ///< Replaces the five above.
    std::vector<TypeShare> vehicle_types;              ///< Empty: the world's vehicle.
    bool avoids_queues{false};  ///< The gaps in a route are filled for the traffic as it is when a vehicle is due.

    static const ItemKind kKind;
    static constexpr auto kPlace = nullptr;

    bool operator==(const Flow&) const = default;
};

void describe(Fields& fields, Flow& flow);

}  // namespace jostle
