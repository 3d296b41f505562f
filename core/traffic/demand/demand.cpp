#include "core/traffic/demand/demand.hpp"

#include <unordered_map>
#include <utility>

#include "core/traffic/driving/path.hpp"

namespace jostle::traffic {
namespace {

/// s. Times on the run's clock are sums of steps, and miss round numbers by less than this.
constexpr double kTick = 1e-9;
constexpr double kHour = 3600;

constexpr std::array<Colour, 12> kPaints{{{236, 238, 240},
                                          {190, 196, 204},
                                          {120, 128, 138},
                                          {52, 58, 68},
                                          {204, 58, 52},
                                          {140, 36, 52},
                                          {44, 104, 196},
                                          {110, 170, 220},
                                          {40, 140, 110},
                                          {240, 190, 50},
                                          {232, 124, 44},
                                          {128, 92, 176}}};

std::string drawType(const std::vector<TypeShare>& types, Random& random) {
    const double total = sumOf(types, &TypeShare::share);
    double pick = random.uniform(0, total);
    for (const TypeShare& type : types) {
        if (pick -= type.share; pick < 0) {
            return type.type;
        }
    }
    return {};
}

/// On a link that is shorter than itself, a vehicle would appear inside the junction behind. It starts on the first
/// of its route that holds it.
void startClearOfJunctions(const Roadmap& map, PendingVehicle& pending) {
    Route& route = pending.route;
    const auto start = std::ranges::find_if(route, [&](LinkId id) {
        const RoadLink& link = map.network.links[id];
        return link.in.empty() || map.tracks[link.first_lane].length >= pending.identity.model.length;
    });
    if (start != route.begin() && start != route.end()) {
        route.erase(route.begin(), start);
        pending.position.reset();
        pending.lane.reset();
    }
}

LaneId favouredLane(const Roadmap& map, const PendingVehicle& pending) {
    const RoadLink& link = map.network.links[pending.route.front()];
    if (link.lane_count == 1) {
        return link.first_lane;
    }
    const LaneCosts costs = laneCostsAlong(map, pending.route, pending.identity.model.vehicle_class).front();
    return link.first_lane + static_cast<LaneId>(std::ranges::min_element(costs) - costs.begin());
}

template <class Entry>
void sortByTime(std::optional<std::vector<Entry>>& list) {
    if (list) {
        std::ranges::stable_sort(*list, {}, &Entry::time);
    }
}

/// Moves on to the first entry that is not due before that time, and returns when it is due.
template <class Entry>
double dueInList(const std::vector<Entry>& list, std::size_t& next, double earliest) {
    while (next < list.size() && list[next].time < earliest) {
        ++next;
    }
    return next < list.size() ? list[next].time : kForever;
}

}  // namespace

struct Demand::Plan {
    std::vector<Source> sources;
    std::vector<LinkId> entries;  ///< For each source; kNoId if it has none.
    std::vector<Flow> flows;
    std::unordered_map<std::string, VehicleType> types;  ///< The world's vehicle has the empty name.
    std::vector<ItemId> roads;
    bool watches_traffic{false};

    const Item& sender(std::size_t index) const {
        return index < sources.size() ? static_cast<const Item&>(sources[index]) : flows[index - sources.size()];
    }
};

Demand::Demand(const Scene& scene, const Roadmap& map) : spawn_random_{scene.world.seed, "/spawn"} {
    auto plan = std::make_shared<Plan>(Plan{.sources = scene.sources, .flows = scene.flows});
    plan->types.emplace("", VehicleType{{}, scene.world.vehicle});
    for (const VehicleType& type : scene.vehicle_types) {
        plan->types.emplace(type.name, type);
    }
    for (Source& source : plan->sources) {
        sortByTime(source.arrivals);
        const OpenEnd* end = entryAt(map.network, source.position);
        const bool leads_out = end != nullptr && std::ranges::any_of(map.routers, [end](const auto& router) {
                                   return router.second.leadsOut(end->entry);
                               });
        plan->entries.push_back(leads_out ? end->entry : kNoId);
    }
    for (Flow& flow : plan->flows) {
        sortByTime(flow.departures);
        plan->watches_traffic |= flow.avoids_queues;
    }
    std::ranges::transform(scene.roads, std::back_inserter(plan->roads), &Road::id);
    plan_ = std::move(plan);
    for (std::size_t index = 0; index < scene.sources.size() + scene.flows.size(); ++index) {
        senders_.push_back({Random{scene.world.seed, plan_->sender(index).name}});
        schedule(index, 0);
    }
}

void Demand::resume(const Demand& before) {
    numbers_ = before.numbers_;
    spawn_random_ = before.spawn_random_;
    spawns_ = before.spawns_;
    issued_until_ = before.issued_until_;
    std::map<ItemId, std::size_t> places;
    for (std::size_t index = 0; index < before.senders_.size(); ++index) {
        places.emplace(before.plan_->sender(index).id, index);
    }
    const Plan& old = *before.plan_;
    for (std::size_t index = 0; issued_until_ > 0 && index < senders_.size(); ++index) {
        if (const auto place = places.find(plan_->sender(index).id); place != places.end()) {
            const std::size_t was = place->second;
            senders_[index] = before.senders_[was];
            if (index < plan_->sources.size()
                    ? plan_->sources[index] == old.sources[was] &&
                          (plan_->entries[index] == kNoId) == (old.entries[was] == kNoId)
                    : plan_->flows[index - plan_->sources.size()] == old.flows[was - old.sources.size()]) {
                continue;
            }
        }
        senders_[index].sent = 0;
        schedule(index, issued_until_);
    }
}

void Demand::schedule(std::size_t index, double after) {
    Sender& sender = senders_[index];
    const auto at_random = [&](double from, double rate) {
        return rate > 0 ? from + sender.random.exponential(kHour / rate) : kForever;
    };
    if (index < plan_->sources.size()) {
        const Source& source = plan_->sources[index];
        sender.next_due =
            source.arrivals ? dueInList(*source.arrivals, sender.sent, after) : at_random(after, source.rate);
        sender.next_due = plan_->entries[index] == kNoId ? kForever : sender.next_due;
        return;
    }
    const Flow& flow = plan_->flows[index - plan_->sources.size()];
    if (flow.departures) {
        sender.next_due = dueInList(*flow.departures, sender.sent, after);
        return;
    }
    if (flow.spacing == Spacing::Even && flow.rate > 0) {
        const double missed = std::ceil(std::max(after - flow.begin - kTick, 0.0) * flow.rate / kHour);
        sender.sent = std::max(sender.sent, static_cast<std::size_t>(missed));
        sender.next_due = flow.begin + static_cast<double>(sender.sent) * kHour / flow.rate;
    } else {
        sender.next_due = at_random(std::max(after, flow.begin), flow.rate);
    }
    if (sender.next_due + kTick >= flow.end.value_or(kForever) ||
        (flow.number && std::cmp_greater_equal(numbers_[flow.id], *flow.number))) {
        sender.next_due = kForever;
    }
}

Identity Demand::identityFor(ItemId sender, std::size_t order, const std::string& type, double due, Random& random) {
    const auto named = plan_->types.find(type);
    const VehicleType& kind = named == plan_->types.end() ? plan_->types.at("") : named->second;
    Identity identity{.trip = {Participant::vehicle(sender, ++numbers_[sender]), due},
                      .model = kind,
                      .colour = kind.colour.value_or(kPaints[random.index(kPaints.size())]),
                      .sender_order = static_cast<std::uint32_t>(order)};
    const double deviation = kind.speed_spread * std::clamp(random.normal(), -2.0, 2.0);
    identity.model.speed_factor = std::max(kind.speed_factor + deviation, kind.speed_factor / 5);
    return identity;
}

PendingVehicle Demand::fromSource(std::size_t index, const Roadmap& map) {
    Sender& sender = senders_[index];
    const Source& source = plan_->sources[index];
    const std::string type = drawType(source.vehicle_types, sender.random);
    PendingVehicle pending{identityFor(source.id, index, type, sender.next_due, sender.random)};
    pending.route =
        randomRoute(map, map.routers.at(pending.identity.model.vehicle_class), plan_->entries[index],
                    source.arrivals ? (*source.arrivals)[sender.sent].turn : std::nullopt, source.turns, sender.random);
    return pending;
}

PendingVehicle Demand::fromFlow(std::size_t index, const Roadmap& map) {
    Sender& sender = senders_[index];
    const Flow& flow = plan_->flows[index - plan_->sources.size()];
    const Departure unlisted;
    const Departure& trip = flow.departures ? (*flow.departures)[sender.sent] : unlisted;
    const auto either = [&](auto member) { return trip.*member ? trip.*member : flow.*member; };
    const std::string type =
        trip.vehicle_type.empty() ? drawType(flow.vehicle_types, sender.random) : trip.vehicle_type;
    Identity identity = identityFor(flow.id, index, type, sender.next_due, sender.random);
    identity.has_destination = true;
    identity.arrive_position = either(&Journey::arrive_position);
    PendingVehicle pending{identity,
                           map.routers.at(identity.model.vehicle_class)
                               .along(trip.route.empty() ? flow.route : trip.route,
                                      flow.avoids_queues ? congestion_.delays() : Router::Delays{}),
                           either(&Journey::depart_position), either(&Journey::depart_speed),
                           either(&Journey::depart_lane)};
    startClearOfJunctions(map, pending);
    return pending;
}

std::optional<PendingVehicle> Demand::spawned(const std::optional<Vec2>& direction, const Streets& streets) {
    // Entries that face the wanted way about equally well take turns at random.
    constexpr double kToss = 0.02;
    const Network& network = streets.map->network;
    const Router& router = streets.map->routers.at(plan_->types.at("").vehicle_class);
    LinkId entry = kNoId;
    double best = -kForever;
    for (const OpenEnd& end : network.open_ends) {
        const double fit = (direction ? direction->normalized().dot(end.inward) : 0) + spawn_random_.uniform(0, kToss);
        if (end.entry != kNoId && router.leadsOut(end.entry) && fit > best) {
            best = fit;
            entry = end.entry;
        }
    }
    if (entry == kNoId) {
        return std::nullopt;
    }
    // It counts as one of the source at that entry, or else of the road.
    const auto source = static_cast<std::size_t>(std::ranges::find(plan_->entries, entry) - plan_->entries.begin());
    const bool has_source = source < plan_->sources.size();
    const std::uint32_t road = network.links[entry].road;
    const Identity identity =
        identityFor(has_source ? plan_->sources[source].id : plan_->roads[road],
                    has_source ? source : senders_.size() + road, "", streets.time, spawn_random_);
    return PendingVehicle{identity,
                          randomRoute(*streets.map, router, entry, std::nullopt,
                                      has_source ? plan_->sources[source].turns : TurnShares{}, spawn_random_)};
}

void Demand::issue(const Roadmap& map, PendingVehicle pending, std::vector<Trip>& changed) {
    changed.push_back(pending.identity.trip);
    enqueue(map, std::move(pending));
}

void Demand::enqueue(const Roadmap& map, PendingVehicle pending) {
    if (!pending.route.empty()) {
        ++waiting_;
        queues_[favouredLane(map, pending)].push_back(std::move(pending));
    }
}

std::vector<PendingVehicle> Demand::takePending() {
    std::vector<PendingVehicle> backlog;
    for (auto& [lane, queue] : std::exchange(queues_, {})) {
        std::ranges::move(queue, std::back_inserter(backlog));
    }
    waiting_ = 0;
    return backlog;
}

void Demand::issueDue(const Streets& streets, std::vector<Trip>& changed) {
    for (const std::optional<Vec2>& direction : std::exchange(spawns_, {})) {
        if (std::optional<PendingVehicle> pending = spawned(direction, streets)) {
            issue(*streets.map, std::move(*pending), changed);
        }
    }
    if (plan_->watches_traffic) {
        congestion_.observe(streets);
    }
    issued_until_ = streets.time + streets.dt - kTick;
    for (std::size_t index = 0; index < senders_.size(); ++index) {
        for (Sender& sender = senders_[index]; sender.next_due < issued_until_;) {
            issue(*streets.map,
                  index < plan_->sources.size() ? fromSource(index, *streets.map) : fromFlow(index, *streets.map),
                  changed);
            ++sender.sent;
            schedule(index, sender.next_due);
        }
    }
}

double Demand::insertDue(Streets& streets, std::vector<Trip>& changed) {
    double energy = 0;
    for (auto place = queues_.begin(); place != queues_.end();) {
        std::deque<PendingVehicle>& queue = place->second;
        while (!queue.empty() && queue.front().identity.trip.due <= streets.time + kTick) {
            const VehicleId id = tryToInsert(streets, queue.front());
            if (id == kNoId) {
                break;
            }
            const Vehicle& vehicle = streets.vehicles[id];
            energy += vehicle.half_mass * vehicle.speed * vehicle.speed;
            Trip& trip = streets.identities[id].trip;
            trip.depart = std::max(streets.time, trip.due);
            changed.push_back(trip);
            queue.pop_front();
            --waiting_;
        }
        place = queue.empty() ? queues_.erase(place) : std::next(place);
    }
    return energy;
}

}  // namespace jostle::traffic
