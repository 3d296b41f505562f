#pragma once

#include <functional>

#include "core/traffic/streets.hpp"

namespace jostle::traffic {

std::vector<LaneCosts> laneCostsAlong(const Roadmap& map, const Route& route, VehicleClass kind);

/// The cost of being in a lane, with the changes on this link that it calls for.
int costFrom(const Roadmap& map, const LaneCosts& costs, LaneId lane);

/// The lane in which the vehicle should be at the end of that leg's link.
LaneId bestLane(const Roadmap& map, const Itinerary& plan, const Leg& leg);

/// Gives a new route, which begins with its present link, to a vehicle that is on a lane and has no reservation.
void followRoute(Streets& streets, VehicleId id, Route route);

/// Plans the path anew from the present leg, which is a lane.
void replan(Streets& streets, VehicleId id);

/// Looks for a route that leaves the vehicle's lane by a connection that `usable` accepts. It keeps its destination
/// unless `anywhere`. Returns whether it found one.
bool reroute(Streets& streets, VehicleId id, bool anywhere, const std::function<bool(const Connection&)>& usable);

/// A position that may count from the lane's end, brought within the lane.
double positionWithin(double position, double length);

/// Extends the route by the fastest way to an open end, if there is one.
void leadOut(const Router& router, Route& route);

/// Where a lane of that link of the route leads on the next, or kNoId.
LaneId laneAfter(const Roadmap& map, const Itinerary& plan, LaneId lane, std::uint32_t route_index, VehicleClass kind);

/// Whether one who takes that lane of the present link, although the route favours another, can change back on a later
/// link that is long enough for it.
bool canRegainLane(const Roadmap& map, const Itinerary& plan, LaneId lane, VehicleClass kind);

}  // namespace jostle::traffic
