#include "core/io/import/osm/street_graph.hpp"

#include <algorithm>
#include <ranges>

namespace jostle::importing {
namespace {

constexpr double kDegree = kPi / 180;
/// Beyond this many metres from the middle, a flat map is no longer true to the ground.
constexpr double kFurthestNode = 500e3;

/// A way's nodes, as far as the file holds them without a gap.
struct Run {
    Element way;
    Street street;
    std::vector<MapNode*> nodes;
};

/// On the WGS 84 ellipsoid, in earth-centred axes.
Vec3 pointOnEarth(const XmlFile& map, Element node) {
    constexpr double kEquatorRadius = 6378137;
    constexpr double kEccentricitySquared = 6.69437999014e-3;
    const double latitude = map.number(node, "lat") * kDegree;
    const double longitude = map.number(node, "lon") * kDegree;
    if (std::abs(latitude) > 90 * kDegree || std::abs(longitude) > 360 * kDegree) {
        map.fail(node, "lies outside the earth's latitudes and longitudes"_tr);
    }
    const double radius = kEquatorRadius / std::sqrt(1 - kEccentricitySquared * std::pow(std::sin(latitude), 2));
    return atHeight(radius * std::cos(latitude) * directionOf(longitude),
                    radius * (1 - kEccentricitySquared) * std::sin(latitude));
}

/// Onto the plane that touches the earth amid the streets, with x to the east and y to the north.
void project(const XmlFile& map, StreetGraph& graph) {
    auto streets =
        graph.nodes | std::views::values | std::views::filter([](const MapNode& node) { return node.visits > 0; });
    Box3 box;
    for (const MapNode& node : streets) {
        box.extend(pointOnEarth(map, node.element));
    }
    constexpr double kAxesRatioSquared = 0.99330562;
    const Vec3 middle = box.center();
    const Vec3 up = Vec3{middle.x(), middle.y(), middle.z() / kAxesRatioSquared}.normalized();
    const Vec3 east = atHeight(leftOf(directionOf(headingOf(inPlan(middle)))), 0);
    const Vec3 north = up.cross(east);
    Box2 bounds;
    for (MapNode& node : streets) {
        const Vec3 offset = pointOnEarth(map, node.element) - middle;
        if (offset.norm() > kFurthestNode) {
            map.fail(node.element, {"lies more than %1 km from the middle of the map"_tr, kFurthestNode / 1000});
        }
        node.position = {offset.dot(east), offset.dot(north)};
        bounds.extend(node.position);
    }
    for (MapNode& node : streets) {
        node.position = tidied(node.position - bounds.center());
    }
}

std::vector<Run> runsOf(const XmlFile& map, StreetGraph& graph, Draft& draft) {
    std::unordered_map<std::string_view, Element> elements;
    for (const Element node : map.root().children("node")) {
        if (!isDeleted(node)) {
            elements[map.text(node, "id")] = node;
        }
    }
    std::vector<Run> runs;
    std::unordered_set<std::string_view> seen;
    for (const Element way : map.root().children("way")) {
        // Overpass repeats a way that two of its queries find.
        const bool is_new = !isDeleted(way) && seen.insert(map.text(way, "id")).second;
        const std::optional<Street> street = is_new ? streetOf(way, draft) : std::nullopt;
        if (!street) {
            continue;
        }
        runs.push_back({way, *street});
        for (const Element reference : way.children("nd")) {
            const std::string_view id = map.text(reference, "ref");
            const auto stated = elements.find(id);
            // Overpass's "out geom" states the coordinates in the reference itself.
            const Element element = stated != elements.end()     ? stated->second
                                    : reference.attribute("lat") ? reference
                                                                 : Element{};
            if (!element) {
                draft.left_out.add("Points of roads that the file does not hold"_tr, id);
                if (!runs.back().nodes.empty()) {
                    runs.push_back({way, *street});
                }
            } else if (MapNode* node = &graph.nodes.try_emplace(id, MapNode{element}).first->second;
                       runs.back().nodes.empty() || runs.back().nodes.back() != node) {
                runs.back().nodes.push_back(node);
            }
        }
    }
    std::erase_if(runs, [](const Run& run) { return run.nodes.size() < 2; });
    return runs;
}

const std::string& junctionAt(MapNode& node, Draft& draft) {
    if (node.roads.empty()) {
        Junction junction;
        const std::string_view id = attributeOf(node.element, node.element.attribute("id") ? "id" : "ref");
        junction.name = draft.names.claim("node " + std::string{id});
        junction.position = node.position;
        node.junction = draft.scene.junctions.size();
        draft.scene.add(std::move(junction));
    }
    node.roads.push_back(draft.scene.roads.size());
    return draft.scene.junctions[node.junction].name;
}

void addPiece(const Run& run, std::span<MapNode* const> nodes, StreetGraph& graph, Draft& draft) {
    if (nodes.front() == nodes.back()) {
        // A ring becomes two roads, so that each joins two different junctions.
        addPiece(run, nodes.first(nodes.size() / 2 + 1), graph, draft);
        addPiece(run, nodes.subspan(nodes.size() / 2), graph, draft);
        return;
    }
    const std::string_view id = attributeOf(run.way, "id");
    const std::string_view name = tagOf(run.way, "name");
    Road road{{}, run.street.road};
    road.name = draft.names.claim(name.empty() ? "way " + std::string{id} : std::string{name});
    for (const MapNode* node : nodes) {
        road.points.push_back(node->position);
    }
    road.from = junctionAt(*nodes.front(), draft);
    road.to = junctionAt(*nodes.back(), draft);
    draft.scene.add(std::move(road));
    graph.pieces.push_back({id, {nodes.begin(), nodes.end()}, run.street.demand_share});
}

}  // namespace

bool isDeleted(Element element) {
    return attributeOf(element, "action") == "delete" || attributeOf(element, "visible") == "false";
}

StreetGraph addStreets(const XmlFile& map, Draft& draft) {
    StreetGraph graph;
    const std::vector<Run> runs = runsOf(map, graph, draft);
    if (runs.empty()) {
        map.fail(map.root(), "holds no road that cars can drive, or lacks the nodes of its roads"_tr);
    }
    for (const Run& run : runs) {
        std::ranges::for_each(run.nodes, [](MapNode* node) { ++node->visits; });
    }
    project(map, graph);
    for (const Run& run : runs) {
        std::size_t start = 0;
        for (std::size_t end = 1; end < run.nodes.size(); ++end) {
            if (run.nodes[end]->visits > 1 || end + 1 == run.nodes.size()) {
                addPiece(run, std::span{run.nodes}.subspan(start, end + 1 - start), graph, draft);
                start = end;
            }
        }
    }
    return graph;
}

}  // namespace jostle::importing
