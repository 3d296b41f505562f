#include <algorithm>

#include "core/io/import/osm/controls.hpp"

namespace jostle::importing {
namespace {

/// Mappers put a sign or a signal on the junction itself, or at a stop line up to this many metres before it.
constexpr double kControlReach = 35;

/// A road as it leads into a crossroads.
struct Mouth {
    const MapNode* crossroads{nullptr};
    std::size_t road{0};
    double distance{kControlReach};
};

class ControlReader {
public:
    ControlReader(const StreetGraph& graph, Draft& draft) : graph_{graph}, draft_{draft} {}

    NodeControls read() {
        std::set<const MapNode*> seen;
        for (std::size_t piece = 0; piece < graph_.pieces.size(); ++piece) {
            for (const MapNode* node : graph_.pieces[piece].nodes) {
                if (seen.insert(node).second) {
                    applyAt(*node, piece);
                    node->tags.listUnused(draft_);
                }
            }
        }
        std::ranges::for_each(lone_signals_, [this](const MapCrossing& signal) { placeLoneSignal(signal); });
        std::ranges::for_each(found_.crossings, [this](MapCrossing& crossing) { findLight(crossing); });
        return std::move(found_);
    }

private:
    Junction& junctionAt(const MapNode& node) { return draft_.scene.junctions[node.junction]; }

    void applyAt(const MapNode& node, std::size_t piece) {
        const Tags& tags = node.tags;
        if (node.is_barrier) {
            close(node);
        }
        if (const std::optional<MapCrossing> crossing = crossingAt(node, piece, draft_)) {
            found_.crossings.push_back(*crossing);
        }
        if (tags.has("highway", {"traffic_signals"})) {
            addSignal(node, piece);
        } else if (tags.has("highway", {"stop", "give_way"})) {
            addSign(node, piece);
        } else if (tags.has("highway", {"mini_roundabout"})) {
            draft_.changed.add("Mini-roundabouts that became junctions served in the order of arrival"_tr, tags.id());
            if (!node.roads.empty()) {
                junctionAt(node).rule = JunctionRule::Zipper;
            }
        }
        tags.has("highway", {"turning_circle", "turning_loop", "motorway_junction", "street_lamp"});
    }

    void close(const MapNode& barrier) {
        for (const std::size_t from : barrier.roads) {
            for (const std::size_t to : barrier.roads) {
                if (from != to) {
                    junctionAt(barrier).banned.push_back({draft_.scene.roads[from].name, draft_.scene.roads[to].name});
                }
            }
        }
    }

    /// The crossroads that the piece leads to in that direction. The way there may run on where two roads meet.
    Mouth mouthAhead(const MapNode& from, std::size_t piece, Direction direction) const {
        for (std::size_t steps = 0; steps < graph_.pieces.size(); ++steps) {
            const std::vector<MapNode*>& nodes = graph_.pieces[piece].nodes;
            const MapNode& end = direction == Direction::Along ? *nodes.back() : *nodes.front();
            const double distance = (end.position - from.position).norm();
            if (distance > kControlReach || end.roads.size() < 2) {
                break;
            }
            if (end.isCrossroads()) {
                return {&end, piece, distance};
            }
            piece = end.roads[end.roads[0] == piece ? 1 : 0];
            direction = graph_.pieces[piece].nodes.front() == &end ? Direction::Along : Direction::Against;
        }
        return {};
    }

    /// The nearest that the traffic which it faces comes to.
    Mouth mouthFor(const MapNode& control, std::size_t piece, std::string_view facing) const {
        const Road& road = draft_.scene.roads[piece];
        const Mouth along =
            facing != "backward" && road.lanes_along > 0 ? mouthAhead(control, piece, Direction::Along) : Mouth{};
        const Mouth against =
            facing != "forward" && road.lanes_against > 0 ? mouthAhead(control, piece, Direction::Against) : Mouth{};
        return against.distance < along.distance ? against : along;
    }

    void addSignal(const MapNode& node, std::size_t piece) {
        const std::string_view kind = node.tags["traffic_signals"];
        const std::string_view facing = node.tags.firstOf({"traffic_signals:direction", "direction"});
        if (isOneOf(kind, {"blinker", "blink_mode", "continuous_green", "emergency", "ramp_meter", "bridge",
                           "level_crossing", "tram_priority", "bus_priority"}) &&
            !node.isCrossroads()) {
            draft_.left_out.add({"Signals of the kind \"%1\""_tr, excerpt(kind)}, node.tags.id());
            return;
        }
        const bool for_people = isOneOf(kind, {"crossing", "pedestrian_crossing", "pedestrian"});
        if (!for_people && !isOneOf(kind, {"signal", "traffic_lights"})) {
            node.tags.reject("traffic_signals");
        }
        const MapNode* faced = for_people ? nullptr : mouthFor(node, piece, facing).crossroads;
        if (const MapNode* crossroads = node.isCrossroads() ? &node : faced) {
            found_.signalled.insert(crossroads->junction);
        } else {
            lone_signals_.push_back({&node, piece, CrossingControl::Signal});
        }
    }

    /// It is the stop line of a crossing nearby on its street, or else stands for one.
    void placeLoneSignal(const MapCrossing& signal) {
        const std::vector<MapNode*>& street = graph_.pieces[signal.road].nodes;
        const auto distance = [&](const MapCrossing& crossing) {
            const auto meets = [&](const MapNode* end) {
                return end->roads.size() == 2 && std::ranges::count(end->roads, crossing.road) > 0;
            };
            return crossing.road == signal.road || meets(street.front()) || meets(street.back())
                       ? (crossing.node->position - signal.node->position).norm()
                       : kControlReach;
        };
        const auto nearest = std::ranges::min_element(found_.crossings, {}, distance);
        if (nearest != found_.crossings.end() && distance(*nearest) < kControlReach) {
            nearest->control = CrossingControl::Signal;
        } else {
            draft_.changed.add("Signals between junctions, which became signalled crossings"_tr,
                               signal.node->tags.id());
            found_.crossings.push_back(signal);
        }
    }

    void findLight(MapCrossing& crossing) const {
        const MapNode& node = *crossing.node;
        Mouth nearest;
        for (const Direction direction : {Direction::Along, Direction::Against}) {
            const Mouth mouth =
                node.isCrossroads() ? Mouth{&node, crossing.road, 0} : mouthAhead(node, crossing.road, direction);
            if (mouth.distance < nearest.distance && found_.signalled.contains(mouth.crossroads->junction)) {
                nearest = mouth;
            }
        }
        crossing.light = nearest.crossroads;
        if (nearest.crossroads != nullptr && crossing.control != CrossingControl::Zebra) {
            crossing.road = nearest.road;
        }
    }

    void addSign(const MapNode& node, std::size_t piece) {
        const bool is_stop = node.tags["highway"] == "stop";
        const std::string_view facing = node.tags["direction"];
        const bool for_minor_roads = node.tags["stop"] == "minor" || !is_stop;
        const auto put_up = [&](const MapNode& crossroads, std::size_t road) {
            Junction& junction = junctionAt(crossroads);
            (is_stop ? junction.stop_signs : junction.give_way_signs).push_back({draft_.scene.roads[road].name});
        };
        const auto priority = [this](std::size_t road) { return draft_.scene.roads[road].priority; };
        if (!node.isCrossroads()) {
            if (const Mouth mouth = mouthFor(node, piece, facing); mouth.crossroads != nullptr) {
                put_up(*mouth.crossroads, mouth.road);
                return;
            }
        } else if (!for_minor_roads) {
            junctionAt(node).rule = JunctionRule::AllWayStop;
            return;
        } else if (const auto [least, most] = std::ranges::minmax(node.roads, {}, priority);
                   priority(least) < priority(most)) {
            for (const std::size_t road : node.roads) {
                if (priority(road) < priority(most)) {
                    put_up(node, road);
                }
            }
            return;
        }
        draft_.left_out.add("Stop and give-way signs that tell no road into a junction"_tr, node.tags.id());
    }

    const StreetGraph& graph_;
    Draft& draft_;
    NodeControls found_;
    std::vector<MapCrossing> lone_signals_;  ///< Those that face no crossroads.
};

}  // namespace

NodeControls addNodeControls(const StreetGraph& graph, Draft& draft) {
    return ControlReader{graph, draft}.read();
}

}  // namespace jostle::importing
