#include "core/io/import/osm/street_map.hpp"

#include <algorithm>
#include <set>

#include "core/io/import/osm/carriageways.hpp"
#include "core/io/import/osm/street_graph.hpp"
#include "core/network/router.hpp"
#include "core/scene/road_network.hpp"

namespace jostle::importing {
namespace {

/// Mappers put a signal on the junction itself, or at a stop line up to this many metres before it.
constexpr double kSignalReach = 35;

bool isCrossroads(const MapNode& node) {
    return node.roads.size() >= 3;
}

std::string_view memberOf(Element relation, const char* role, std::string_view type) {
    const Element member = relation.find_child_by_attribute("member", "role", role);
    return attributeOf(member, "type") == type ? attributeOf(member, "ref") : "";
}

/// False if the relation does not lead from one road of the scene through a node to another.
bool addRestriction(Element relation, std::string_view kind, const StreetGraph& graph, Scene& scene) {
    const auto via = graph.nodes.find(memberOf(relation, "via", "node"));
    if (via == graph.nodes.end()) {
        return false;
    }
    const std::vector<std::size_t>& roads = via->second.roads;
    const auto only_road_of = [&](const char* role) -> std::optional<std::size_t> {
        const auto is_member = [&](std::size_t road) {
            return graph.pieces[road].way == memberOf(relation, role, "way");
        };
        return std::ranges::count_if(roads, is_member) == 1 ? std::optional{*std::ranges::find_if(roads, is_member)}
                                                            : std::nullopt;
    };
    const std::optional<std::size_t> from = only_road_of("from");
    const std::optional<std::size_t> to = only_road_of("to");
    if (!from || !to) {
        return false;
    }
    for (const std::size_t road : roads) {
        if (road != *from && (road == *to) != kind.starts_with("only_")) {
            scene.junctions[via->second.junction].banned.push_back({scene.roads[*from].name, scene.roads[road].name});
        }
    }
    return true;
}

void addRestrictions(const XmlFile& map, const StreetGraph& graph, Draft& draft) {
    for (const Element relation : map.root().children("relation")) {
        const std::string_view for_cars = tagOf(relation, "restriction:motorcar");
        const std::string_view kind = for_cars.empty() ? tagOf(relation, "restriction") : for_cars;
        if (isDeleted(relation)) {
            continue;
        }
        if (tagOf(relation, "type") != "restriction") {
            draft.left_out.add("Relations such as bus routes and boundaries"_tr, attributeOf(relation, "id"));
        } else if (kind.empty() || !addRestriction(relation, kind, graph, draft.scene)) {
            draft.left_out.add("Turn restrictions that are conditional, span several junctions or leave the map"_tr,
                               attributeOf(relation, "id"));
        }
    }
}

/// The crossroads that a signal on the piece belongs to. The way there may run on through ends where two roads meet.
const MapNode* crossroadsNear(const MapNode& signal, std::size_t piece, const StreetGraph& graph) {
    const MapNode* nearest = nullptr;
    double least = kSignalReach;
    std::set<std::size_t> tried;
    std::vector<std::size_t> waiting{piece};
    while (!waiting.empty()) {
        const StreetPiece& current = graph.pieces[waiting.back()];
        const bool is_new = tried.insert(waiting.back()).second;
        waiting.pop_back();
        for (const MapNode* end : {current.nodes.front(), current.nodes.back()}) {
            const double distance = (end->position - signal.position).norm();
            if (is_new && distance <= least && isCrossroads(*end)) {
                nearest = end;
                least = distance;
            } else if (is_new && distance <= least) {
                waiting.insert(waiting.end(), end->roads.begin(), end->roads.end());
            }
        }
    }
    return nearest;
}

/// By their places in the scene's list.
std::set<std::size_t> signalledJunctions(const StreetGraph& graph, Draft& draft) {
    std::set<std::size_t> signalled;
    std::set<const MapNode*> seen;
    for (std::size_t piece = 0; piece < graph.pieces.size(); ++piece) {
        for (const MapNode* node : graph.pieces[piece].nodes) {
            const std::string_view kind = tagOf(node->element, "highway");
            const std::string_view id = attributeOf(node->element, "id");
            if (kind.empty() || !seen.insert(node).second) {
                continue;
            }
            const MapNode* crossroads = kind == "traffic_signals" ? crossroadsNear(*node, piece, graph) : nullptr;
            if (crossroads != nullptr) {
                signalled.insert(crossroads->junction);
            } else if (kind == "traffic_signals") {
                draft.left_out.add("Signals that stand at no junction of roads"_tr, id);
            } else if (kind == "stop" || kind == "give_way") {
                draft.left_out.add("Stop and give-way signs; the lesser road gives way instead"_tr, id);
            } else if (kind == "mini_roundabout") {
                draft.changed.add("Mini-roundabouts that became junctions served in the order of arrival"_tr, id);
                if (!node->roads.empty()) {
                    draft.scene.junctions[node->junction].rule = JunctionRule::Zipper;
                }
            }
        }
    }
    return signalled;
}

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

void addStreetMap(const std::filesystem::path& file, double demand, Draft& draft) {
    const XmlFile map{file};
    map.requireRoot("osm", "an OpenStreetMap file"_tr);
    const StreetGraph graph = addStreets(map, draft);
    spreadCarriageways(draft.scene.roads);
    addRestrictions(map, graph, draft);
    const std::set<std::size_t> signalled = signalledJunctions(graph, draft);
    openHairpins(draft.scene);
    const Network network = networkOf(draft.scene);
    addLights(signalled, network, draft);
    addSources(graph, network, demand, draft);
    draft.scene.note = "Map data © OpenStreetMap contributors, under the Open Database License.";
}

}  // namespace jostle::importing
