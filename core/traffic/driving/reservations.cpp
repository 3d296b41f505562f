#include "core/traffic/driving/driving.hpp"
#include "core/traffic/driving/gaps.hpp"
#include "core/traffic/driving/path.hpp"
#include "core/traffic/driving/surroundings.hpp"

namespace jostle::traffic {
namespace {

/// m. A lane that is longer is never driven through on one reservation.
constexpr double kLongestInnerLane = 25;

/// One vehicle's request to pass the next junction, and any that follow too closely to stop between.
class Request {
public:
    Request(Streets& streets, VehicleId id)
        : streets_{streets},
          map_{*streets.map},
          id_{id},
          vehicle_{streets.vehicles[id]},
          plan_{streets.itineraries[id]},
          first_{plan_.granted + 1},
          last_{first_} {}

    Refusal judge() {
        if (!vehicle_.creeping && !isNext()) {
            return Refusal::NotFirst;
        }
        has_room_ = findRoom();
        if (!has_room_) {
            // A queue may stand across a connection that is in nobody's way.
            last_ = first_;
            if (wayAt(first_).in_box && !vehicle_.creeping) {
                return Refusal::NoRoom;
            }
        }
        for (std::uint32_t leg = first_; leg <= last_; leg += 2) {
            if (stateAt(leg).walked_until > streets_.time) {
                return Refusal::Walkers;
            }
        }
        gap_ = findGap(streets_, id_, first_, last_);
        return gap_ ? Refusal::None : Refusal::NoGap;
    }

    void grant() {
        if (std::exchange(vehicle_.creeping, false)) {
            streets_.dropClaim(id_, first_);
        }
        streets_.last_reservation += kReservationStride;
        for (std::uint32_t leg = first_; leg <= last_; leg += 2) {
            claim(leg, std::min(gap_.value_or(kNoReservation), streets_.last_reservation));
            if (Promise& promise = streets_.tracks[plan_.path[leg + 1].track].promise;
                promise.way == plan_.path[first_].track && --promise.vehicles == 0) {
                promise = {};
            }
        }
        plan_.granted = last_ + 1;
        plan_.refused_for = 0;
        plan_.wish = Indicator::Off;
        vehicle_.refusal = Refusal::None;
        vehicle_.stood = 0;
        streets_.refresh(id_);
    }

    /// Where room comes free only in another's green, this approach would never get any. The longest wait goes first.
    void askForPromise() {
        constexpr double kMostPromised = 2;
        if (vehicle_.stood < streets_.patience || !wayAt(first_).signalled) {
            return;
        }
        const std::uint32_t lane = standingLaneFrom(first_ + 1);
        Promise& promise = streets_.tracks[plan_.path[lane].track].promise;
        const Promise own{plan_.path[first_].track, streets_.time - vehicle_.stood,
                          streets_.time + 3 * streets_.patience,
                          static_cast<int>(std::clamp(wayAt(lane).length / vehicle_.slot(), 1.0, kMostPromised))};
        if (promise.until <= streets_.time || own.since < promise.since || own.way == promise.way) {
            promise = own;
        }
    }

    /// At a green that gives way, a driver pulls forward, and so gets away when the light changes at the latest.
    void creepIfAllowed() {
        const Track& way = wayAt(first_);
        if (!vehicle_.creeping && way.signalled && way.safe_ahead > 0 && plan_.granted == plan_.at &&
            vehicle_.stop_point - vehicle_.odometer < 3) {
            vehicle_.creeping = true;
            claim(first_, kNoReservation);
            streets_.refresh(id_);
        }
    }

private:
    const Track& wayAt(std::uint32_t leg) const { return map_.tracks[plan_.path[leg].track]; }
    const TrackState& stateAt(std::uint32_t leg) const { return streets_.tracks[plan_.path[leg].track]; }
    const Connection& connectionAt(std::uint32_t leg) const {
        return map_.network.connections[map_.connectionOf(plan_.path[leg].track)];
    }

    void claim(std::uint32_t index, Reservation reservation) {
        Leg& leg = plan_.path[index];
        leg.reservation = reservation;
        leg.has_room_beyond = has_room_;
        streets_.addClaim(leg.track, {id_, index, reservation, leg.start});
    }

    bool isNext() const {
        constexpr double kLaneChangeLength = 10;
        const double distance = vehicle_.stop_point - vehicle_.odometer;
        const bool must_stop = wayAt(first_).signalled ? stateAt(first_).stop_first : connectionAt(first_).must_stop;
        if (must_stop && (vehicle_.speed > kStanding || distance > 1)) {
            return false;
        }
        const bool between_lanes = plan_.lane_change < 1 && distance < kLaneChangeLength * (1 - plan_.lane_change);
        return !vehicle_.courteous && !between_lanes && stateAt(first_).isOpen() && isFirstIn(plan_.granted);
    }

    /// Whether all who will reach the end of that lane before this vehicle have their reservations.
    bool isFirstIn(std::uint32_t leg) const {
        const LaneId id = plan_.path[leg].track;
        for (const VehicleId other : streets_.tracks[id].occupants) {
            if (other == id_) {
                break;
            }
            const Itinerary& plan = streets_.itineraries[other];
            if (streets_.vehicles[other].track == id && plan.stopsAfter(plan.at)) {
                return false;
            }
        }
        const auto any_claim = [this](const std::vector<ConnectionId>& ways, auto test) {
            return std::ranges::any_of(
                ways, [&](ConnectionId way) { return std::ranges::any_of(streets_.stateOf(way).claims, test); });
        };
        const Lane& lane = map_.network.lanes[id];
        if (any_claim(lane.out, [](const Claim& claim) { return claim.reservation == kNoReservation; })) {
            return false;
        }
        const Reservation own =
            leg > plan_.at && leg <= plan_.granted ? plan_.path[leg - 1].reservation : kNoReservation;
        return leg == plan_.at || !any_claim(lane.in, [&](const Claim& claim) {
                   return claim.reservation < own && streets_.itineraries[claim.vehicle].stopsAfter(claim.leg + 1);
               });
    }

    bool isOnRing(std::uint32_t leg) const {
        return map_.network.links[map_.network.lanes[plan_.path[leg].track].link].roundabout;
    }

    double roomToStand() const { return vehicle_.length + 0.5; }

    /// Whether one more could stand in another of the lanes that lead round from this one.
    bool ringHasRoomBeyond(LaneId start) const {
        const Network& network = map_.network;
        std::vector<LaneId> passed{start};
        for (;;) {
            const Lane& lane = network.lanes[passed.back()];
            const auto onward = std::ranges::find_if(
                lane.out, [&](ConnectionId way) { return network.links[network.linkAfter(way)].roundabout; });
            if (onward == lane.out.end() || std::ranges::count(passed, network.connections[*onward].to) > 0) {
                return false;
            }
            if (roomIn(streets_, passed.emplace_back(network.connections[*onward].to)) >= roomToStand()) {
                return true;
            }
        }
    }

    /// Whether the passage ends in a short lane from which the vehicle would drive on without giving way. To reserve
    /// only that far would fill the lane on paper, and let those behind through in twos and threes.
    bool drivesOn() const {
        const std::uint32_t lane = last_ + 1;
        const std::uint32_t way = last_ + 2;
        return way < plan_.path.size() && wayAt(lane).length < kLongestInnerLane && !isOnRing(lane) &&
               !wayAt(way).signalled && !connectionAt(way).must_stop && stateAt(way).walked_until <= streets_.time &&
               std::ranges::none_of(wayAt(way).conflicts, &Conflict::gives_way) && isFirstIn(lane);
    }

    /// The first lane of the path, from that leg on, that is long enough to stand in.
    std::uint32_t standingLaneFrom(std::uint32_t lane) const {
        while (wayAt(lane).length < roomToStand() && lane + 2 < plan_.path.size()) {
            lane += 2;
        }
        return lane;
    }

    double promisedIn(std::uint32_t lane) const {
        const Promise& promise = stateAt(lane).promise;
        return promise.until > streets_.time && promise.way != plan_.path[first_].track
                   ? promise.vehicles * vehicle_.slot()
                   : 0;
    }

    bool findRoom() {
        if (!findNearestRoom()) {
            return false;
        }
        while (drivesOn()) {
            const std::uint32_t found = last_;
            last_ += 2;
            if (!findNearestRoom()) {
                last_ = found;
                break;
            }
        }
        return true;
    }

    /// Lengthens the passage until it ends in a lane where the vehicle can stand clear of all junctions.
    bool findNearestRoom() {
        const double width = streets_.identities[id_].model.width;
        bool passed_signal = false;
        for (;; last_ += 2) {
            if (obstructionAhead(stateAt(last_), 0, width).gap < kForever) {
                return false;
            }
            passed_signal |= wayAt(last_).signalled;
            const std::uint32_t lane = last_ + 1;
            const double length = wayAt(lane).length;
            // Two turns can lead back into its own lane, in which it must not wait for itself.
            const bool is_counted = (vehicle_.creeping && last_ == first_) || plan_.path[lane].track == vehicle_.track;
            const double room =
                roomIn(streets_, plan_.path[lane].track) + (is_counted ? vehicle_.slot() : 0) - promisedIn(lane);
            // Who enters a ring leaves room for one more somewhere in it, so it can never fill up and lock.
            const bool enters_ring = isOnRing(lane) && !isOnRing(plan_.granted);
            const double needed = roomToStand() + (enters_ring ? vehicle_.slot() : 0);
            if (room >= needed || (enters_ring && room >= roomToStand() && ringHasRoomBeyond(plan_.path[lane].track))) {
                return true;
            }
            // On a ring, an early reservation closes a gap that the next entry can use.
            if (!isOnRing(lane) || length < needed) {
                hurryOthersOutOf(streets_, plan_.path[lane].track);
            }
            const bool goes_on = lane + 1 < plan_.path.size();
            if (goes_on && length < std::max(needed, kLongestInnerLane) && stateAt(lane + 1).isOpen() &&
                isFirstIn(lane)) {
                continue;
            }
            // A lane too short to stand in has to do if the path ends there, or if two lights may never agree.
            const bool may_stand_across = !wayAt(last_).in_box || plan_.refused_for > streets_.patience;
            return room >= length - 1e-9 &&
                   (!goes_on || (passed_signal && !stateAt(lane + 1).isOpen() && may_stand_across));
        }
    }

    Streets& streets_;
    const Roadmap& map_;
    VehicleId id_;
    Vehicle& vehicle_;
    Itinerary& plan_;
    std::uint32_t first_;  ///< The legs of the passage's first and last connection.
    std::uint32_t last_;
    bool has_room_{false};
    std::optional<Reservation> gap_;
};

/// Those behind it in its lanes lose theirs too, since they could not go before it.
void takeBack(Streets& streets, VehicleId id, std::uint32_t first) {
    Itinerary& plan = streets.itineraries[id];
    if (first > plan.granted || first <= plan.at) {
        return;
    }
    std::vector<Claim> behind;
    for (std::uint32_t leg = first; leg < plan.granted; leg += 2) {
        for (const ConnectionId way : streets.map->network.lanes[plan.path[leg - 1].track].out) {
            std::ranges::copy_if(streets.stateOf(way).claims, std::back_inserter(behind),
                                 [&](const Claim& claim) { return claim.reservation > plan.path[leg].reservation; });
        }
        streets.dropClaim(id, leg);
    }
    plan.granted = first - 1;
    streets.refresh(id);
    for (const Claim& claim : behind) {
        takeBack(streets, claim.vehicle, claim.leg);
    }
}

/// Queues can wait for each other around a block. One who has long had no room ahead turns off where there is some.
void turnAwayIfLocked(Streets& streets, VehicleId id) {
    const Vehicle& vehicle = streets.vehicles[id];
    Itinerary& plan = streets.itineraries[id];
    const bool time_to_look = std::fmod(plan.refused_for, streets.patience / 4) < streets.dt;
    if (plan.refused_for < 2 * streets.patience || !time_to_look || plan.granted != plan.at) {
        return;
    }
    const LinkId blocked = plan.route[plan.path[plan.at].route_index + 1];
    reroute(streets, id, false, [&](const Connection& way) {
        return streets.map->network.lanes[way.to].link != blocked &&
               roomIn(streets, way.to) >= std::min(vehicle.slot(), streets.map->tracks[way.to].length);
    });
}

}  // namespace

void settleReservations(Streets& streets, Intentions& intentions) {
    for (const auto& [id, leg] : intentions.cancellations) {
        takeBack(streets, id, leg);
    }
    std::ranges::stable_sort(intentions.requests, std::greater{},
                             [&](VehicleId id) { return streets.itineraries[id].refused_for; });
    for (const VehicleId id : intentions.requests) {
        Vehicle& vehicle = streets.vehicles[id];
        Request request{streets, id};
        vehicle.refusal = request.judge();
        if (vehicle.refusal == Refusal::None) {
            request.grant();
            continue;
        }
        if (vehicle.speed < kStanding && vehicle.refusal != Refusal::NotFirst) {
            streets.itineraries[id].refused_for += streets.dt;
        }
        if (vehicle.refusal == Refusal::NoGap) {
            request.creepIfAllowed();
        } else if (vehicle.refusal == Refusal::NoRoom) {
            request.askForPromise();
            turnAwayIfLocked(streets, id);
        }
    }
}

void forceReservation(Streets& streets, VehicleId id) {
    Request{streets, id}.grant();
}

}  // namespace jostle::traffic
