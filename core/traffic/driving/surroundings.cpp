#include "core/traffic/driving/surroundings.hpp"

namespace jostle::traffic {
namespace {

/// m/s. A slower vehicle is taken to stay where it is.
constexpr double kQueueing = 0.5;

void keepNearer(Neighbour& nearest, const Neighbour& other) {
    if (other.gap < nearest.gap) {
        nearest = other;
    }
}

/// Calls visit(claim, distance to the lane) for each who has a claim into the lane and is not on it yet.
template <class Visit>
void forEachEntering(const Streets& streets, LaneId lane, Visit visit) {
    for (const ConnectionId way : streets.map->network.lanes[lane].in) {
        for (const Claim& claim : streets.stateOf(way).claims) {
            if (streets.itineraries[claim.vehicle].at <= claim.leg) {
                visit(claim, streets.map->tracks[streets.map->trackOf(way)].length - streets.progress(claim));
            }
        }
    }
}

/// The nearest in the lanes that lead into this one, from a rear that hangs back over their junction.
Neighbour waitingBefore(const Streets& streets, LaneId lane, double rear) {
    const Roadmap& map = *streets.map;
    Neighbour nearest;
    for (const ConnectionId way : map.network.lanes[lane].in) {
        const LaneId from = map.network.connections[way].from;
        if (const std::vector<VehicleId>& occupants = streets.tracks[from].occupants; !occupants.empty()) {
            const Vehicle& first = streets.vehicles[occupants.front()];
            const double to_end = map.tracks[from].length - streets.positionOn(from, first);
            keepNearer(nearest, {rear + map.tracks[map.trackOf(way)].length + to_end, first.speed, occupants.front()});
        }
    }
    return nearest;
}

bool isSureToLeave(const Itinerary& plan, std::uint32_t leg) {
    return !plan.stopsAfter(leg) && (leg + 1 == plan.path.size() || plan.path[leg + 1].has_room_beyond);
}

}  // namespace

bool Surroundings::suitsFollower(const Streets& streets, double speed, double share) const {
    if (behind.vehicle == kNoId) {
        return true;
    }
    const Vehicle& follower = streets.vehicles[behind.vehicle];
    const Driver& driver = follower.driver;
    const double acceleration = driver.acceleration * (driver.freeRoadTerm(follower.speed, follower.wanted_speed) -
                                                       driver.interactionTerm(follower.speed, behind.gap, speed));
    return behind.gap > driver.min_gap / 2 &&
           (follower.speed < kStanding || acceleration > -share * driver.deceleration);
}

Surroundings surroundingsIn(const Streets& streets, LaneId lane, double position, const VehicleModel& model) {
    const TrackState& state = streets.tracks[lane];
    const double rear = position - model.length;
    Surroundings around{.ahead = obstructionAhead(state, rear, model.width)};
    around.ahead.gap -= model.length;
    const auto first_behind = std::ranges::partition_point(
        state.occupants, [&](VehicleId id) { return streets.positionOn(lane, streets.vehicles[id]) >= position; });
    if (first_behind == state.occupants.begin()) {
        keepNearer(around.ahead, tailAhead(streets, lane, position));
    } else {
        const VehicleId id = *(first_behind - 1);
        const Vehicle& leader = streets.vehicles[id];
        keepNearer(around.ahead, {streets.positionOn(lane, leader) - leader.length - position, leader.speed, id});
    }
    if (first_behind != state.occupants.end()) {
        const Vehicle& follower = streets.vehicles[*first_behind];
        const Itinerary& plan = streets.itineraries[*first_behind];
        around.behind = {rear - streets.positionOn(lane, follower), follower.speed, *first_behind};
        around.jumps_queue = plan.granted > plan.at;
    }
    if (rear < 0) {
        keepNearer(around.behind, waitingBefore(streets, lane, rear));
    }
    bool anyone_entering = false;
    forEachEntering(streets, lane, [&](const Claim& claim, double distance) {
        anyone_entering = true;
        keepNearer(around.behind, {rear + distance, streets.vehicles[claim.vehicle].speed, claim.vehicle});
        around.jumps_queue |= streets.itineraries[claim.vehicle].granted > claim.leg + 1;
    });
    around.jumps_queue |= anyone_entering && roomIn(streets, lane) < model.length;
    return around;
}

Neighbour obstructionAhead(const TrackState& track, double position, double width) {
    Neighbour nearest;
    for (const Obstruction& obstruction : track.obstructions) {
        if (obstruction.to > position && obstruction.aside < width / 2 + kSideMargin) {
            keepNearer(nearest, {obstruction.from - position, obstruction.speed});
        }
    }
    return nearest;
}

Neighbour tailAhead(const Streets& streets, LaneId lane, double position) {
    const double to_end = streets.map->tracks[lane].length - position;
    Neighbour nearest;
    for (const ConnectionId way : streets.map->network.lanes[lane].out) {
        for (const Claim& claim : streets.stateOf(way).claims) {
            const Vehicle& other = streets.vehicles[claim.vehicle];
            if (const double progress = streets.progress(claim); progress >= 0) {
                keepNearer(nearest, {to_end + progress - other.length, other.speed, claim.vehicle});
            }
        }
    }
    return nearest;
}

double roomIn(const Streets& streets, LaneId lane) {
    const TrackState& state = streets.tracks[lane];
    const double length = streets.map->tracks[lane].length;
    double room = length;
    for (const Obstruction& obstruction : state.obstructions) {
        room = obstruction.speed < kQueueing ? std::min(room, obstruction.from) : room;
    }
    if (const Neighbour tail = tailAhead(streets, lane, 0); tail.speed < kQueueing) {
        room = std::min(room, tail.gap);
    }
    for (const VehicleId id : state.occupants) {
        const Vehicle& vehicle = streets.vehicles[id];
        if (vehicle.speed < kQueueing) {
            room = std::min(room, streets.positionOn(lane, vehicle)) - vehicle.slot();
        } else if (vehicle.track == lane && ((room < length && vehicle.position() < room + vehicle.slot()) ||
                                             !isSureToLeave(streets.itineraries[id], streets.itineraries[id].at))) {
            room -= vehicle.slot();
        }
    }
    const bool held_up = room < length;
    forEachEntering(streets, lane, [&](const Claim& claim, double /*distance*/) {
        if (held_up || !isSureToLeave(streets.itineraries[claim.vehicle], claim.leg + 1)) {
            room -= streets.vehicles[claim.vehicle].slot();
        }
    });
    return room;
}

void hurryOthersOutOf(Streets& streets, LaneId lane) {
    // m. From farther off, a reservation would shut the junction to others for too long.
    constexpr double kLongestLane = 100;
    if (streets.map->tracks[lane].length > kLongestLane) {
        return;
    }
    const auto hurry = [&](VehicleId id) {
        const Itinerary& plan = streets.itineraries[id];
        Vehicle& vehicle = streets.vehicles[id];
        vehicle.eager |= plan.path[plan.granted].track == lane && vehicle.speed >= kQueueing &&
                         vehicle.next_way != kNoId && !streets.map->tracks[vehicle.next_way].signalled;
    };
    std::ranges::for_each(streets.tracks[lane].occupants, hurry);
    forEachEntering(streets, lane, [&](const Claim& claim, double /*distance*/) { hurry(claim.vehicle); });
}

}  // namespace jostle::traffic
