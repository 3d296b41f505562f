#include "core/traffic/traffic_system.hpp"

#include <algorithm>
#include <set>

#include "core/scene/road_network.hpp"
#include "core/traffic/demand/demand.hpp"
#include "core/traffic/driving/driving.hpp"
#include "core/traffic/map_matching.hpp"
#include "core/traffic/movements.hpp"
#include "core/traffic/signals/lights.hpp"
#include "core/traffic/walkers.hpp"
#include "core/traffic/wreck.hpp"

namespace jostle {

using namespace traffic;

namespace {

/// Whether two scenes have the same lanes and junctions, whatever their lights.
bool haveSameRoads(const Scene& a, const Scene& b) {
    const auto same_road = [](const RoadDescription& x, const RoadDescription& y) { return x == y; };
    return std::ranges::equal(a.roads, b.roads, same_road) && a.junctions == b.junctions &&
           std::ranges::equal(a.crossings, b.crossings, {}, &Crossing::position, &Crossing::position) &&
           a.world.traffic.side == b.world.traffic.side &&
           std::ranges::equal(a.vehicle_types, b.vehicle_types, {}, &VehicleType::vehicle_class,
                              &VehicleType::vehicle_class) &&
           a.world.vehicle.vehicle_class == b.world.vehicle.vehicle_class;
}

Indicator indicatorOf(const Streets& streets, VehicleId id) {
    constexpr double kSignalsWithin = 40;
    const Itinerary& plan = streets.itineraries[id];
    if (plan.lane_change < 1) {
        return plan.sidestep > 0 ? Indicator::Right : Indicator::Left;
    }
    // Lanes and connections take turns in a path, and a lane comes first.
    const std::size_t leg = plan.at | 1U;
    if (plan.wish != Indicator::Off || leg >= plan.path.size() ||
        plan.path[leg].start - streets.vehicles[id].odometer > kSignalsWithin) {
        return plan.wish;
    }
    const Network& network = streets.map->network;
    const Connection& way = network.connections[streets.map->connectionOf(plan.path[leg].track)];
    const bool from_ring = network.links[network.lanes[way.from].link].roundabout;
    if (network.links[network.lanes[way.to].link].roundabout || network.nodes[way.node].arms.size() == 2 ||
        (way.turn == Turn::Straight && !from_ring)) {
        return Indicator::Off;
    }
    return (from_ring ? -network.offside() : way.angle) > 0 ? Indicator::Left : Indicator::Right;
}

VehicleState stateOf(const Identity& identity, const Footprint& body, double speed) {
    const VehicleModel& model = identity.model;
    return {.who = identity.trip.vehicle,
            .colour = identity.colour,
            .vehicle_class = model.vehicle_class,
            .centre = body.centre,
            .heading = headingOf(body.axis),
            .speed = speed,
            .length = model.length,
            .width = model.width,
            .height = model.height,
            .mass = model.mass};
}

}  // namespace

struct TrafficSystem::State {
    explicit State(const Scene& scene)
        : streets{std::make_shared<const Roadmap>(scene)},
          lights{scene, streets},
          demand{scene, *streets.map},
          walkers{scene, streets},
          movements{scene, streets.map->network},
          random{scene.world.seed, "/edits"} {
        adopt(scene.world);
    }

    void adopt(const WorldSettings& world) {
        streets.dt = world.dt;
        streets.patience = world.traffic.patience;
        tow_time = world.traffic.tow_time;
    }

    bool isOnGround(VehicleId id) const { return streets.map->tracks[streets.vehicles[id].track].level == 0; }

    Proxy proxyFor(VehicleId id) const {
        const Footprint body = streets.bodyOf(id);
        Proxy proxy = proxyOf(streets.identities[id], body);
        proxy.velocity = streets.vehicles[id].proposedSpeed(streets.dt) * body.axis;
        return proxy;
    }

    void endWithoutArriving(Trip trip) {
        trip.towed = true;
        edited_trips.push_back(trip);
    }

    void rebuildStreets(const Scene& scene, bool same_roads, std::vector<PendingVehicle>& backlog);
    std::vector<VehicleId> vehiclesToLend(std::span<const Participant> selected) const;
    void takeBack(VehicleId id, const Proxy& proxy, Ledger& ledger);
    void towWrecks(Ledger& ledger);

    Streets streets;
    Lights lights;
    Demand demand;
    Walkers walkers;
    MovementCounts movements;
    Random random;
    std::vector<Wreck> wrecks;
    double tow_time{0};

    Intentions intentions;
    std::size_t first_proxy{0};  ///< The wrecks are lent from here on, and then the vehicles in `lent`.
    std::vector<VehicleId> lent;
    std::vector<Trip> changed_trips;
    std::vector<Trip> edited_trips;  ///< Ended between two steps, and reported with the next.
    std::uint64_t arrived{0};
    double delay{0};
};

void TrafficSystem::State::rebuildStreets(const Scene& scene, bool same_roads, std::vector<PendingVehicle>& backlog) {
    const Streets old = streets;
    const auto map = std::make_shared<const Roadmap>(scene);
    if (same_roads && map->tracks.size() == old.tracks.size()) {
        streets.map = map;
        for (TrackState& track : streets.tracks) {
            track.aspect = Aspect::GreenYielding;
        }
    } else {
        streets = Streets{map};
        streets.time = old.time;
        for (const Identity& lost : matchVehicles(old, streets, random)) {
            endWithoutArriving(lost.trip);
        }
        for (PendingVehicle& pending : backlog) {
            if (pending.route = carriedOver(*old.map, *map, pending, random); pending.route.empty()) {
                endWithoutArriving(pending.identity.trip);
            }
        }
    }
    Lights revised{scene, streets};
    revised.resume(lights, old, streets);
    lights = std::move(revised);
    movements.revise(scene, map->network);
}

std::vector<VehicleId> TrafficSystem::State::vehiclesToLend(std::span<const Participant> selected) const {
    std::vector<VehicleId> ids = intentions.touching;
    std::set<Participant> wanted;
    std::ranges::copy_if(selected, std::inserter(wanted, wanted.end()),
                         [](const Participant& who) { return who.kind == ParticipantKind::Vehicle; });
    if (!wanted.empty() || !wrecks.empty()) {
        std::vector<Obstacle> obstacles = mapped(wrecks, [&](const Wreck& wreck) { return obstacleOf(wreck.body); });
        const ObstacleMap near_wrecks{std::move(obstacles), streets.dt};
        streets.forEachVehicle([&](VehicleId id) {
            bool lend = wanted.contains(streets.identities[id].trip.vehicle);
            if (!wrecks.empty()) {
                near_wrecks.forEachNear(obstacleOf(proxyFor(id)).sweptBounds(streets.dt),
                                        [&](const Obstacle&) { lend = true; });
            }
            if (lend) {
                ids.push_back(id);
            }
        });
    }
    std::erase_if(ids, [this](VehicleId id) { return !isOnGround(id); });
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

void TrafficSystem::State::takeBack(VehicleId id, const Proxy& proxy, Ledger& ledger) {
    const Proxy proposed = proxyFor(id);
    if (proxy.velocity == proposed.velocity && proxy.yaw_rate == 0) {
        return;
    }
    Vehicle& vehicle = streets.vehicles[id];
    const double speed = vehicle.proposedSpeed(streets.dt);
    ledger.drive += vehicle.half_mass * (speed - vehicle.speed) * (speed + vehicle.speed);
    if (!tyresHold(proposed, proxy, streets.dt)) {
        wrecks.push_back({streets.remove(id), proxy, streets.time + streets.dt});
        return;
    }
    // The tyres take out all of the motion but for that along the lane.
    const Vec2 ahead = directionOf(proposed.heading);
    vehicle.speed = std::max(proxy.velocity.dot(ahead), 0.0);
    vehicle.next_speed = vehicle.speed;
    const Vec2 kept = vehicle.speed * ahead;
    ledger.drive += vehicle.half_mass * (kept - proxy.velocity).dot(kept + proxy.velocity) - energyOf(proxy).rotational;
}

void TrafficSystem::State::towWrecks(Ledger& ledger) {
    std::erase_if(wrecks, [&](Wreck& wreck) {
        wreck.identity.trip.towed = streets.time + streets.dt >= wreck.since + tow_time;
        if (wreck.identity.trip.towed) {
            ledger.exchange -= energyOf(wreck.body).total();
            changed_trips.push_back(wreck.identity.trip);
        }
        return wreck.identity.trip.towed;
    });
}

TrafficSystem::TrafficSystem(const Scene& scene) : state_{std::make_unique<State>(scene)} {}
TrafficSystem::TrafficSystem(const TrafficSystem& other) : state_{std::make_unique<State>(*other.state_)} {}
TrafficSystem::TrafficSystem(TrafficSystem&& other) noexcept = default;
TrafficSystem& TrafficSystem::operator=(TrafficSystem&& other) noexcept = default;
TrafficSystem::~TrafficSystem() = default;

TrafficSystem& TrafficSystem::operator=(const TrafficSystem& other) {
    return *this = TrafficSystem{other};
}

void TrafficSystem::revise(const Scene& before, const Scene& after) {
    State& state = *state_;
    const bool same_streets = haveSameNetwork(before, after) && before.vehicle_types == after.vehicle_types &&
                              before.world.vehicle == after.world.vehicle;
    if (!same_streets || before.sources != after.sources || before.flows != after.flows) {
        std::vector<PendingVehicle> backlog = state.demand.takePending();
        if (!same_streets) {
            state.rebuildStreets(after, haveSameRoads(before, after), backlog);
        }
        Demand demand{after, *state.streets.map};
        demand.resume(state.demand);
        state.demand = std::move(demand);
        for (PendingVehicle& pending : backlog) {
            state.demand.enqueue(*state.streets.map, std::move(pending));
        }
    }
    state.adopt(after.world);
    if (!same_streets || before.crossings != after.crossings) {
        Walkers walkers{after, state.streets};
        walkers.resume(state.walkers, state.streets);
        state.walkers = std::move(walkers);
    }
}

void TrafficSystem::propose(double time, const ObstacleMap& others, Ledger& ledger) {
    State& state = *state_;
    Streets& streets = state.streets;
    streets.time = time;
    state.changed_trips = std::exchange(state.edited_trips, {});
    state.intentions.clear();

    state.lights.step(streets);
    state.demand.issueDue(streets, state.changed_trips);
    clearObstructions(streets);
    if (streets.count() > 0 || state.demand.waiting() > 0) {
        for (const Obstacle& obstacle : others.all()) {
            addObstructions(streets, obstacle);
        }
    }
    for (Wreck& wreck : state.wrecks) {
        addObstructions(streets, obstacleOf(wreck.body));
        ledger.drive += wreck.skid(streets.dt);
    }
    ledger.exchange += state.demand.insertDue(streets, state.changed_trips);
    changeLanes(streets);
    chooseSpeeds(streets, state.intentions);
    settleReservations(streets, state.intentions);
    state.walkers.step(streets);
}

void TrafficSystem::lend(std::span<const Participant> selected, Proxies& proxies) {
    State& state = *state_;
    state.first_proxy = proxies.members.size();
    state.lent = state.vehiclesToLend(selected);
    for (const Wreck& wreck : state.wrecks) {
        proxies.members.push_back(wreck.body);
    }
    for (const VehicleId id : state.lent) {
        proxies.members.push_back(state.proxyFor(id));
    }
}

void TrafficSystem::finish(const Proxies& proxies, Ledger& ledger) {
    State& state = *state_;
    std::size_t proxy = state.first_proxy;
    for (Wreck& wreck : state.wrecks) {
        wreck.body = proxies.members[proxy++];
    }
    for (const VehicleId id : std::exchange(state.lent, {})) {
        state.takeBack(id, proxies.members[proxy++], ledger);
    }
    std::vector<std::pair<Identity, double>> gone;
    ledger.drive += advance(state.streets, gone);
    for (auto& [identity, speed] : gone) {
        Trip& trip = identity.trip;
        ledger.exchange -= identity.model.mass * speed * speed / 2;
        if (!trip.towed) {
            trip.arrive = state.streets.time + state.streets.dt;
            trip.delay = *trip.arrive - trip.due - identity.free_time;
            ++state.arrived;
            state.delay += trip.delay;
        }
        state.changed_trips.push_back(trip);
    }
    state.movements.count(state.streets);
    state.towWrecks(ledger);
}

void TrafficSystem::spawn(const std::optional<Vec2>& direction) {
    state_->demand.spawn(direction);
}

void TrafficSystem::appendObstacles(std::vector<Obstacle>& obstacles) const {
    const Streets& streets = state_->streets;
    streets.forEachVehicle([&](VehicleId id) {
        if (state_->isOnGround(id)) {
            const Identity& identity = streets.identities[id];
            const Footprint body = streets.bodyOf(id);
            obstacles.push_back({identity.trip.vehicle, body, 0, identity.model.height,
                                 atHeight(streets.vehicles[id].proposedSpeed(streets.dt) * body.axis, 0)});
        }
    });
    for (const Wreck& wreck : state_->wrecks) {
        obstacles.push_back(obstacleOf(wreck.body));
    }
}

std::vector<VehicleState> TrafficSystem::vehicleStates() const {
    const Streets& streets = state_->streets;
    // By sender and number. Wrecks are told from vehicles by their places being past the last of those.
    std::vector<std::pair<std::uint64_t, std::size_t>> order;
    const auto list = [&](const Identity& identity, std::size_t place) {
        order.emplace_back(std::uint64_t{identity.sender_order} << 32U | identity.trip.vehicle.part, place);
    };
    streets.forEachVehicle([&](VehicleId id) { list(streets.identities[id], id); });
    for (std::size_t index = 0; index < state_->wrecks.size(); ++index) {
        list(state_->wrecks[index].identity, streets.vehicles.size() + index);
    }
    std::ranges::sort(order);

    std::vector<VehicleState> states;
    states.reserve(order.size());
    for (const auto& [key, place] : order) {
        if (place >= streets.vehicles.size()) {
            const Wreck& wreck = state_->wrecks[place - streets.vehicles.size()];
            states.push_back(stateOf(wreck.identity, footprintOf(wreck.body), wreck.body.velocity.norm()));
            states.back().mode = VehicleMode::Wreck;
            continue;
        }
        const auto id = static_cast<VehicleId>(place);
        const Vehicle& vehicle = streets.vehicles[id];
        VehicleState& state = states.emplace_back(stateOf(streets.identities[id], streets.bodyOf(id), vehicle.speed));
        state.mode = vehicle.speed < kStanding ? VehicleMode::Waiting : VehicleMode::Driving;
        state.indicator = indicatorOf(streets, id);
        state.braking = vehicle.braking;
        state.level = streets.map->tracks[vehicle.track].level;
    }
    return states;
}

std::vector<WalkerState> TrafficSystem::walkerStates() const {
    return state_->walkers.states();
}

std::vector<SignalState> TrafficSystem::signalStates() const {
    return state_->lights.states(state_->streets);
}

std::vector<Trip> TrafficSystem::changedTrips() const {
    // A trip that changed twice in the step is reported once, as it now stands.
    std::vector<Trip> trips;
    std::map<Participant, std::size_t> places;
    for (const Trip& trip : state_->changed_trips) {
        if (const auto [place, fresh] = places.emplace(trip.vehicle, trips.size()); fresh) {
            trips.push_back(trip);
        } else {
            trips[place->second] = trip;
        }
    }
    return trips;
}

std::vector<MovementState> TrafficSystem::changedMovements() const {
    return state_->movements.changed();
}

TrafficTotals TrafficSystem::totals() const {
    const State& state = *state_;
    TrafficTotals totals{.on_road = static_cast<std::uint32_t>(state.streets.count() + state.wrecks.size()),
                         .waiting_to_enter = static_cast<std::uint32_t>(state.demand.waiting()),
                         .wrecks = static_cast<std::uint32_t>(state.wrecks.size()),
                         .arrived = state.arrived,
                         .delay = state.delay};
    state.streets.forEachVehicle(
        [&](VehicleId id) { totals.standing += state.streets.vehicles[id].speed < kStanding ? 1 : 0; });
    return totals;
}

Energy TrafficSystem::energy() const {
    Energy energy;
    for (const Vehicle& vehicle : state_->streets.vehicles) {
        energy.kinetic += vehicle.half_mass * vehicle.speed * vehicle.speed;
    }
    for (const Wreck& wreck : state_->wrecks) {
        energy += energyOf(wreck.body);
    }
    return energy;
}

void TrafficSystem::addTo(StateHash& hash) const {
    const Streets& streets = state_->streets;
    streets.forEachVehicle([&](VehicleId id) {
        const Vehicle& vehicle = streets.vehicles[id];
        hash.add(streets.bodyOf(id).centre);
        hash.add(vehicle.odometer);
        hash.add(vehicle.speed);
        hash.add(vehicle.waiting);
    });
    for (const Wreck& wreck : state_->wrecks) {
        hash.add(wreck.body.position);
        hash.add(wreck.body.velocity);
        hash.add(Vec2{wreck.body.heading, wreck.body.yaw_rate});
    }
    for (const WalkerState& walker : walkerStates()) {
        hash.add(walker.position);
    }
    for (const TrackState& track : streets.tracks) {
        hash.add(static_cast<int>(track.aspect));
    }
    hash.add(streets.last_reservation);
    hash.add(state_->demand.waiting());
    hash.add(state_->arrived);
    hash.add(state_->delay);
}

}  // namespace jostle
