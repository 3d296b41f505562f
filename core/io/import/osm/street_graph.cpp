#include "core/io/import/osm/street_graph.hpp"

#include <algorithm>
#include <ranges>

#include "core/geometry/polyline.hpp"

namespace jostle::importing {
namespace {

constexpr double kDegree = kPi / 180;
/// Beyond this many metres from the middle, a flat map is no longer true to the ground.
constexpr double kFurthestNode = 500e3;

/// A way's nodes, as far as the file holds them without a gap.
struct Run {
    std::string_view way;
    std::string_view name;
    std::string_view driving_side;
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

/// Overpass repeats what two of its queries find, often once with its tags and once with its geometry.
struct Copies {
    Element shaped;
    Element tagged;
};

std::unordered_map<std::string_view, Copies> copiesOf(const XmlFile& map, const char* kind) {
    std::unordered_map<std::string_view, Copies> found;
    for (const Element element : map.root().children(kind)) {
        if (!isDeleted(element)) {
            Copies& copies = found[map.text(element, "id")];
            copies.shaped = element.attribute("lat") || element.child("nd") || !copies.shaped ? element : copies.shaped;
            copies.tagged = element.child("tag") || !copies.tagged ? element : copies.tagged;
        }
    }
    return found;
}

bool stopsCars(const Tags& node, Draft& draft) {
    const std::string_view kind = node["barrier"];
    if (kind.empty()) {
        return false;
    }
    const bool is_gate = kind.ends_with("gate") && kind != "kissing_gate";
    const bool is_checkpoint = isOneOf(kind, {"toll_booth", "border_control", "sally_port"});
    const bool is_open = isOpenToCars(node).value_or(
        node["locked"] != "yes" &&
        (is_gate || is_checkpoint || isOneOf(kind, {"no", "kerb", "entrance", "cattle_grid", "height_restrictor"})));
    if (is_open && (is_gate || is_checkpoint)) {
        draft.changed.add("Gates and checkpoints, which now stand open"_tr, node.id());
    }
    return !is_open;
}

std::vector<Run> runsOf(const XmlFile& map, int minute_of_week, StreetGraph& graph, Draft& draft) {
    const std::unordered_map<std::string_view, Copies> nodes = copiesOf(map, "node");
    const auto node_at = [&](Element reference) -> MapNode* {
        const std::string_view id = map.text(reference, "ref");
        const auto stated = nodes.find(id);
        // Overpass's "out geom" states the coordinates in the reference itself.
        const Copies copies = stated == nodes.end() ? Copies{} : stated->second;
        const Element place = reference.attribute("lat") && !copies.shaped.attribute("lat") ? reference : copies.shaped;
        if (!place) {
            draft.left_out.add("Points of roads that the file does not hold"_tr, id);
            return nullptr;
        }
        const auto [entry, is_new] = graph.nodes.try_emplace(id, MapNode{place});
        if (is_new) {
            entry->second.tags = {copies.tagged, minute_of_week};
            entry->second.is_barrier = stopsCars(entry->second.tags, draft);
        }
        return &entry->second;
    };
    std::unordered_map<std::string_view, Copies> ways = copiesOf(map, "way");
    std::vector<Run> runs;
    for (const Element element : map.root().children("way")) {
        const auto way = ways.extract(attributeOf(element, "id"));
        const Tags tags = way ? Tags{way.mapped().tagged, minute_of_week} : Tags{};
        const std::optional<Street> street = way ? streetOf(tags, draft) : std::nullopt;
        if (!street) {
            continue;
        }
        const Run blank{tags.id(), tags["name"], tags["driving_side"], *street};
        tags.listUnused(draft);
        runs.push_back(blank);
        for (const Element reference : way.mapped().shaped.children("nd")) {
            if (MapNode* node = node_at(reference); node == nullptr && !runs.back().nodes.empty()) {
                runs.push_back(blank);
            } else if (node != nullptr && (runs.back().nodes.empty() || runs.back().nodes.back() != node)) {
                runs.back().nodes.push_back(node);
            }
        }
    }
    std::erase_if(runs, [](const Run& run) { return run.nodes.size() < 2; });
    return runs;
}

/// By how much all rings turn to the left. A mini-roundabout that says its direction counts as a whole turn.
double turningOfRings(std::span<const Run> runs) {
    std::vector<std::pair<const MapNode*, const MapNode*>> segments;
    double turning = 0;
    for (const Run& run : runs) {
        const RoadDescription& road = run.street.road;
        for (std::size_t index = 0; index < run.nodes.size(); ++index) {
            const MapNode* node = run.nodes[index];
            turning += node->tags.has("direction", {"clockwise"})                           ? -2 * kPi
                       : node->tags.has("direction", {"anticlockwise", "counterclockwise"}) ? 2 * kPi
                                                                                            : 0;
            if (index > 0 && road.roundabout && (road.lanes_along == 0 || road.lanes_against == 0)) {
                segments.emplace_back(road.lanes_along > 0 ? std::pair{run.nodes[index - 1], run.nodes[index]}
                                                           : std::pair{run.nodes[index], run.nodes[index - 1]});
            }
        }
    }
    const std::unordered_map<const MapNode*, const MapNode*> next{segments.begin(), segments.end()};
    for (const auto& [from, to] : segments) {
        if (const auto onward = next.find(to); onward != next.end()) {
            turning += angleBetween(to->position - from->position, onward->second->position - to->position);
        }
    }
    return turning;
}

/// A country's boundary tells the rule, and a way mostly the exception, so a few tagged ways do not outvote a ring.
DrivingSide sideOf(const XmlFile& map, std::span<const Run> runs) {
    const auto vote = [](std::string_view side) { return side == "left" ? 1 : side == "right" ? -1 : 0; };
    const double turning = turningOfRings(runs);
    std::ptrdiff_t by_ways = 0;
    for (const Run& run : runs) {
        by_ways += vote(run.driving_side);
    }
    const int by_boundaries = sumOf(map.root().children("relation"),
                                    [&](Element relation) { return vote(Tags{relation, 0}["driving_side"]); });
    const bool keeps_left = 2 * std::abs(by_ways) > std::ssize(runs) ? by_ways > 0
                            : std::abs(turning) > kPi / 2            ? turning < 0
                            : by_boundaries != 0                     ? by_boundaries > 0
                                                                     : by_ways > 0;
    return keeps_left ? DrivingSide::Left : DrivingSide::Right;
}

/// Arrows are meant for the junction at the way's end, and lanes count from the kerb.
void fitLaneDetails(Road& road, bool starts_way, bool ends_way, DrivingSide side) {
    for (LaneDescription& lane : road.lane_details) {
        const bool along = lane.direction == Direction::Along;
        if (!(along ? ends_way : starts_way)) {
            lane.turns.clear();
        }
        if (side == DrivingSide::Left) {
            lane.index = (along ? road.lanes_along : road.lanes_against) - 1 - lane.index;
        }
    }
    std::erase_if(road.lane_details,
                  [](const LaneDescription& lane) { return !lane.speed_limit && lane.turns.empty(); });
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
    Road road{{}, run.street.road};
    road.name = draft.names.claim(run.name.empty() ? "way " + std::string{run.way} : std::string{run.name});
    fitLaneDetails(road, &nodes.front() == &run.nodes.front(), &nodes.back() == &run.nodes.back(),
                   draft.scene.world.traffic.side);
    for (const MapNode* node : nodes) {
        road.points.push_back(node->position);
    }
    road.from = junctionAt(*nodes.front(), draft);
    road.to = junctionAt(*nodes.back(), draft);
    draft.scene.add(std::move(road));
    graph.pieces.push_back({run.way, {nodes.begin(), nodes.end()}, run.street.demand_share});
}

}  // namespace

bool isDeleted(Element element) {
    return attributeOf(element, "action") == "delete" || attributeOf(element, "visible") == "false";
}

StreetGraph addStreets(const XmlFile& map, const ImportOptions& options, Draft& draft) {
    StreetGraph graph;
    const std::vector<Run> runs = runsOf(map, options.minute_of_week, graph, draft);
    if (runs.empty()) {
        map.fail(map.root(), "holds no road that cars can drive, or lacks the nodes of its roads"_tr);
    }
    for (const Run& run : runs) {
        std::ranges::for_each(run.nodes, [](MapNode* node) { ++node->visits; });
    }
    project(map, graph);
    const DrivingSide side = draft.scene.world.traffic.side = options.side.value_or(sideOf(map, runs));
    for (const Run& run : runs) {
        if (run.driving_side == (side == DrivingSide::Left ? "right" : "left")) {
            draft.changed.add("Ways that are tagged with the other driving side"_tr, run.way);
        }
        std::size_t start = 0;
        for (std::size_t end = 1; end < run.nodes.size(); ++end) {
            if (run.nodes[end]->visits > 1 || run.nodes[end]->is_barrier || end + 1 == run.nodes.size()) {
                addPiece(run, std::span{run.nodes}.subspan(start, end + 1 - start), graph, draft);
                start = end;
            }
        }
    }
    return graph;
}

}  // namespace jostle::importing
