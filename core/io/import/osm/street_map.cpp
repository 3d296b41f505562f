#include "core/io/import/osm/street_map.hpp"

#include <algorithm>
#include <set>

#include "core/io/import/osm/carriageways.hpp"
#include "core/io/import/osm/controls.hpp"
#include "core/network/router.hpp"
#include "core/scene/road_network.hpp"

namespace jostle::importing {
namespace {

/// Two carriageways that only meet each other are where the map ends, and no place to turn round.
void openHairpins(Scene& scene) {
    const Network network = networkOf(scene);
    const auto turns_back = [&](ConnectionId id) { return network.connections[id].turn == Turn::Back; };
    for (const RoadNode& node : network.nodes) {
        if (node.arms.size() == 2 && node.stated.size() == 1 && !node.connections.empty() &&
            std::ranges::all_of(node.connections, turns_back) &&
            std::ranges::all_of(node.arms, [](const Arm& arm) { return arm.in == kNoId || arm.out == kNoId; })) {
            scene.junctions[node.stated.front()].connections.emplace();
        }
    }
}

/// Junctions close together are built as one, which gets one light.
void addLights(const std::set<std::size_t>& signalled, const Network& network, Draft& draft) {
    for (const RoadNode& node : network.nodes) {
        const auto stated =
            std::ranges::find_if(node.stated, [&](std::size_t index) { return signalled.contains(index); });
        if (stated != node.stated.end() && !node.connections.empty()) {
            Light light;
            light.name = draft.names.claim("light");
            light.position = tidied(node.position);
            light.control = LightControl::Adaptive;
            light.junctions = {draft.scene.junctions[*stated].name};
            draft.scene.add(std::move(light));
        }
    }
}

void addSources(const StreetGraph& graph, const Network& network, double demand, Draft& draft) {
    const Router router{network, VehicleClass::Car};
    for (const OpenEnd& end : network.open_ends) {
        if (end.entry == kNoId || !router.leadsOut(end.entry)) {
            continue;
        }
        const RoadLink& entry = network.links[end.entry];
        const std::vector<MapNode*>& nodes = graph.pieces[entry.road].nodes;
        // A road into which all turns are banned also starts in the open, but nobody comes from there.
        if (const MapNode& start = *(entry.direction == Direction::Along ? nodes.front() : nodes.back());
            start.is_barrier || start.isCrossroads()) {
            continue;
        }
        Source source;
        source.name = draft.names.claim("from " + draft.scene.roads[entry.road].name);
        source.position = tidied(end.position);
        source.rate = demand * entry.lane_count * graph.pieces[entry.road].demand_share;
        draft.scene.add(std::move(source));
    }
    if (draft.scene.sources.empty()) {
        draft.warnings.emplace_back("No open road end leads to another, so the map has no traffic."_tr);
    }
}

}  // namespace

void addStreetMap(const std::filesystem::path& file, const ImportOptions& options, Draft& draft) {
    const XmlFile map{file};
    map.requireRoot("osm", "an OpenStreetMap file"_tr);
    const StreetGraph graph = addStreets(map, options, draft);
    spreadCarriageways(draft.scene.roads, draft.scene.world.traffic.side);
    addRestrictions(map, graph, options.minute_of_week, draft);
    const NodeControls controls = addNodeControls(graph, draft);
    openHairpins(draft.scene);
    const Network network = networkOf(draft.scene);
    addLights(controls.signalled, network, draft);
    addSources(graph, network, options.demand, draft);
    addCrossings(controls.crossings, network, options.walkers, draft);
    draft.scene.note = "Map data © OpenStreetMap contributors, under the Open Database License.";
}

}  // namespace jostle::importing
