#include "core/traffic/streets.hpp"

#include <utility>

#include "core/traffic/driving/path.hpp"

namespace jostle::traffic {
namespace {

/// m. One who may drive into a shorter lane asks at once to leave it, so as not to use up its room. Not so on
/// a ring, where a reservation that early would close a gap that the next entry can use.
constexpr double kShortLane = 20;
/// m before its lane's end at which one waits who must get nearer the kerb. Those who must get away from it wait at
/// the end, so two that want each other's lanes do not stand side by side.
constexpr double kStagger = 8;

double stopPointOf(const Roadmap& map, const Vehicle& vehicle, const Itinerary& plan) {
    const Leg& last = plan.path[plan.granted];
    const double length = map.tracks[last.track].length;
    if (plan.granted + 1 < plan.path.size()) {
        const Track& way = map.tracks[plan.path[plan.granted + 1].track];
        return last.start + length + (vehicle.creeping ? way.safe_ahead : -way.stop_short);
    }
    if (!plan.endsEarly()) {
        return kForever;
    }
    const bool to_kerb = bestLane(map, plan, last) < last.track;
    return last.start + length - std::clamp(length - vehicle.length, 0.0, to_kerb ? kStagger : 0.5);
}

double speedWantedOn(const Track& track, const VehicleModel& model) {
    return std::min(track.speed_limit * model.speed_factor, model.max_speed);
}

double slowingOf(const Roadmap& map, const Vehicle& vehicle, const Itinerary& plan, const VehicleModel& model) {
    const double twice_braking = 2 * vehicle.driver.deceleration;
    const double fastest = std::max(vehicle.speed, vehicle.wanted_speed);
    double slowing = kForever;
    for (std::size_t leg = plan.at + 1; leg < plan.path.size(); ++leg) {
        if (twice_braking * (plan.path[leg].start - plan.path[plan.at + 1].start) > fastest * fastest) {
            break;
        }
        const Track& track = map.tracks[plan.path[leg].track];
        if (const double speed = std::min(speedWantedOn(track, model), track.bendSpeedAt(0)); speed < fastest) {
            slowing = std::min(slowing, speed * speed + twice_braking * plan.path[leg].start);
        }
    }
    return slowing;
}

}  // namespace

Streets::Streets(std::shared_ptr<const Roadmap> roadmap)
    : map{std::move(roadmap)},
      tracks(map->tracks.size() + map->network.crosswalks.size()),
      occupied(map->tracks.size() / 64 + 1),
      claimed(map->network.connections.size()) {}

VehicleId Streets::add(const Identity& identity, Route route, LaneId lane, double position, double speed) {
    if (free_slots.empty()) {
        free_slots.push_back(static_cast<VehicleId>(vehicles.size()));
        vehicles.emplace_back();
        itineraries.emplace_back();
        identities.emplace_back();
    }
    const VehicleId id = free_slots.back();
    free_slots.pop_back();
    const Trip& trip = identity.trip;
    identities[id] = identity;
    vehicles[id] = {.odometer = trip.distance,
                    .speed = speed,
                    .length = identity.model.length,
                    .driver = Driver{identity.model},
                    .waiting = trip.waiting,
                    .half_mass = identity.model.mass / 2};
    itineraries[id] = {.path = {{.start = trip.distance - position, .track = lane, .joined = false}},
                       .counted = trip.distance};
    followRoute(*this, id, std::move(route));
    occupy(lane, id);
    return id;
}

Identity Streets::remove(VehicleId id) {
    Vehicle& vehicle = vehicles[id];
    const Itinerary& plan = itineraries[id];
    countFreeTime(id);
    for (std::uint32_t leg = plan.tail; leg <= plan.granted + 1 && leg < plan.path.size(); ++leg) {
        dropClaim(id, leg);
    }
    vacate(vehicle.track, id);
    if (vehicle.old_lane != kNoId) {
        vacate(vehicle.old_lane, id);
    }
    Identity identity = identities[id];
    identity.trip.distance = vehicle.odometer;
    identity.trip.waiting = vehicle.waiting;
    vehicle = {};
    itineraries[id] = {};
    free_slots.push_back(id);
    return identity;
}

void Streets::occupy(TrackId track, VehicleId id) {
    std::vector<VehicleId>& occupants = tracks[track].occupants;
    const double position = positionOn(track, vehicles[id]);
    auto place = occupants.end();
    while (place != occupants.begin() && positionOn(track, vehicles[*(place - 1)]) < position) {
        --place;
    }
    occupants.insert(place, id);
    occupied[track / 64] |= std::uint64_t{1} << (track % 64);
}

void Streets::vacate(TrackId track, VehicleId id) {
    std::erase(tracks[track].occupants, id);
    if (tracks[track].occupants.empty()) {
        occupied[track / 64] &= ~(std::uint64_t{1} << (track % 64));
    }
}

void Streets::addClaim(TrackId track, const Claim& claim) {
    tracks[track].claims.push_back(claim);
    claimed[map->connectionOf(track)] = true;
}

void Streets::dropClaim(VehicleId id, std::uint32_t leg) {
    const TrackId track = itineraries[id].path[leg].track;
    std::vector<Claim>& claims = tracks[track].claims;
    if (std::erase_if(claims, [&](const Claim& claim) { return claim.vehicle == id && claim.leg == leg; }) > 0) {
        claimed[map->connectionOf(track)] = !claims.empty();
    }
}

void Streets::refresh(VehicleId id) {
    Vehicle& vehicle = vehicles[id];
    const Itinerary& plan = itineraries[id];
    const VehicleModel& model = identities[id].model;
    vehicle.track = plan.path[plan.at].track;
    vehicle.track_start = plan.path[plan.at].start;
    vehicle.wanted_speed = speedWantedOn(map->tracks[vehicle.track], model);
    vehicle.stop_point = stopPointOf(*map, vehicle, plan);
    vehicle.next_way = plan.granted + 1 < plan.path.size() ? plan.path[plan.granted + 1].track : kNoId;
    vehicle.slowing = slowingOf(*map, vehicle, plan, model);
    vehicle.has_claims = plan.granted > plan.tail || vehicle.creeping;
    vehicle.may_leave_track = plan.granted > plan.at;
    vehicle.eager = plan.granted > plan.at && map->tracks[plan.path[plan.granted].track].length < kShortLane &&
                    !map->network.links[plan.route[plan.path[plan.granted].route_index]].roundabout;

    vehicle.next_event = plan.at + 1 < plan.path.size() ? plan.path[plan.at + 1].start : plan.finish;
    if (plan.tail < plan.at) {
        const Leg& rearmost = plan.path[plan.tail];
        vehicle.next_event =
            std::min(vehicle.next_event, rearmost.start + map->tracks[rearmost.track].length + vehicle.length);
    }
    const bool has_choice =
        map->isLane(vehicle.track) && plan.granted == plan.at &&
        (plan.endsEarly() || map->network.links[plan.route[plan.path[plan.at].route_index]].lane_count > 1);
    vehicle.next_look = has_choice ? time : kForever;
}

void Streets::countFreeTime(VehicleId id) {
    const Vehicle& vehicle = vehicles[id];
    identities[id].free_time += (vehicle.odometer - std::exchange(itineraries[id].counted, vehicle.odometer)) /
                                map->tracks[vehicle.track].speed_limit;
}

Footprint Streets::bodyOf(VehicleId id, double ahead) const {
    const Vehicle& vehicle = vehicles[id];
    const Itinerary& plan = itineraries[id];
    const auto point_at = [&](double reading) {
        std::size_t leg = plan.at;
        while (reading < plan.path[leg].start && plan.path[leg].joined) {
            --leg;
        }
        while (leg + 1 < plan.path.size() && leg >= plan.at && reading > plan.path[leg + 1].start) {
            ++leg;
        }
        return map->lineOf(plan.path[leg].track).pointAt(reading - plan.path[leg].start);
    };
    const double front = vehicle.odometer + ahead;
    Footprint body =
        bodyOnAxles(point_at(front - kOverhang * vehicle.length), point_at(front - (1 - kOverhang) * vehicle.length),
                    vehicle.length, identities[id].model.width);
    if (const double done = plan.lane_change; done < 1) {
        // It points the way it drifts, except at a crawl, where that would swing it across both lanes.
        constexpr double kCrawl = 5;
        const double drift = -plan.sidestep * 6 * done * (1 - done) / kLaneChangeTime;
        const double tilt = drift * vehicle.speed / (vehicle.speed * vehicle.speed + kCrawl * kCrawl);
        body.centre += (1 - done * done * (3 - 2 * done)) * (plan.sidestep * leftOf(body.axis) + plan.lead * body.axis);
        body.axis = (body.axis + tilt * leftOf(body.axis)).normalized();
    }
    return body;
}

}  // namespace jostle::traffic
