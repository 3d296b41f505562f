#include "core/traffic/driving/driving.hpp"
#include "core/traffic/driving/prefetch.hpp"
#include "core/traffic/driving/surroundings.hpp"

namespace jostle::traffic {
namespace {

/// m/s². One who would have to brake harder drives on at amber.
constexpr double kBrakingForAmber = 4;
/// s ahead that a driver's approach counts for those who must give way.
constexpr double kNotice = 8;
/// s between two notices of those who are not yet asking for a reservation.
constexpr double kNoticeInterval = 0.45;
/// s after which one who is obstructed before the stop line hands the reservation back.
constexpr double kStalled = 4;

bool facesRed(const Streets& streets, const Vehicle& vehicle) {
    return !streets.tracks[vehicle.next_way].isOpen() && !vehicle.creeping;
}

/// One driver's choice of speed for one step.
class Choice {
public:
    Choice(Streets& streets, Intentions& intentions, VehicleId id)
        : streets_{streets},
          map_{*streets.map},
          intentions_{intentions},
          id_{id},
          vehicle_{streets.vehicles[id]},
          free_{vehicle_.driver.freeRoadTerm(vehicle_.speed, vehicle_.wanted_speed)} {}

    void follow(const Neighbour& ahead) {
        limit(speedBehind(ahead.gap, ahead.speed));
        if (ahead.gap < 2 * (vehicle_.speed - ahead.speed) * streets_.dt && ahead.vehicle != kNoId &&
            vehicle_.speed - ahead.speed > kFullBraking * streets_.dt) [[unlikely]] {
            intentions_.touching.insert(intentions_.touching.end(), {id_, ahead.vehicle});
        }
    }

    void avoidObstructions(const TrackState& track, double position) {
        constexpr double kClose = 15;
        if (!track.obstructions.empty()) [[unlikely]] {
            const Neighbour obstruction = obstructionAhead(track, position, streets_.identities[id_].model.width);
            follow(obstruction);
            vehicle_.obstructed |= obstruction.gap < kClose + 3 * vehicle_.speed && obstruction.speed < 1;
        }
    }

    void keepToLimits(const Track& track) {
        const double dt = streets_.dt;
        const double braking = vehicle_.driver.deceleration;
        const double free_speed = vehicle_.speed + dt * vehicle_.driver.acceleration * free_;
        limit(vehicle_.speed > vehicle_.wanted_speed ? std::max(free_speed, vehicle_.wanted_speed)
                                                     : std::min(free_speed, vehicle_.wanted_speed));
        double ceiling = track.bendSpeedAt(vehicle_.position());
        const double squared = vehicle_.slowing - 2 * braking * (vehicle_.odometer + vehicle_.speed * dt);
        if (squared < free_speed * free_speed) {
            ceiling = std::min(ceiling, std::sqrt(std::max(squared, 1.0)));
        }
        limit(std::max(ceiling, vehicle_.speed - braking * dt));
    }

    /// Looks along the path, past the end of the vehicle's own track.
    void lookAhead(double track_length) {
        const Driver& driver = vehicle_.driver;
        const double speed = vehicle_.speed;
        const double horizon = 15 + speed * (driver.headway + streets_.dt + speed / (2 * driver.deceleration));
        if (!vehicle_.has_claims && track_length - vehicle_.position() > horizon) {
            return;
        }
        vehicle_.at_junction = true;
        const Itinerary& plan = streets_.itineraries[id_];
        for (std::uint32_t leg = plan.tail; leg < plan.path.size(); ++leg) {
            const TrackId track = plan.path[leg].track;
            const double position = vehicle_.odometer - plan.path[leg].start;
            if (-position > horizon && leg > plan.granted) {
                return;
            }
            if (leg > plan.at) {
                avoidObstructions(streets_.tracks[track], position);
            }
            if (!map_.isLane(track)) {
                lookThrough(plan, leg, position);
            } else if (leg > plan.at) {
                followLastIn(track, position);
            }
            if (leg + 1 == plan.path.size()) {
                follow(tailAhead(streets_, track, position));
            }
        }
    }

    /// Stops at the stop point, or asks to pass it. Returns whether those behind are held up too.
    bool approachStopPoint(bool held_up) {
        const double distance = vehicle_.stop_point - vehicle_.odometer;
        const double speed = vehicle_.speed + vehicle_.driver.acceleration * streets_.dt;
        const double braking = speed * (speed / (2 * vehicle_.driver.deceleration) + streets_.dt);
        const double asking = braking + speed * (streets_.dt + 0.2) + 2;
        if (distance < asking) {
            stopWithin(distance, vehicle_.driver.deceleration);
        }
        const bool asks = distance < asking || vehicle_.eager;
        const bool notice_due = streets_.noticed == streets_.time && distance < kNotice * (speed + 4);
        if (held_up || !(asks || notice_due)) {
            return held_up;
        }
        const bool in_last_lane = !vehicle_.may_leave_track;
        if (vehicle_.next_way == kNoId) {
            return asks && in_last_lane && vehicle_.stop_point < kForever;
        }
        if (facesRed(streets_, vehicle_)) {
            vehicle_.refusal = Refusal::Signal;
            return in_last_lane;
        }
        if (asks) {
            intentions_.requests.push_back(id_);
        }
        const bool stuck = vehicle_.refusal >= Refusal::NoRoom || vehicle_.obstructed;
        if (!stuck) {
            giveNotice(streets_.itineraries[id_]);
        }
        return stuck && in_last_lane;
    }

    void decide() { vehicle_.next_speed = std::min(vehicle_.next_speed, speed_); }

private:
    void limit(double speed) { speed_ = std::min(speed_, speed); }

    void stopWithin(double distance, double braking) {
        limit(speedTowardsStop(vehicle_.speed, distance, braking, streets_.dt));
    }

    double speedBehind(double gap, double speed_ahead) const {
        const Driver& driver = vehicle_.driver;
        const double dt = streets_.dt;
        const double speed = vehicle_.speed + dt * driver.acceleration *
                                                  (free_ - driver.interactionTerm(vehicle_.speed, gap, speed_ahead));
        // With a long step or a short headway, the model alone would not keep vehicles apart.
        return speed * dt < gap / 2 ? speed
                                    : std::min(speed, gap / (2 * dt) + std::max(speed_ahead - kFullBraking * dt, 0.0));
    }

    void followLastIn(LaneId lane, double position) {
        const std::vector<VehicleId>& occupants = streets_.tracks[lane].occupants;
        if (occupants.empty() || occupants.back() == id_) {
            return;
        }
        const Vehicle& last = streets_.vehicles[occupants.back()];
        const double rear = streets_.positionOn(lane, last) - last.length;
        // A rear that is still in the junction is seen through its claim, which tells on which connection it is.
        limit(speedBehind((last.has_claims ? std::max(rear, 0.0) : rear) - position, last.speed));
    }

    void followClaimants(const TrackState& way, double position, const Zone* shared) {
        for (const Claim& claim : way.claims) {
            const Vehicle& other = streets_.vehicles[claim.vehicle];
            const double progress = streets_.progress(claim);
            if (progress > std::max(position, 0.0) && claim.vehicle != id_ &&
                (shared == nullptr || progress < streets_.clearOf(*shared, other))) {
                const double gap = progress - other.length - position;
                shared == nullptr ? follow({gap, other.speed, claim.vehicle}) : limit(speedBehind(gap, other.speed));
            }
        }
    }

    void lookThrough(const Itinerary& plan, std::uint32_t leg, double position) {
        const TrackId id = plan.path[leg].track;
        const Track& track = map_.tracks[id];
        const TrackState& state = streets_.tracks[id];
        followClaimants(state, position, nullptr);
        const Reservation reservation = leg < plan.granted ? plan.path[leg].reservation : 0;
        for (const Conflict& conflict : track.conflicts) {
            if (conflict.kind != Conflict::Kind::Fork && reservation == 0) {
                break;
            }
            if (!streets_.isClaimed(conflict.other) || position > conflict.own.leave) {
                continue;
            }
            const TrackState& other = streets_.stateOf(conflict.other);
            if (conflict.kind == Conflict::Kind::Fork) {
                followClaimants(other, position, &conflict.others);
                continue;
            }
            for (const Claim& claim : other.claims) {
                if (claim.reservation < reservation && claim.vehicle != id_) {
                    letPass(claim, conflict, track, position);
                }
            }
        }
        if (reservation != 0 && leg > plan.at) {
            reconsider(plan, leg, state);
        }
    }

    void letPass(const Claim& claim, const Conflict& conflict, const Track& track, double position) {
        const Vehicle& other = streets_.vehicles[claim.vehicle];
        const double progress = streets_.progress(claim);
        const double to_clear = streets_.clearOf(conflict.others, other) - progress;
        const double distance = conflict.own.enter - position;
        if (to_clear <= 0) {
            return;
        }
        if (conflict.kind == Conflict::Kind::Merge) {
            const double other_to_go = map_.tracks[map_.trackOf(conflict.other)].length - progress;
            const double gap = track.length - position - other_to_go - other.length;
            limit(std::max(gap > 0 ? speedBehind(gap, other.speed) : 0,
                           speedTowardsStop(vehicle_.speed, distance, vehicle_.driver.deceleration, streets_.dt)));
        } else {
            const double reserve = vehicle_.speed * timeInReserve(vehicle_.speed);
            const bool gone_in_time = to_clear * vehicle_.speed < (distance - reserve) * other.speed;
            stopWithin(distance, gone_in_time ? kBrakingInReserve : vehicle_.driver.deceleration);
        }
    }

    /// Hands a reservation back if the light has changed, or the vehicle is getting nowhere, and it can still stop.
    void reconsider(const Itinerary& plan, std::uint32_t leg, const TrackState& state) {
        if (state.isOpen() && (vehicle_.stood < kStalled || !vehicle_.obstructed)) {
            return;
        }
        constexpr double kOvershoot = 1e-3;
        const auto can_stop_before = [&](std::uint32_t way) {
            const double distance =
                plan.path[way].start - map_.tracks[plan.path[way].track].stop_short - vehicle_.odometer;
            return vehicle_.speed * vehicle_.speed <= 2 * kBrakingForAmber * (distance + kOvershoot);
        };
        std::uint32_t first = leg;
        while (first > plan.at + 2 && plan.path[first - 2].reservation == plan.path[leg].reservation) {
            first -= 2;
        }
        if (can_stop_before(first)) {
            intentions_.cancellations.emplace_back(id_, first);
        } else if (can_stop_before(leg)) {
            intentions_.cancellations.emplace_back(id_, leg);
        }
    }

    void giveNotice(const Itinerary& plan) {
        Passing passing{0, vehicle_.speed};
        double reading = vehicle_.odometer;
        for (std::size_t leg = plan.granted + 1; leg < plan.path.size(); leg += 2) {
            const TrackId id = plan.path[leg].track;
            TrackState& way = streets_.tracks[id];
            passing =
                passing.after(plan.path[leg].start - std::exchange(reading, plan.path[leg].start),
                              vehicle_.driver.acceleration, std::min(vehicle_.wanted_speed, map_.tracks[id].top_speed));
            if (passing.time > kNotice || !way.isOpen()) {
                return;
            }
            if (way.approached != streets_.noticed || streets_.time + passing.time < way.approach.time) {
                way.approach = {streets_.time + passing.time, passing.speed};
                way.approached = streets_.noticed;
            }
        }
    }

    Streets& streets_;
    const Roadmap& map_;
    Intentions& intentions_;
    VehicleId id_;
    Vehicle& vehicle_;
    double free_;
    double speed_{kForever};
};

/// What a vehicle hands on to the next behind it on its track.
struct Leader {
    TrackId track{kNoId};
    Neighbour rear;  ///< Its gap counts from the start of the track.
    bool first{true};
    bool held_up{false};
};

void chooseSpeed(Streets& streets, Intentions& intentions, VehicleId id, Leader& leader) {
    constexpr double kAtTheLine = 1e-3;
    Vehicle& vehicle = streets.vehicles[id];
    const double position = streets.positionOn(leader.track, vehicle);
    const Neighbour rear = std::exchange(leader.rear, {position - vehicle.length, vehicle.speed, id});
    const bool leaving = vehicle.track != leader.track;
    vehicle.at_junction = false;
    if (!leaving && vehicle.speed == 0 && vehicle.stop_point - vehicle.odometer < kAtTheLine && !vehicle.has_claims &&
        vehicle.next_way != kNoId && facesRed(streets, vehicle)) {
        vehicle.next_speed = 0;
        vehicle.refusal = Refusal::Signal;
        leader.first = false;
        leader.held_up = true;
        return;
    }
    const TrackState& state = streets.tracks[leader.track];
    Choice choice{streets, intentions, id};
    if (rear.vehicle != kNoId) {
        choice.follow({rear.gap - position, rear.speed, rear.vehicle});
    }
    if (leaving) [[unlikely]] {
        choice.follow(tailAhead(streets, leader.track, position));
        choice.follow(obstructionAhead(state, position, streets.identities[id].model.width));
    } else {
        const Track& track = streets.map->tracks[leader.track];
        vehicle.obstructed = false;
        choice.avoidObstructions(state, position);
        choice.keepToLimits(track);
        if (std::exchange(leader.first, false) || vehicle.has_claims) {
            choice.lookAhead(track.length);
        }
        leader.held_up = choice.approachStopPoint(leader.held_up);
    }
    choice.decide();
}

/// Track by track, the foremost first.
std::vector<std::pair<TrackId, VehicleId>> drivingOrder(const Streets& streets) {
    constexpr std::size_t kLead = 16;
    std::vector<TrackId> tracks;
    streets.forEachOccupiedTrack([&](TrackId track) { tracks.push_back(track); });
    std::vector<std::pair<TrackId, VehicleId>> order;
    order.reserve(streets.count());
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        if (index + 2 * kLead < tracks.size()) {
            prefetch(&streets.tracks[tracks[index + 2 * kLead]].occupants);
            prefetch(streets.tracks[tracks[index + kLead]].occupants.data());
        }
        for (const VehicleId id : streets.tracks[tracks[index]].occupants) {
            order.emplace_back(tracks[index], id);
        }
    }
    return order;
}

}  // namespace

void chooseSpeeds(Streets& streets, Intentions& intentions) {
    if (streets.time >= streets.noticed + kNoticeInterval) {
        streets.noticed = streets.time;
    }
    const std::vector<std::pair<TrackId, VehicleId>> order = drivingOrder(streets);
    Leader leader;
    for (std::size_t index = 0; index < order.size(); ++index) {
        prefetchAhead(streets, std::span{order}.subspan(index));
        const auto [track, id] = order[index];
        if (track != leader.track) {
            leader = {track};
        }
        chooseSpeed(streets, intentions, id, leader);
    }
}

}  // namespace jostle::traffic
