#include "core/traffic/driving/driving.hpp"
#include "core/traffic/driving/path.hpp"
#include "core/traffic/driving/surroundings.hpp"

// A driver changes lanes to follow the route, or for the sake of a higher acceleration if the new follower need hardly
// brake: a plain form of MOBIL (Kesting, Treiber and Helbing, 2007).

namespace jostle::traffic {
namespace {

/// s between two looks at the other lanes, for one who need not change.
constexpr double kLookInterval = 1;
// The gains in m/s² that are worth a change.
constexpr double kGainToOffside = 0.5;
constexpr double kGainToKerb = 0.15;
// In metres before the lane's end, for each change that is needed.
constexpr double kGetInLane = 120;
constexpr double kPushIn = 100;
/// m before the lane's end, from which a driver sees whether there is room beyond it.
constexpr double kSeesBeyond = 40;

class LaneChanger {
public:
    LaneChanger(Streets& streets, VehicleId id)
        : streets_{streets},
          map_{*streets.map},
          id_{id},
          vehicle_{streets.vehicles[id]},
          plan_{streets.itineraries[id]},
          model_{streets.identities[id].model},
          lane_{vehicle_.track},
          to_end_{map_.tracks[lane_].length - vehicle_.position()} {}

    void consider() {
        vehicle_.next_look = streets_.time + kLookInterval;
        plan_.wish = Indicator::Off;
        if (vehicle_.creeping || plan_.lane_change < 1) {
            return;
        }
        const LaneId best = bestLane(map_, plan_, plan_.path[plan_.at]);
        const int changes = std::abs(static_cast<int>(best - lane_));
        const LaneId towards = best > lane_ ? lane_ + 1 : lane_ - 1;
        if (changes > 0 && to_end_ < changes * (kGetInLane + 4 * vehicle_.speed) && !isBlocked(towards)) {
            const bool must = plan_.endsEarly() && plan_.at + 3 >= plan_.path.size() &&
                              to_end_ < changes * (kPushIn + 3 * vehicle_.speed);
            makeFor(towards, must);
        } else if (!changeForGain() && vehicle_.obstructed) {
            getAround();
        }
        if (vehicle_.track == lane_ && plan_.at + 1 == plan_.path.size() && plan_.endsEarly()) {
            giveUpIfStuck();
        }
    }

private:
    double positionIn(LaneId lane) const { return streets_.abreast(vehicle_.position(), lane_, lane); }
    Surroundings lookInto(LaneId lane) const { return surroundingsIn(streets_, lane, positionIn(lane), model_); }

    bool mayUse(LaneId lane) const {
        const std::vector<Lane>& lanes = map_.network.lanes;
        return lane < lanes.size() && lanes[lane].link == lanes[lane_].link &&
               lanes[lane].permissions.allows(model_.vehicle_class);
    }

    bool isBlocked(LaneId lane) const {
        return obstructionAhead(streets_.tracks[lane], positionIn(lane) - vehicle_.length, model_.width).gap <
               25 + 3 * vehicle_.speed;
    }

    double accelerationBehind(const Neighbour& ahead) const {
        const Driver& driver = vehicle_.driver;
        return driver.acceleration * (driver.freeRoadTerm(vehicle_.speed, vehicle_.wanted_speed) -
                                      driver.interactionTerm(vehicle_.speed, ahead.gap, ahead.speed));
    }

    /// With no more than that share of the planned braking, for this driver and for the one behind.
    bool isSafe(const Surroundings& around, double share) const {
        const bool out_of_junction = vehicle_.position() >= vehicle_.length || vehicle_.speed < 1;
        return out_of_junction && to_end_ >= 1.3 * vehicle_.speed - 1 && !around.jumps_queue &&
               around.ahead.gap > vehicle_.driver.min_gap / 2 &&
               (vehicle_.speed < kStanding ||
                accelerationBehind(around.ahead) > -share * vehicle_.driver.deceleration) &&
               around.suitsFollower(streets_, vehicle_.speed, share);
    }

    void makeFor(LaneId lane, bool must) {
        const Surroundings around = lookInto(lane);
        if (isSafe(around, must ? 1 : 0.5)) {
            moveInto(lane);
            return;
        }
        plan_.wish = (lane > lane_) == (map_.network.offside() > 0) ? Indicator::Left : Indicator::Right;
        vehicle_.next_look = streets_.time + (must ? 0 : kLookInterval / 4);
        if (must) {
            dropBehind(around.ahead);
            askForRoom(lane);
        }
    }

    /// Eases off until the one alongside is ahead. To roll on beside a queue and push in at its head would stop both
    /// lanes at the line, where that wastes the green.
    void dropBehind(const Neighbour& ahead) {
        const double easing = std::max(accelerationBehind(ahead), -vehicle_.driver.deceleration / 2);
        vehicle_.next_speed = std::min(vehicle_.next_speed, vehicle_.speed + easing * streets_.dt);
    }

    /// The first in that lane who can do so in comfort, and has no reservation, follows this vehicle as if it were
    /// there.
    void askForRoom(LaneId lane) {
        const double rear = positionIn(lane) - vehicle_.length;
        for (const VehicleId id : streets_.tracks[lane].occupants) {
            Vehicle& other = streets_.vehicles[id];
            const Driver& driver = other.driver;
            const double gap = rear - streets_.positionOn(lane, other);
            const double closing = other.speed * other.speed - vehicle_.speed * vehicle_.speed;
            if (other.track == lane && streets_.itineraries[id].granted == streets_.itineraries[id].at &&
                gap - driver.min_gap * 0.6 > std::max(closing, 0.0) / (2 * driver.deceleration)) {
                const double wanted =
                    driver.acceleration * (1 - driver.interactionTerm(other.speed, gap, vehicle_.speed));
                other.next_speed =
                    std::min(other.next_speed, other.speed + std::max(wanted, -driver.deceleration) * streets_.dt);
                other.courteous = true;
                return;
            }
        }
    }

    Neighbour aheadInOwnLane() const {
        const std::vector<VehicleId>& occupants = streets_.tracks[lane_].occupants;
        Neighbour ahead = obstructionAhead(streets_.tracks[lane_], vehicle_.position(), model_.width);
        if (const auto own = std::ranges::find(occupants, id_); own != occupants.begin()) {
            const Vehicle& leader = streets_.vehicles[*(own - 1)];
            const double gap = streets_.positionOn(lane_, leader) - leader.length - vehicle_.position();
            ahead = gap < ahead.gap ? Neighbour{gap, leader.speed} : ahead;
        }
        return ahead;
    }

    /// A queue spreads into a lane that must be left on a later road, if that is long enough to get back.
    bool mayBorrow(LaneId lane) const { return canRegainLane(map_, plan_, lane, model_.vehicle_class); }

    /// Whether one who drove on in that lane would find no room beyond its end.
    bool isFullBeyond(LaneId lane) const {
        std::uint32_t index = plan_.path[plan_.at].route_index;
        for (double room = 0; room < vehicle_.length;) {
            lane = laneAfter(map_, plan_, lane, index++, model_.vehicle_class);
            if (lane == kNoId) {
                return index < plan_.route.size();
            }
            const double free = roomIn(streets_, lane);
            if (free < std::min(vehicle_.length, map_.tracks[lane].length - 1e-9)) {
                return true;
            }
            room += free;
        }
        return false;
    }

    bool changeForGain() {
        const bool is_shut = to_end_ < kSeesBeyond && isFullBeyond(lane_);
        const double present =
            std::min(accelerationBehind(aheadInOwnLane()), is_shut ? accelerationBehind({to_end_, 0}) : kForever);
        const double unhindered = accelerationBehind({});
        const LaneCosts& costs = plan_.costs[plan_.path[plan_.at].route_index];
        const std::uint32_t index = map_.network.lanes[lane_].index;
        for (const int side : {-1, 1}) {
            const LaneId lane = lane_ + side;
            const double wanted = present + (side > 0 ? kGainToOffside : kGainToKerb);
            if (unhindered < wanted || !mayUse(lane) ||
                (costs[index + side] > costs[index] && to_end_ < 2 * kGetInLane + 4 * vehicle_.speed &&
                 !mayBorrow(lane))) {
                continue;
            }
            // Creeping from one queue into a short gap in the next gains nothing.
            const Surroundings around = lookInto(lane);
            if (accelerationBehind(around.ahead) > wanted && around.ahead.gap > 2 * vehicle_.slot() &&
                (is_shut ? !isFullBeyond(lane) : vehicle_.speed > 2 || vehicle_.obstructed || to_end_ > kPushIn) &&
                isSafe(around, 0.3)) {
                moveInto(lane);
                return true;
            }
        }
        return false;
    }

    void getAround() {
        for (const LaneId lane : {lane_ + 1, lane_ - 1}) {
            if (mayUse(lane) && !isBlocked(lane) &&
                obstructionAhead(streets_.tracks[lane_], vehicle_.position(), model_.width).gap < kForever) {
                makeFor(lane, true);
                return;
            }
        }
    }

    /// One who cannot get over goes where the lane goes, and finds the way from there.
    void giveUpIfStuck() {
        const double wait = streets_.patience / 2;
        if (vehicle_.stood > wait && vehicle_.stop_point - vehicle_.odometer < 1 &&
            std::fmod(vehicle_.stood, wait) < kLookInterval) {
            reroute(streets_, id_, vehicle_.stood > 4 * streets_.patience, [](const Connection&) { return true; });
        }
    }

    void moveInto(LaneId lane) {
        const double position = positionIn(lane);
        const Vec2 centre = streets_.bodyOf(id_).centre;
        streets_.countFreeTime(id_);
        plan_.path[plan_.at] = {vehicle_.odometer - position, lane, plan_.path[plan_.at].route_index, false};
        vehicle_.old_lane = lane_;
        vehicle_.refusal = Refusal::None;
        replan(streets_, id_);
        streets_.occupy(lane, id_);
        const Footprint body = streets_.bodyOf(id_);
        plan_.sidestep = cross(body.axis, centre - body.centre);
        plan_.lead = body.axis.dot(centre - body.centre);
        plan_.lane_change = 0;
    }

    Streets& streets_;
    const Roadmap& map_;
    VehicleId id_;
    Vehicle& vehicle_;
    Itinerary& plan_;
    const VehicleModel& model_;
    LaneId lane_;
    double to_end_;
};

}  // namespace

void changeLanes(Streets& streets) {
    for (const VehicleId id : streets.looking) {
        if (streets.vehicles[id].next_look <= streets.time) {
            LaneChanger{streets, id}.consider();
        }
    }
    streets.looking.clear();
}

}  // namespace jostle::traffic
