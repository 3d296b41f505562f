#include "core/traffic/demand/demand.hpp"
#include "core/traffic/driving/path.hpp"
#include "core/traffic/driving/surroundings.hpp"

namespace jostle::traffic {
namespace {

/// m. On a longer link, a lane that the route does not favour will do.
constexpr double kRoomToChange = 150;

struct Opening {
    LaneId lane{kNoId};
    double position{0};
    double speed{0};
    double gap{0};
};

std::optional<Opening> openingIn(const Streets& streets, const PendingVehicle& pending, LaneId lane) {
    constexpr double kLineMargin = 1;
    const VehicleModel& model = pending.identity.model;
    const Track& track = streets.map->tracks[lane];
    const double position = pending.position ? positionWithin(*pending.position, track.length)
                                             : std::clamp(track.length - kLineMargin, 0.0, model.length);
    const Surroundings around = surroundingsIn(streets, lane, position, model);
    if (around.jumps_queue || around.ahead.gap < std::max(model.min_gap, kSideMargin)) {
        return std::nullopt;
    }
    const Driver driver{model};
    const double to_line = pending.route.size() > 1 ? track.length - position - kLineMargin : kForever;
    const double speed =
        std::min({pending.speed.value_or(kForever), track.speed_limit * model.speed_factor, model.max_speed,
                  track.bendSpeedAt(position), driver.speedForGap(around.ahead.gap, around.ahead.speed),
                  speedToStopIn(to_line, model.deceleration, streets.dt)});
    if (!around.suitsFollower(streets, speed, 1)) {
        return std::nullopt;
    }
    return Opening{lane, position, speed, around.ahead.gap};
}

}  // namespace

VehicleId tryToInsert(Streets& streets, const PendingVehicle& pending) {
    const Roadmap& map = *streets.map;
    const RoadLink& link = map.network.links[pending.route.front()];
    const VehicleClass kind = pending.identity.model.vehicle_class;
    const auto allowed = [&](std::uint32_t index) {
        return index < link.lane_count && map.network.lanes[link.first_lane + index].permissions.allows(kind);
    };
    const bool lane_given = pending.lane && allowed(*pending.lane);
    std::vector<Opening> openings;
    for (std::uint32_t index = 0; index < link.lane_count; ++index) {
        if (lane_given ? std::cmp_equal(index, *pending.lane) : allowed(index)) {
            if (const std::optional<Opening> opening = openingIn(streets, pending, link.first_lane + index)) {
                openings.push_back(*opening);
            }
        }
    }
    if (openings.empty()) {
        return kNoId;
    }
    Opening best = openings.front();
    if (link.lane_count > 1 && !lane_given) {
        const LaneCosts costs = laneCostsAlong(map, pending.route, kind).front();
        const auto cost = [&](const Opening& opening) { return costs[opening.lane - link.first_lane]; };
        best = std::ranges::min(openings, {},
                                [&](const Opening& opening) { return std::pair{cost(opening), -opening.gap}; });
        if (cost(best) > 0 && map.tracks[best.lane].length - best.position < kRoomToChange) {
            return kNoId;
        }
    }
    return streets.add(pending.identity, pending.route, best.lane, best.position, best.speed);
}

}  // namespace jostle::traffic
