#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "core/geometry/random.hpp"
#include "core/traffic/demand/congestion.hpp"

namespace jostle::traffic {

/// A vehicle that is due, and not on the road yet.
struct PendingVehicle {
    Identity identity;
    Route route;
    std::optional<double> position;
    std::optional<double> speed;
    std::optional<int> lane;
};

/// Puts it on the road if there is room, at the highest speed that is safe. Returns kNoId if there is none.
VehicleId tryToInsert(Streets& streets, const PendingVehicle& pending);

/// A route from a link to an open end that takes the turn, if given, at the first junction and then turns at random.
/// A junction's own counts go before the shares. A roundabout counts as one junction.
Route randomRoute(const Roadmap& map, const Router& router, LinkId start, std::optional<Turn> turn,
                  const TurnShares& shares, Random& random);

/// The scene's sources and flows, and the vehicles that wait to enter.
class Demand {
public:
    Demand(const Scene& scene, const Roadmap& map);

    /// Carries on from the demand before an edit: the senders that are left keep their counts and random streams.
    void resume(const Demand& before);
    /// Asks for one more vehicle in the next step.
    void spawn(const std::optional<Vec2>& direction) { spawns_.push_back(direction); }
    /// Queues the vehicles that fall due within the step.
    void issueDue(const Streets& streets, std::vector<Trip>& changed);
    /// Puts those on the road that are due and have room. Returns the energy that they bring.
    double insertDue(Streets& streets, std::vector<Trip>& changed);

    void enqueue(const Roadmap& map, PendingVehicle pending);
    std::vector<PendingVehicle> takePending();
    std::size_t waiting() const { return waiting_; }

private:
    struct Plan;

    /// A source, or after the sources a flow.
    struct Sender {
        Random random;
        double next_due{kForever};
        std::size_t sent{0};  ///< Of its list, or of its even spacing.
    };

    void schedule(std::size_t index, double after);
    PendingVehicle fromSource(std::size_t index, const Roadmap& map);
    PendingVehicle fromFlow(std::size_t index, const Roadmap& map);
    std::optional<PendingVehicle> spawned(const std::optional<Vec2>& direction, const Streets& streets);
    Identity identityFor(ItemId sender, std::size_t order, const std::string& type, double due, Random& random);
    void issue(const Roadmap& map, PendingVehicle pending, std::vector<Trip>& changed);

    std::shared_ptr<const Plan> plan_;
    std::vector<Sender> senders_;
    std::map<ItemId, std::uint32_t> numbers_;  ///< The last that each sender gave.
    Random spawn_random_;
    Congestion congestion_;
    std::vector<std::optional<Vec2>> spawns_;
    double issued_until_{0};
    /// By the lane that their routes favour, so that a full turn lane does not hold up those who go straight on.
    std::map<LaneId, std::deque<PendingVehicle>> queues_;
    std::size_t waiting_{0};
};

}  // namespace jostle::traffic
