#include <algorithm>
#include <numeric>

#include "core/geometry/polyline.hpp"
#include "core/io/import/sumo/levels.hpp"
#include "core/io/import/sumo/network_index.hpp"
#include "core/io/import/sumo/vehicle_types.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr double kUsualLaneWidth = 3.2;
/// SUMO makes no edge shorter, although it may draw one so.
constexpr double kShortestEdge = 0.1;

struct SumoLane {
    LaneDescription description;
    std::vector<Vec2> line;
    double height{0};  ///< The mean z.
};

class EdgeReader {
public:
    EdgeReader(const XmlFile& file, Draft& draft)
        : file_{file}, draft_{draft}, is_mirrored_{file.root().attribute("lefthand").as_bool()} {}

    NetworkIndex read() {
        if (is_mirrored_) {
            draft_.warnings.emplace_back(
                "The network keeps left, and Jostle's traffic keeps right, so the map is mirrored."_tr);
        }
        // Roads take their names first, since routes and tables refer to them.
        std::vector<Element> edges;
        for (const Element edge : file_.root().children("edge")) {
            if (nameEdge(edge)) {
                edges.push_back(edge);
            }
        }
        if (edges.empty()) {
            file_.fail(file_.root(), "has no edges"_tr);
        }
        std::ranges::for_each(file_.root().children("junction"), [this](Element junction) { addJunction(junction); });
        std::vector<double> heights;
        heights.reserve(edges.size());
        for (const Element edge : edges) {
            heights.push_back(fillRoad(edge, draft_.scene.roads[heights.size()]));
        }
        markRoundabouts();
        moveToOrigin();
        liftBridges(draft_.scene.roads, heights);
        return std::move(index_);
    }

private:
    bool nameEdge(Element edge) {
        const std::string_view function = attributeOf(edge, "function");
        const std::string_view id = file_.text(edge, "id");
        if (function == "crossing" || function == "walkingarea") {
            draft_.left_out.add("Pedestrian crossings and walking areas"_tr, id);
        }
        if (!function.empty() && function != "normal" && function != "connector") {
            return false;
        }
        if (!index_.roads.emplace(id, draft_.scene.roads.size()).second) {
            file_.fail(edge, "is defined twice"_tr);
        }
        draft_.scene.add(Road{}).name = draft_.nameFor(id, "edge");
        return true;
    }

    void addJunction(Element element) {
        const std::string_view type = attributeOf(element, "type");
        const std::string_view id = file_.text(element, "id");
        if (type == "internal") {
            return;
        }
        if (!index_.junctions.emplace(id, draft_.scene.junctions.size()).second) {
            file_.fail(element, "is defined twice"_tr);
        }
        Junction& junction = draft_.scene.add(Junction{});
        junction.name = draft_.nameFor(id, "junction");
        junction.position = onMap({file_.number(element, "x"), file_.number(element, "y"), 0});
        junction.cut_back = false;
        junction.connections.emplace();
        junction.rule = type == "allway_stop"         ? JunctionRule::AllWayStop
                        : type == "zipper"            ? JunctionRule::Zipper
                        : type == "right_before_left" ? JunctionRule::RightBeforeLeft
                                                      : JunctionRule::Priority;
        if (type == "priority_stop" || type.ends_with("unregulated") || type.starts_with("rail_")) {
            draft_.changed.add(
                {"Junctions of the type \"%1\" where the lesser road now simply gives way"_tr, excerpt(type)}, id);
        }
    }

    Vec2 onMap(const Vec3& point) const { return {point.x(), is_mirrored_ ? -point.y() : point.y()}; }

    const Junction& junctionOf(Element edge, const char* end) const {
        const auto found = index_.junctions.find(file_.text(edge, end));
        if (found == index_.junctions.end()) {
            file_.fail(edge, {"ends at the junction \"%1\", which the network does not have"_tr,
                              excerpt(attributeOf(edge, end))});
        }
        return draft_.scene.junctions[found->second];
    }

    std::vector<SumoLane> lanesOf(Element edge) const {
        std::vector<SumoLane> lanes;
        for (const Element element : edge.children("lane")) {
            SumoLane& lane = lanes.emplace_back();
            lane.description.index = static_cast<int>(lanes.size()) - 1;
            lane.description.width = std::max(file_.optionalNumber(element, "width").value_or(kUsualLaneWidth), 0.01);
            lane.description.speed_limit = file_.number(element, "speed");
            lane.description.allow = classesAllowedOn(element);
            const std::vector<Vec3> shape = shapeOf(file_, element);
            for (const Vec3& point : shape) {
                lane.line.push_back(onMap(point));
                lane.height += point.z() / static_cast<double>(shape.size());
            }
        }
        if (lanes.empty() || lanes.size() > kMostLanes) {
            file_.fail(edge, {"has %1 lanes, where a road has 1 to %2"_tr, lanes.size(), kMostLanes});
        }
        return lanes;
    }

    static std::vector<Vec2> middleOf(const std::vector<SumoLane>& lanes) {
        const SumoLane& right = lanes.front();
        const SumoLane& left = lanes.back();
        const double width = std::accumulate(lanes.begin(), lanes.end(), 0.0, [](double sum, const SumoLane& lane) {
            return sum + *lane.description.width;
        });
        const double to_middle = (width - *right.description.width) / 2;
        if (left.line.size() != right.line.size()) {
            const Polyline line{right.line};
            return line.length() > 0 ? line.shifted(to_middle).points() : right.line;
        }
        std::vector<Vec2> middle = right.line;
        const double to_left = to_middle + (width - *left.description.width) / 2;
        for (std::size_t point = 0; lanes.size() > 1 && point < middle.size(); ++point) {
            middle[point] += (left.line[point] - right.line[point]) * to_middle / to_left;
        }
        return middle;
    }

    /// Returns the road's height.
    double fillRoad(Element edge, Road& road) {
        const std::vector<SumoLane> lanes = lanesOf(edge);
        const Junction& from = junctionOf(edge, "from");
        const Junction& to = junctionOf(edge, "to");
        road.from = from.name;
        road.to = to.name;
        road.priority = edge.attribute("priority") ? file_.integer(edge, "priority") : -1;
        road.lanes_along = static_cast<int>(lanes.size());
        road.lanes_against = 0;
        road.lane_width = *lanes.back().description.width;
        road.speed_limit = *lanes.back().description.speed_limit;
        std::ranges::transform(lanes, std::back_inserter(road.lane_details), &SumoLane::description);

        road.points = middleOf(lanes);
        const double drawn = Polyline{road.points}.length();
        if (drawn < kShortestEdge) {
            const Vec2 across = lanes.front().line.front() - lanes.back().line.front();
            const Vec2 along = lanes.size() > 1 ? leftOf(across) : Vec2{to.position - from.position};
            road.points = {road.points.front(), road.points.front() + kShortestEdge * directionOf(headingOf(along))};
        }
        constexpr double kLengthSlack = 5;
        if (const auto stated = file_.optionalNumber(edge.child("lane"), "length");
            stated && std::abs(*stated - drawn) > kLengthSlack + drawn / 10) {
            draft_.changed.add("Edges with a stated length that now have their drawn length"_tr, road.name);
        }
        return lanes.front().height;
    }

    void markRoundabouts() {
        for (const Element ring : file_.root().children("roundabout")) {
            for (const std::string_view id : wordsOf(attributeOf(ring, "edges"))) {
                if (const auto found = index_.roads.find(id); found != index_.roads.end()) {
                    draft_.scene.roads[found->second].roundabout = true;
                }
            }
        }
    }

    void moveToOrigin() {
        Box2 bounds;
        for (const Road& road : draft_.scene.roads) {
            std::ranges::for_each(road.points, [&bounds](const Vec2& point) { bounds.extend(point); });
        }
        const Vec2 middle = bounds.center().array().round();
        for (Road& road : draft_.scene.roads) {
            std::ranges::for_each(road.points, [&middle](Vec2& point) { point = tidied(point - middle); });
        }
        for (Junction& junction : draft_.scene.junctions) {
            junction.position = tidied(junction.position - middle);
        }
    }

    const XmlFile& file_;
    Draft& draft_;
    bool is_mirrored_;
    NetworkIndex index_;
};

bool runsOnRails(VehicleClass kind) {
    return kind == VehicleClass::Tram || kind == VehicleClass::Train;
}

}  // namespace

NetworkIndex addEdges(const XmlFile& network, Draft& draft) {
    return EdgeReader{network, draft}.read();
}

void simplifyLanes(Scene& scene) {
    const bool has_rail_vehicles = std::ranges::any_of(scene.vehicle_types, runsOnRails, &VehicleType::vehicle_class);
    const auto is_ordinary = [has_rail_vehicles](const std::vector<VehicleClass>& allowed) {
        constexpr auto kRoadClasses = static_cast<std::ptrdiff_t>(VehicleClass::Bicycle) + 1;
        return std::ranges::count_if(allowed, [](VehicleClass kind) { return kind <= VehicleClass::Bicycle; }) ==
                   kRoadClasses &&
               !(has_rail_vehicles && std::ranges::any_of(allowed, runsOnRails));
    };
    for (Road& road : scene.roads) {
        for (LaneDescription& lane : road.lane_details) {
            lane.width = lane.width == road.lane_width ? std::nullopt : lane.width;
            lane.speed_limit = lane.speed_limit == road.speed_limit ? std::nullopt : lane.speed_limit;
            lane.allow = is_ordinary(*lane.allow) ? std::nullopt : lane.allow;
        }
        std::erase_if(road.lane_details,
                      [](const LaneDescription& lane) { return !lane.width && !lane.speed_limit && !lane.allow; });
    }
}

}  // namespace jostle::importing
