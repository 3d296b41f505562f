#include "core/network/hazards.hpp"

#include <algorithm>
#include <set>

#include "core/geometry/footprint.hpp"
#include "core/geometry/spatial_hash.hpp"

namespace jostle {
namespace {

bool linesCross(const Polyline& first, const Polyline& second) {
    const auto straddles = [](std::span<const Vec2> line, std::span<const Vec2> ends) {
        return cross(line[1] - line[0], ends[0] - line[0]) * cross(line[1] - line[0], ends[1] - line[0]) <= 0;
    };
    for (std::size_t own = 0; own + 1 < first.points().size(); ++own) {
        for (std::size_t other = 0; other + 1 < second.points().size(); ++other) {
            const auto a = std::span{first.points()}.subspan(own, 2);
            const auto b = std::span{second.points()}.subspan(other, 2);
            if (cross(a[1] - a[0], b[1] - b[0]) != 0 && straddles(a, b) && straddles(b, a)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::vector<RoadOverlap> overlappingRoads(const Network& network, double vehicle_width) {
    // m. At its very end a lane touches those that it leads to.
    constexpr double kClearOfEnds = 1.5;
    std::vector<Footprint> strips;
    std::vector<const Stretch*> owners;
    std::vector<Box2> boxes;
    for (const Lane& lane : network.lanes) {
        if (!lane.permissions.allowsVehicles() || lane.line.length() <= 2 * kClearOfEnds) {
            continue;
        }
        const Polyline line = lane.line.between(kClearOfEnds, lane.line.length() - kClearOfEnds);
        for (std::size_t index = 0; index + 1 < line.points().size(); ++index) {
            strips.push_back(Footprint::strip(line.points()[index], line.points()[index + 1],
                                              std::min(vehicle_width, 0.8 * lane.width)));
            owners.push_back(&network.stretches[network.links[lane.link].stretch]);
            boxes.push_back(strips.back().bounds());
        }
    }
    SpatialHash hash;
    hash.assign(boxes);
    std::vector<RoadOverlap> overlaps;
    std::set<std::pair<std::uint32_t, std::uint32_t>> listed;
    for (const auto [low, high] : hash.overlappingPairs()) {
        if (owners[low] != owners[high] && owners[low]->level == owners[high]->level &&
            gapBetween(strips[low], strips[high]) < 0 && listed.emplace(owners[low]->road, owners[high]->road).second) {
            overlaps.push_back({owners[low]->road, owners[high]->road, boxes[low].intersection(boxes[high]).center()});
        }
    }
    return overlaps;
}

ConnectionId unsignalledWay(const Network& network, const Signal& signal) {
    for (const RoadNodeId node : signal.nodes) {
        for (const ConnectionId id : network.nodes[node].connections) {
            // Between two junctions of one light there need be no signal.
            const RoadNodeId before = network.links[network.linkBefore(id)].from;
            const bool is_inner = before != node && std::ranges::count(signal.nodes, before) > 0;
            if (network.connections[id].signal == kNoId && network.connections[id].permissions.allowsVehicles() &&
                !is_inner) {
                return id;
            }
        }
    }
    return kNoId;
}

std::optional<std::pair<ConnectionId, ConnectionId>> conflictingGreens(const Network& network, const Signal& signal,
                                                                       const SignalStage& stage) {
    std::vector<ConnectionId> greens;
    for (std::size_t index = 0; index < signal.connections.size(); ++index) {
        if (stage.aspects[index] != Aspect::Green) {
            continue;
        }
        const ConnectionId id = signal.connections[index];
        const Connection& own = network.connections[id];
        for (const ConnectionId earlier : greens) {
            const Connection& other = network.connections[earlier];
            // Left turns from opposite arms pass each other, however their lines are drawn.
            const bool pass = network.crossesOncoming(own.turn) && network.crossesOncoming(other.turn) &&
                              own.line.directionAt(0).dot(other.line.directionAt(0)) < -0.7;
            if (own.node == other.node && network.linkBefore(id) != network.linkBefore(earlier) &&
                (own.to == other.to || (!pass && linesCross(own.line, other.line)))) {
                return std::pair{earlier, id};
            }
        }
        greens.push_back(id);
    }
    return std::nullopt;
}

bool circlesWrongWay(const Network& network, const RoadDescription& road) {
    if (road.points.empty() || road.points.front() != road.points.back() ||
        (road.lanes_along > 0) == (road.lanes_against > 0)) {
        return false;
    }
    double area = 0;
    for (std::size_t index = 1; index < road.points.size(); ++index) {
        area += cross(road.points[index - 1] - road.points.front(), road.points[index] - road.points.front());
    }
    return area * network.offside() * (road.lanes_along > 0 ? 1 : -1) < 0;
}

}  // namespace jostle
