#pragma once

#include <array>
#include <vector>

#include "core/traffic/driver.hpp"
#include "core/traffic/roadmap.hpp"
#include "core/traffic/traffic_state.hpp"

namespace jostle::traffic {

/// Who a vehicle is and what it has done. This outlasts a crash, and any edit of the roads.
struct Identity {
    Trip trip;
    VehicleModel model;  ///< Its speed factor is this driver's own.
    Colour colour;
    std::uint32_t sender_order{0};  ///< The place of its sender in the scene, by which tables are sorted.
    bool has_destination{false};    ///< Else any open end will do.
    std::optional<double> arrive_position;
    double free_time{0};      ///< s that its way so far takes at the limit.
    double delay_counted{0};  ///< s of its delay that junctions have been charged with.
};

/// A reservation's number. Nobody enters a junction without one, and wherever two ways conflict, the lower goes first.
/// They are given in the order in which vehicles stand in their lanes, and only with room beyond the junction. So no
/// ring of vehicles can come to wait for each other inside junctions.
using Reservation = std::uint64_t;
/// Between two numbers given in turn, so that one who fits into a gap can be put between them.
constexpr Reservation kReservationStride = 1U << 16U;
/// Held by one who has crept past the stop line, and goes after everyone.
constexpr Reservation kNoReservation = std::numeric_limits<Reservation>::max();

/// One track of a vehicle's path. Places along a path are readings of the vehicle's odometer, taken at its front.
struct Leg {
    double start{0};
    TrackId track{0};
    std::uint32_t route_index{0};  ///< Of its link; for a connection, of the link before it.
    bool joined{true};             ///< False if the vehicle got onto it from the side.
    bool has_room_beyond{false};   ///< Its reservation was given with room to stand at the passage's end.
    Reservation reservation{0};    ///< For a connection that the vehicle has claimed.
};

/// For each lane of a link, how much lane changing is still to do for one who is in it at the link's end.
using LaneCosts = std::array<std::uint8_t, kMostLanes>;
constexpr std::uint8_t kLeadsNowhere = 255;

/// s that a change of lane takes, unless the lane ends sooner.
constexpr double kLaneChangeTime = 2.5;

/// Why a vehicle was last refused a reservation.
enum class Refusal : std::uint8_t { None, Signal, NotFirst, NoRoom, NoGap, Walkers };

/// What changes on each step, kept apart from the rest so that a step reads little memory.
struct alignas(64) Vehicle {
    double odometer{0};
    double speed{0};
    double next_speed{kForever};  ///< The least that anything has asked for in this step.
    double track_start{0};
    double length{0};
    double wanted_speed{0};
    Driver driver;
    double stop_point{kForever};  ///< Where it must stop, for want of a reservation or of the right lane.
    double slowing{kForever};     ///< v² + 2 b x for the tightest of the limits and bends ahead.
    double next_event{kForever};  ///< Where it next changes track, frees a connection or arrives.
    double next_look{kForever};   ///< The time at which it next thinks about changing lanes.
    double waiting{0};            ///< s in all.
    double stood{0};              ///< s since it last moved, or was given a reservation.
    double half_mass{0};
    TrackId track{kNoId};     ///< kNoId while its slot is free.
    TrackId old_lane{kNoId};  ///< The lane that it is leaving, in which it still takes up room.
    TrackId next_way{kNoId};  ///< The connection beyond its stop point.
    std::uint32_t stops{0};   ///< Since it was last counted for a junction.
    Refusal refusal{Refusal::None};
    bool has_claims{false};
    bool eager{false};            ///< Its stop point ends a lane so short that it asks for the reservation at once.
    bool creeping{false};         ///< It may pass the stop line to wait for its gap.
    bool courteous{false};        ///< It is letting another into its lane, in this step.
    bool obstructed{false};       ///< Something other than a vehicle is close ahead.
    bool may_leave_track{false};  ///< Its stop point lies beyond the end of its track.
    bool at_junction{false};      ///< It looked beyond its track in the last step.
    bool braking{false};
    bool queued{false};      ///< It has stopped, and has not moved off since.
    bool recovering{false};  ///< It is leaving a junction, and is not yet back at speed.

    double position() const { return odometer - track_start; }
    /// The room that it takes in a queue.
    double slot() const { return length + driver.min_gap; }
    double proposedSpeed(double dt) const {
        return next_speed == kForever ? speed : std::max({next_speed, speed - kFullBraking * dt, 0.0});
    }
};

/// Where a vehicle is going.
struct alignas(64) Itinerary {
    Route route;
    std::vector<LaneCosts> costs;  ///< For each link of the route.
    /// Lanes and connections by turns. It ends early at a lane from which the route cannot be followed.
    std::vector<Leg> path;
    std::uint32_t tail{0};     ///< The first leg that the vehicle's body may still be on.
    std::uint32_t at{0};       ///< The leg that its front is on.
    std::uint32_t granted{0};  ///< The lane up to whose end it may drive.
    double finish{kForever};   ///< Where its trip ends, if the path gets that far.
    double refused_for{0};     ///< s for which it has stood asking for its next reservation.
    double counted{0};         ///< Up to where its time at the limit has been counted.
    double lane_change{1};     ///< How far along its last one is, from 0 to 1.
    double sidestep{0};        ///< m to the left of its lane at which that began.
    double lead{0};            ///< m ahead of its place in that lane, since lanes in a bend differ in length.
    LinkId came_by{kNoId};     ///< Into the junction for which it has yet to be counted.
    LinkId left_by{kNoId};     ///< Out of that junction, while it is recovering.
    Indicator wish{Indicator::Off};

    bool endsEarly() const { return finish == kForever; }
    /// Whether it must still get a reservation, or another lane, to pass the end of that leg.
    bool stopsAfter(std::uint32_t leg) const { return granted <= leg && (leg + 1 < path.size() || endsEarly()); }
};

}  // namespace jostle::traffic
