#include "core/traffic/driving/path.hpp"

#include <utility>

namespace jostle::traffic {
namespace {

constexpr int kImpossible = 10'000;
/// The cost of a change on a road of 100 m.
constexpr int kEasyChange = 3;

/// The cost of one change of lane, which is the greater the less room there is for it.
int changeCostOn(const Track& lane) {
    return static_cast<int>(std::clamp(300 / lane.length, 1.0, 60.0));
}

/// The least cost from a lane, and the lane to change to for it. Of equals, the nearest.
std::pair<int, LaneId> bestFrom(const Roadmap& map, const LaneCosts& costs, LaneId lane) {
    const RoadLink& link = map.network.links[map.network.lanes[lane].link];
    std::tuple best{kImpossible, 0, lane};
    for (std::uint32_t index = 0; index < link.lane_count; ++index) {
        const LaneId other = link.first_lane + index;
        const int changes = std::abs(static_cast<int>(other - lane));
        if (costs[index] != kLeadsNowhere) {
            best = std::min(best, {costs[index] + changes * changeCostOn(map.tracks[lane]), changes, other});
        }
    }
    return {std::get<0>(best), std::get<2>(best)};
}

/// The connection from a lane into the next link that leaves the least cost, and that cost.
std::pair<int, ConnectionId> bestWayOn(const Roadmap& map, LaneId lane, LinkId next, const LaneCosts& costs,
                                       VehicleClass kind) {
    std::pair best{kImpossible, kNoId};
    for (const ConnectionId id : map.network.lanes[lane].out) {
        const Connection& way = map.network.connections[id];
        if (map.network.lanes[way.to].link == next && way.permissions.allows(kind)) {
            best = std::min(best, {costFrom(map, costs, way.to), id});
        }
    }
    return best;
}

}  // namespace

int costFrom(const Roadmap& map, const LaneCosts& costs, LaneId lane) {
    return bestFrom(map, costs, lane).first;
}

LaneId bestLane(const Roadmap& map, const Itinerary& plan, const Leg& leg) {
    const LaneCosts& costs = plan.costs[leg.route_index];
    const RoadLink& link = map.network.links[plan.route[leg.route_index]];
    // Once on a link, one change is as good as another, and the sooner the better.
    const auto [cost, lane] = bestFrom(map, costs, leg.track);
    for (const LaneId beside : {leg.track - 1, leg.track + 1}) {
        if (lane == leg.track && beside - link.first_lane < link.lane_count &&
            costs[beside - link.first_lane] + changeCostOn(map.tracks[lane]) == cost) {
            return beside;
        }
    }
    return lane;
}

LaneId laneAfter(const Roadmap& map, const Itinerary& plan, LaneId lane, std::uint32_t route_index, VehicleClass kind) {
    const std::uint32_t next = route_index + 1;
    const ConnectionId way =
        next < plan.route.size() ? bestWayOn(map, lane, plan.route[next], plan.costs[next], kind).second : kNoId;
    return way == kNoId ? kNoId : map.network.connections[way].to;
}

bool canRegainLane(const Roadmap& map, const Itinerary& plan, LaneId lane, VehicleClass kind) {
    constexpr int kMostLinks = 6;
    const std::uint32_t first = plan.path[plan.at].route_index;
    for (std::uint32_t index = first; lane != kNoId && index + 1 < plan.route.size() && index < first + kMostLinks;
         ++index) {
        if (bestLane(map, plan, {.track = lane, .route_index = index}) != lane) {
            return index > first && changeCostOn(map.tracks[lane]) <= kEasyChange;
        }
        lane = laneAfter(map, plan, lane, index, kind);
    }
    return false;
}

std::vector<LaneCosts> laneCostsAlong(const Roadmap& map, const Route& route, VehicleClass kind) {
    std::vector<LaneCosts> costs(route.size());
    for (std::size_t index = route.size(); index-- > 0;) {
        const RoadLink& link = map.network.links[route[index]];
        std::array<int, kMostLanes> raw{};
        raw.fill(kImpossible);
        for (std::uint32_t lane = 0; lane < link.lane_count; ++lane) {
            if (index + 1 < route.size()) {
                raw[lane] = bestWayOn(map, link.first_lane + lane, route[index + 1], costs[index + 1], kind).first;
            } else if (map.network.lanes[link.first_lane + lane].permissions.allows(kind)) {
                raw[lane] = 0;
            }
        }
        const int least = std::ranges::min(raw);
        std::ranges::transform(raw, costs[index].begin(), [least](int cost) {
            return static_cast<std::uint8_t>(cost == kImpossible ? kLeadsNowhere
                                                                 : std::min(cost - least, kLeadsNowhere - 1));
        });
    }
    return costs;
}

void followRoute(Streets& streets, VehicleId id, Route route) {
    Itinerary& plan = streets.itineraries[id];
    plan.costs = laneCostsAlong(*streets.map, route, streets.identities[id].model.vehicle_class);
    plan.route = std::move(route);
    plan.path[plan.at].route_index = 0;
    replan(streets, id);
}

void replan(Streets& streets, VehicleId id) {
    const Roadmap& map = *streets.map;
    const Identity& identity = streets.identities[id];
    Itinerary& plan = streets.itineraries[id];
    plan.path.resize(plan.at + 1);
    plan.path.reserve(plan.at + 2 * (plan.route.size() - plan.path.back().route_index));
    plan.granted = plan.at;
    plan.finish = kForever;
    for (Leg leg = plan.path.back();; leg = plan.path.back()) {
        const double length = map.tracks[leg.track].length;
        const std::uint32_t next = leg.route_index + 1;
        if (next == plan.route.size()) {
            plan.finish = leg.start + positionWithin(identity.arrive_position.value_or(length), length);
            break;
        }
        const ConnectionId way =
            bestWayOn(map, leg.track, plan.route[next], plan.costs[next], identity.model.vehicle_class).second;
        if (way == kNoId) {
            break;
        }
        plan.path.push_back({leg.start + length, map.trackOf(way), leg.route_index});
        plan.path.push_back(
            {leg.start + length + map.tracks[map.trackOf(way)].length, map.network.connections[way].to, next});
    }
    streets.refresh(id);
}

bool reroute(Streets& streets, VehicleId id, bool anywhere, const std::function<bool(const Connection&)>& usable) {
    const Network& network = streets.map->network;
    Identity& identity = streets.identities[id];
    const Router& router = streets.map->routers.at(identity.model.vehicle_class);
    const Lane& lane = network.lanes[streets.vehicles[id].track];
    const bool keeps_destination = identity.has_destination && !anywhere;
    // A way that comes back here would meet the same trouble again.
    const auto rank = [&](const Route& route) { return std::pair{std::ranges::count(route, lane.link), route.size()}; };
    Route best;
    for (const ConnectionId way : lane.out) {
        const Connection& connection = network.connections[way];
        if (!connection.permissions.allows(identity.model.vehicle_class) || !usable(connection)) {
            continue;
        }
        Route route{network.linkAfter(way)};
        if (keeps_destination) {
            route = router.through(std::array{route, Route{streets.itineraries[id].route.back()}});
        } else {
            leadOut(router, route);
        }
        if (!route.empty() && (best.empty() || rank(route) < rank(best))) {
            best = std::move(route);
        }
    }
    if (best.empty()) {
        return false;
    }
    if (!keeps_destination) {
        identity.has_destination = false;
        identity.arrive_position.reset();
    }
    best.insert(best.begin(), lane.link);
    followRoute(streets, id, std::move(best));
    return true;
}

double positionWithin(double position, double length) {
    return std::clamp(position < 0 ? length + position : position, 0.0, length);
}

void leadOut(const Router& router, Route& route) {
    while (router.leadsOut(route.back()) && router.towardsExit(route.back()) != route.back()) {
        route.push_back(router.towardsExit(route.back()));
    }
}

}  // namespace jostle::traffic
