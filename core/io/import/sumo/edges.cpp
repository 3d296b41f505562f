#include <algorithm>
#include <numeric>

#include "core/geometry/polyline.hpp"
#include "core/io/import/sumo/levels.hpp"
#include "core/io/import/sumo/network_index.hpp"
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
    EdgeReader(const TrackedFile& file, const ClassPermissions& classes, Draft& draft)
        : file_{file}, classes_{classes}, draft_{draft} {}

    NetworkIndex read() {
        file_.optionalText(file_.root(), "lefthand");
        if (file_.root().attribute("lefthand").as_bool()) {
            draft_.scene.world.traffic.side = DrivingSide::Left;
        }
        file_.dismiss(file_.root().child("location"));
        // A type's values are repeated on its edges, but its <restriction> is not.
        std::ranges::for_each(file_.root().children("type"), [this](Element type) { file_.use(type); });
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
    double offside() const { return draft_.scene.world.traffic.side == DrivingSide::Right ? 1 : -1; }

    bool nameEdge(Element edge) {
        const std::string_view function = file_.optionalText(edge, "function");
        const std::string_view id = file_.text(edge, "id");
        if (function == "crossing" || function == "walkingarea") {
            draft_.left_out.add("Pedestrian crossings and walking areas"_tr, id);
        }
        if (!function.empty() && function != "normal" && function != "connector") {
            file_.dismiss(edge);
            return false;
        }
        if (!index_.roads.emplace(id, draft_.scene.roads.size()).second) {
            file_.fail(edge, "is defined twice"_tr);
        }
        draft_.scene.add(Road{}).name = draft_.nameFor(id, "edge");
        return true;
    }

    void addJunction(Element element) {
        const std::string_view type = file_.optionalText(element, "type");
        const std::string_view id = file_.text(element, "id");
        if (type == "internal") {
            file_.dismiss(element);
            return;
        }
        if (!index_.junctions.emplace(id, draft_.scene.junctions.size()).second) {
            file_.fail(element, "is defined twice"_tr);
        }
        Junction& junction = draft_.scene.add(Junction{});
        junction.name = draft_.nameFor(id, "junction");
        junction.position = {file_.number(element, "x"), file_.number(element, "y")};
        junction.cut_back = false;
        junction.connections.emplace();
        junction.rule = type == "allway_stop"         ? JunctionRule::AllWayStop
                        : type == "zipper"            ? JunctionRule::Zipper
                        : type == "right_before_left" ? JunctionRule::RightBeforeLeft
                                                      : JunctionRule::Priority;
        if (type.ends_with("unregulated") || type.starts_with("rail_")) {
            draft_.changed.add(
                {"Junctions of the type \"%1\" where the lesser road now simply gives way"_tr, excerpt(type)}, id);
        }
    }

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
            lane.description.allow = classes_.ofLane(file_, element, draft_.changed);
            const std::vector<Vec3> shape = shapeOf(file_, element);
            for (const Vec3& point : shape) {
                lane.line.push_back(inPlan(point));
                lane.height += point.z() / static_cast<double>(shape.size());
            }
        }
        if (lanes.empty() || lanes.size() > kMostLanes) {
            file_.fail(edge, {"has %1 lanes, where a road has 1 to %2"_tr, lanes.size(), kMostLanes});
        }
        return lanes;
    }

    std::vector<Vec2> middleOf(const std::vector<SumoLane>& lanes) const {
        const SumoLane& outer = lanes.front();
        const SumoLane& inner = lanes.back();
        const double width = std::accumulate(lanes.begin(), lanes.end(), 0.0, [](double sum, const SumoLane& lane) {
            return sum + *lane.description.width;
        });
        const double to_middle = (width - *outer.description.width) / 2;
        if (inner.line.size() != outer.line.size()) {
            const Polyline line{outer.line};
            return line.length() > 0 ? line.shifted(offside() * to_middle).points() : outer.line;
        }
        std::vector<Vec2> middle = outer.line;
        const double to_inner = to_middle + (width - *inner.description.width) / 2;
        for (std::size_t point = 0; lanes.size() > 1 && point < middle.size(); ++point) {
            middle[point] += (inner.line[point] - outer.line[point]) * to_middle / to_inner;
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
        for (const SumoLane& each : lanes) {
            LaneDescription lane = each.description;
            lane.width = lane.width == road.lane_width ? std::nullopt : lane.width;
            lane.speed_limit = lane.speed_limit == road.speed_limit ? std::nullopt : lane.speed_limit;
            if (lane.width || lane.speed_limit || lane.allow) {
                road.lane_details.push_back(std::move(lane));
            }
        }

        road.points = middleOf(lanes);
        const double drawn = Polyline{road.points}.length();
        if (drawn < kShortestEdge) {
            const Vec2 across = lanes.front().line.front() - lanes.back().line.front();
            const Vec2 along = lanes.size() > 1 ? Vec2{offside() * leftOf(across)} : Vec2{to.position - from.position};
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
            for (const std::string_view id : wordsOf(file_.optionalText(ring, "edges"))) {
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

    const TrackedFile& file_;
    const ClassPermissions& classes_;
    Draft& draft_;
    NetworkIndex index_;
};

}  // namespace

NetworkIndex addEdges(const TrackedFile& network, const ClassPermissions& classes, Draft& draft) {
    return EdgeReader{network, classes, draft}.read();
}

}  // namespace jostle::importing
