#include "core/traffic/driving/driving.hpp"
#include "core/traffic/driving/prefetch.hpp"
#include "core/traffic/movements.hpp"

namespace jostle::traffic {
namespace {

/// m/s². Less than this shows no brake lights.
constexpr double kCoasting = 0.6;
/// m/s. One who has stopped is in a queue, however often it moves up, until it is faster than this.
constexpr double kMovedOff = 10 / 3.6;

/// Whether one who leaves a junction has no more speed to regain, or is held up by what comes next.
bool hasRecovered(const Vehicle& vehicle, double acceleration) {
    constexpr double kCruising = 0.1;
    constexpr double kShareOfSpeed = 0.75;
    return vehicle.braking || (acceleration < kCruising && vehicle.speed > kShareOfSpeed * vehicle.wanted_speed);
}

void endLaneChange(Streets& streets, VehicleId id) {
    streets.itineraries[id].lane_change = 1;
    if (Vehicle& vehicle = streets.vehicles[id]; vehicle.old_lane != kNoId) {
        streets.vacate(std::exchange(vehicle.old_lane, kNoId), id);
    }
}

/// It takes a set time, but is done by the end of the lane in any case.
void continueLaneChange(Streets& streets, VehicleId id) {
    const Vehicle& vehicle = streets.vehicles[id];
    double& done = streets.itineraries[id].lane_change;
    const double moved = vehicle.speed * streets.dt;
    const double left = std::max(streets.map->tracks[vehicle.track].length - vehicle.position(), 0.0);
    done += std::max(streets.dt / kLaneChangeTime, moved > 0 ? (1 - done) * moved / (left + moved) : 0);
    if (done >= 1) {
        endLaneChange(streets, id);
    }
}

/// The last resort for what reservations cannot rule out, such as stated junctions that overlap.
bool isLockedIn(const Streets& streets, const Vehicle& vehicle) {
    return vehicle.stood > 8 * streets.patience && streets.map->tracks[vehicle.track].in_box && !vehicle.obstructed &&
           !vehicle.creeping;
}

}  // namespace

void catchUp(Streets& streets, VehicleId id) {
    Vehicle& vehicle = streets.vehicles[id];
    Itinerary& plan = streets.itineraries[id];
    const TrackId before = vehicle.track;
    streets.countFreeTime(id);
    while (plan.at + 1 < plan.path.size() && vehicle.odometer >= plan.path[plan.at + 1].start) {
        if (plan.at + 1 > plan.granted && (!vehicle.creeping || plan.at > plan.granted)) {
            forceReservation(streets, id);
        }
        if (!streets.map->isLane(plan.path[++plan.at].track)) {
            beginPassage(streets, id);
        }
    }
    for (; plan.tail < plan.at; ++plan.tail) {
        const Leg& leg = plan.path[plan.tail];
        if (!streets.map->isLane(leg.track)) {
            if (vehicle.odometer < leg.start + streets.map->tracks[leg.track].length + vehicle.length) {
                break;
            }
            streets.dropClaim(id, plan.tail);
        }
    }
    streets.refresh(id);
    if (vehicle.track != before) {
        endLaneChange(streets, id);
        streets.vacate(before, id);
        streets.occupy(vehicle.track, id);
    }
}

double advance(Streets& streets, std::vector<std::pair<Identity, double>>& gone_at_speed) {
    const double dt = streets.dt;
    const double next_time = streets.time + dt;
    double work = 0;
    std::vector<VehicleId> eventful;
    streets.forEachVehicle([&](VehicleId id) {
        constexpr std::size_t kLead = 16;
        prefetch(&streets.vehicles[std::min(id + kLead, streets.vehicles.size() - 1)]);
        Vehicle& vehicle = streets.vehicles[id];
        const double speed = vehicle.proposedSpeed(dt);
        work += vehicle.half_mass * (speed - vehicle.speed) * (speed + vehicle.speed);
        vehicle.braking = speed < kStanding || vehicle.speed - speed > kCoasting * dt;
        if (!vehicle.queued && speed < kStanding && vehicle.speed >= kStanding) {
            vehicle.queued = true;
            ++vehicle.stops;
        }
        vehicle.queued &= speed < kMovedOff;
        const double gain = speed - std::exchange(vehicle.speed, speed);
        vehicle.next_speed = kForever;
        vehicle.courteous = false;
        vehicle.odometer += speed * dt;
        vehicle.stood = speed < kStanding ? vehicle.stood + dt : 0;
        vehicle.waiting += speed < kStanding ? dt : 0;
        if (vehicle.old_lane != kNoId) {
            continueLaneChange(streets, id);
        }
        if (vehicle.recovering && streets.map->isLane(vehicle.track) && hasRecovered(vehicle, gain / dt)) {
            streets.countFreeTime(id);
            endPassage(streets, id);
        }
        if (vehicle.odometer >= vehicle.next_event || isLockedIn(streets, vehicle)) {
            eventful.push_back(id);
            prefetch(&streets.itineraries[id]);
            prefetch(&streets.identities[id]);
        }
        if (vehicle.next_look <= next_time) {
            streets.looking.push_back(id);
        }
    });
    for (const VehicleId id : eventful) {
        catchUp(streets, id);
        const Vehicle& vehicle = streets.vehicles[id];
        streets.identities[id].trip.towed = isLockedIn(streets, vehicle);
        if (vehicle.odometer >= streets.itineraries[id].finish || streets.identities[id].trip.towed) {
            endPassage(streets, id);
            const double speed = vehicle.speed;
            gone_at_speed.emplace_back(streets.remove(id), speed);
        }
    }
    return work;
}

}  // namespace jostle::traffic
