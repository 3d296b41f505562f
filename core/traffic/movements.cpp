#include "core/traffic/movements.hpp"

#include <map>
#include <tuple>

#include "core/network/turning_movements.hpp"

namespace jostle::traffic {
namespace {

/// s between two measurements of the queues.
constexpr double kQueueInterval = 1;

auto identityOf(const MovementState& row) {
    return std::tuple{row.junction, row.crossing_road, row.ordinal, row.from, row.to, row.turn, row.approach};
}

/// A row that says only which junction it is about, but for the ordinal.
MovementState junctionRowOf(const Intersection& intersection, const Scene& scene, const Network& network) {
    MovementState row{.position = centreOf(network, intersection)};
    std::vector<std::uint32_t> roads;
    for (const RoadNodeId id : intersection.nodes) {
        const RoadNode& node = network.nodes[id];
        row.signalled |= std::ranges::any_of(
            node.connections, [&](ConnectionId way) { return network.connections[way].signal != kNoId; });
        for (const Arm& arm : node.arms) {
            roads.push_back(network.stretches[arm.stretch].road);
        }
    }
    const std::vector<std::uint32_t>& stated = network.nodes[intersection.nodes.front()].stated;
    if (intersection.ring != kNoId) {
        row.junction = scene.roads[network.links[intersection.ring].road].id;
    } else if (!stated.empty()) {
        row.junction = scene.junctions[stated.front()].id;
    } else {
        row.junction = scene.roads[std::ranges::min(roads)].id;
        row.crossing_road = scene.roads[std::ranges::max(roads)].id;
    }
    return row;
}

}  // namespace

void beginPassage(Streets& streets, VehicleId id) {
    const Network& network = streets.map->network;
    Itinerary& plan = streets.itineraries[id];
    const ConnectionId way = streets.map->connectionOf(plan.path[plan.at].track);
    if (const LinkId in = network.linkBefore(way); streets.map->leads_into_junction[in]) {
        endPassage(streets, id);
        plan.came_by = in;
    }
    if (const LinkId out = network.linkAfter(way);
        plan.came_by != kNoId && !streets.vehicles[id].recovering && !network.links[out].roundabout) {
        plan.left_by = out;
        streets.vehicles[id].recovering = true;
    }
}

void endPassage(Streets& streets, VehicleId id) {
    Vehicle& vehicle = streets.vehicles[id];
    if (!std::exchange(vehicle.recovering, false)) {
        return;
    }
    Itinerary& plan = streets.itineraries[id];
    Identity& identity = streets.identities[id];
    const double delay = streets.time + streets.dt - identity.trip.due - identity.free_time;
    streets.passages.push_back({std::exchange(plan.came_by, kNoId), plan.left_by,
                                delay - std::exchange(identity.delay_counted, delay), std::exchange(vehicle.stops, 0)});
    vehicle.queued = false;
}

MovementCounts::MovementCounts(const Scene& scene, const Network& network) {
    revise(scene, network);
    changed_ = std::exchange(revised_, {});
}

void MovementCounts::revise(const Scene& scene, const Network& network) {
    std::map<decltype(identityOf({})), std::uint32_t> known;
    for (const Count& count : counts_) {
        known.emplace(identityOf(count.state), count.state.serial);
    }
    std::map<std::pair<ItemId, ItemId>, std::uint32_t> namesakes;
    std::vector<std::vector<Exit>> exits(network.links.size());
    for (const Intersection& intersection : intersectionsOf(network)) {
        MovementState row = junctionRowOf(intersection, scene, network);
        row.ordinal = ++namesakes[{row.junction, row.crossing_road}];
        for (const auto& [in, out, turn] : intersection.movements) {
            row.from = scene.roads[network.links[in].road].id;
            row.to = scene.roads[network.links[out].road].id;
            row.turn = turn;
            row.approach = sideBehind(headingAtEndOf(network, in));
            row.serial = known.try_emplace(identityOf(row), static_cast<std::uint32_t>(counts_.size())).first->second;
            if (row.serial == counts_.size()) {
                counts_.push_back({row, samples_});
            }
            counts_[row.serial].state.position = row.position;
            counts_[row.serial].state.signalled = row.signalled;
            exits[in].push_back({out, row.serial});
            revised_.push_back(row.serial);
        }
    }
    exits_ = std::make_shared<const std::vector<std::vector<Exit>>>(std::move(exits));
}

std::uint32_t MovementCounts::rowOf(LinkId in, LinkId out) const {
    const std::vector<Exit>& exits = (*exits_)[in];
    const auto found = std::ranges::find(exits, out, &Exit::link);
    return found == exits.end() ? kNoId : found->row;
}

void MovementCounts::count(Streets& streets) {
    changed_ = std::exchange(revised_, {});
    for (const Passage& passage : streets.passages) {
        if (const std::uint32_t row = rowOf(passage.in, passage.out); row != kNoId) {
            MovementState& state = counts_[row].state;
            ++state.vehicles;
            state.delay += passage.delay;
            state.stops += passage.stops;
            changed_.push_back(row);
        }
    }
    streets.passages.clear();
    if (streets.time + streets.dt / 2 >= next_sample_) {
        next_sample_ += kQueueInterval;
        measureQueues(streets);
    }
}

void MovementCounts::measureQueues(const Streets& streets) {
    const Roadmap& map = *streets.map;
    std::vector<double> longest(counts_.size());
    streets.forEachVehicle([&](VehicleId id) {
        const Vehicle& vehicle = streets.vehicles[id];
        if (!vehicle.queued || streets.itineraries[id].came_by != kNoId) {
            return;
        }
        const Itinerary& plan = streets.itineraries[id];
        double queue = map.tracks[vehicle.track].length - vehicle.position() + vehicle.length;
        auto in = plan.route.begin() + plan.path[plan.at].route_index;
        while (!map.leads_into_junction[*in]) {
            if (++in == plan.route.end()) {
                return;
            }
            queue += map.tracks[map.network.links[*in].first_lane].length;
        }
        const auto out =
            std::find_if(in + 1, plan.route.end(), [&](LinkId link) { return !map.network.links[link].roundabout; });
        if (const std::uint32_t row = out == plan.route.end() ? kNoId : rowOf(*in, *out); row != kNoId) {
            longest[row] = std::max(longest[row], queue);
        }
    });
    ++samples_;
    for (std::uint32_t row = 0; row < counts_.size(); ++row) {
        const MovementState& state = counts_[row].state;
        if (longest[row] > 0 || state.queue_95 > 0) {
            const std::pair before{state.max_queue, state.queue_95};
            addQueue(counts_[row], longest[row]);
            if (before != std::pair{state.max_queue, state.queue_95}) {
                changed_.push_back(row);
            }
        }
    }
}

void MovementCounts::addQueue(Count& count, double length) const {
    length = std::round(length);
    if (length > 0) {
        auto bin = std::ranges::lower_bound(count.queues, length, std::greater{}, &QueueBin::length);
        if (bin == count.queues.end() || bin->length != length) {
            bin = count.queues.insert(bin, {length, 0});
        }
        ++bin->samples;
        count.state.max_queue = count.queues.front().length;
    }
    // The shortest length that the queue has exceeded in no more than a twentieth of the samples.
    std::uint64_t at_least = 0;
    const auto bin = std::ranges::find_if(count.queues, [&](const QueueBin& each) {
        at_least += each.samples;
        return 20 * at_least > samples_ - count.first_sample;
    });
    count.state.queue_95 = bin == count.queues.end() ? 0 : bin->length;
}

std::vector<MovementState> MovementCounts::changed() const {
    std::vector<std::uint32_t> rows = changed_;
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return mapped(rows, [&](const std::uint32_t row) { return counts_[row].state; });
}

}  // namespace jostle::traffic
