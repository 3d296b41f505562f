#include "core/traffic/driving/gaps.hpp"

#include <numeric>

namespace jostle::traffic {
namespace {

// All in seconds.
/// Between leaving a crossing and the arrival of one who has the right of way.
constexpr double kCrossingMargin = 1.5;
constexpr double kMergingMargin = 1;   ///< The same where the other must then follow.
constexpr double kYieldersWait = 0.7;  ///< The most that one who gives way sets out to wait inside the junction.
constexpr double kOthersWait = 5;
constexpr double kStalledInJunction = 2;  ///< One who has stood this long in a junction is not expected to leave it.

/// One who has a reservation for a way that conflicts, as the driver who asks sees it.
struct Rival {
    VehicleId vehicle;
    Reservation reservation;
    double wait;   ///< s that the driver would lose in going after it.
    double slack;  ///< s that the driver could lose, and still go before it.
    bool can_follow;
};

class GapSearch {
public:
    GapSearch(const Streets& streets, VehicleId id, std::uint32_t first, std::uint32_t last)
        : streets_{streets},
          map_{*streets.map},
          id_{id},
          vehicle_{streets.vehicles[id]},
          plan_{streets.itineraries[id]},
          first_{first},
          last_{last},
          // One who is caught beyond the line by a red goes as soon as the oncoming traffic has stopped.
          impatience_{
              vehicle_.creeping && stateAt(first).aspect == Aspect::Red ? 1 : plan_.refused_for / streets.patience} {}

    std::optional<Reservation> find() {
        survey();
        // It goes before the first whom it cannot follow, and so before all later ones.
        Reservation before = kNoReservation;
        for (const Rival& rival : rivals_) {
            before = rival.can_follow ? before : std::min(before, rival.reservation);
        }
        Reservation after = 0;
        double hold_up = 0;
        for (const Rival& rival : rivals_) {
            if (rival.reservation < before) {
                after = std::max(after, rival.reservation);
                hold_up = std::max(hold_up, rival.wait);
            } else {
                slack_ = std::min(slack_, rival.slack);
            }
        }
        if (slack_ <= hold_up) {
            return std::nullopt;
        }
        if (before == kNoReservation) {
            return before;
        }
        after = std::max({after, lastOnOwnWays(before), before - kReservationStride});
        return after + 1 < before ? std::optional{std::midpoint(after, before)} : std::nullopt;
    }

private:
    const TrackState& stateAt(std::uint32_t leg) const { return streets_.tracks[plan_.path[leg].track]; }

    bool givesWay(std::uint32_t leg, const Conflict& conflict) const {
        if (stateAt(leg).aspect == Aspect::Green && !conflict.gives_way) {
            return false;
        }
        const bool other_has_green = streets_.stateOf(conflict.other).aspect == Aspect::Green;
        const Connection& own = map_.network.connections[map_.connectionOf(plan_.path[leg].track)];
        if (stateAt(leg).aspect == Aspect::Green) {
            return other_has_green && !own.gives_way_to && own.turn != Turn::Straight;
        }
        return conflict.gives_way || (other_has_green && !own.gives_way_to);
    }

    /// When the first of those who have the right of way, and no reservation yet, will get to the conflict.
    double neededAt(const Conflict& conflict) const {
        const TrackState& other = streets_.stateOf(conflict.other);
        const double top = map_.tracks[map_.trackOf(conflict.other)].top_speed;
        return other.approached == streets_.noticed
                   ? other.approach.after(conflict.others.enter, vehicle_.driver.acceleration, top).time - streets_.time
                   : kForever;
    }

    /// Where its own front is once it no longer hinders the other way.
    double outOfTheWayAt(const Conflict& conflict, const Track& own) const {
        return conflict.kind == Conflict::Kind::Merge
                   ? std::min(conflict.own.enter + vehicle_.slot(), own.length + vehicle_.length)
                   : streets_.clearOf(conflict.own, vehicle_);
    }

    static double marginAt(const Conflict& conflict) {
        return conflict.kind == Conflict::Kind::Merge ? kMergingMargin : kCrossingMargin;
    }

    /// `enter` and `out` are when the driver would get to the conflict, and be out of the way with its margin.
    void addRivals(const Conflict& conflict, const Track& own, double enter, double out, double longest_wait) {
        const Track& way = map_.tracks[map_.trackOf(conflict.other)];
        for (const Claim& claim : streets_.stateOf(conflict.other).claims) {
            const Vehicle& other = streets_.vehicles[claim.vehicle];
            const double progress = streets_.progress(claim);
            const double clear = conflict.kind == Conflict::Kind::Merge
                                     ? way.length + other.slot() - (own.length - conflict.own.enter)
                                     : streets_.clearOf(conflict.others, other);
            if (claim.reservation == kNoReservation || claim.vehicle == id_) {
                continue;
            }
            const auto time_to = [&](double position, double top) {
                return Passing{0, other.speed}.after(position - progress, other.driver.acceleration, top).time;
            };
            const double wait = progress >= clear                  ? 0
                                : other.stood > kStalledInJunction ? kForever
                                                                   : time_to(clear, way.top_speed) - enter;
            const bool can_stop =
                other.speed * other.speed < 2 * other.driver.deceleration * (conflict.others.enter - progress);
            const double slack = can_stop ? time_to(conflict.others.enter, way.top_speed) - out : -kForever;
            rivals_.push_back({claim.vehicle, claim.reservation, wait, slack, wait <= longest_wait});
        }
    }

    void survey() {
        const double acceleration = vehicle_.driver.acceleration;
        Passing at_line{0, vehicle_.speed};
        double reading = vehicle_.odometer;
        for (std::uint32_t leg = first_; leg <= last_; leg += 2) {
            const Track& way = map_.tracks[plan_.path[leg].track];
            const double top = std::min(way.top_speed, streets_.identities[id_].model.max_speed);
            const double inside = std::max(reading - plan_.path[leg].start, 0.0);
            at_line = at_line.after(plan_.path[leg].start - reading, acceleration, top);
            reading = plan_.path[leg].start + inside;
            const auto time_at = [&](double position) {
                return at_line.after(position - inside, acceleration, top).time;
            };
            for (const Conflict& conflict : way.conflicts) {
                if (conflict.kind == Conflict::Kind::Fork) {
                    continue;
                }
                const bool yields = impatience_ < 1 && givesWay(leg, conflict);
                const double margin = marginAt(conflict) * (1 - 2 * std::min(impatience_, 1.0));
                const auto out = [&] { return time_at(outOfTheWayAt(conflict, way)); };
                if (streets_.isClaimed(conflict.other)) {
                    // Half the margin will do, since a rival that comes after gives way like any later reservation.
                    addRivals(conflict, way, time_at(conflict.own.enter) - timeInReserve(at_line.speed),
                              out() + margin / 2, yields ? kYieldersWait : kOthersWait + plan_.refused_for);
                }
                if (const double needed = yields ? neededAt(conflict) : kForever; needed < kForever) {
                    slack_ = std::min(slack_, needed - out() - margin);
                }
            }
        }
    }

    /// The latest reservation that must stay earlier than its own, since numbers must run in the order of each lane.
    /// That is `before` if one whom it would go before may already leave the lane in which it would stand.
    Reservation lastOnOwnWays(Reservation before) const {
        Reservation latest = first_ > 1 ? plan_.path[first_ - 2].reservation : 0;
        for (std::uint32_t lane = first_ - 1; lane <= last_ + 1; lane += 2) {
            for (const ConnectionId way : map_.network.lanes[plan_.path[lane].track].out) {
                for (const Claim& claim : streets_.stateOf(way).claims) {
                    const bool comes_later = lane > first_ && std::ranges::any_of(rivals_, [&](const Rival& rival) {
                                                 return rival.vehicle == claim.vehicle &&
                                                        std::min(rival.reservation, claim.reservation) >= before;
                                             });
                    if (claim.vehicle != id_ && comes_later == (lane > last_)) {
                        latest = std::max(latest, claim.reservation);
                    }
                }
            }
        }
        return std::min(latest, before);
    }

    const Streets& streets_;
    const Roadmap& map_;
    VehicleId id_;
    const Vehicle& vehicle_;
    const Itinerary& plan_;
    std::uint32_t first_;
    std::uint32_t last_;
    double impatience_;
    std::vector<Rival> rivals_;
    double slack_{kForever};  ///< s that it could lose, and still be gone before all who are to come after it.
};

}  // namespace

std::optional<Reservation> findGap(const Streets& streets, VehicleId id, std::uint32_t first, std::uint32_t last) {
    return GapSearch{streets, id, first, last}.find();
}

}  // namespace jostle::traffic
