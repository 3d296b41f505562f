#include <algorithm>

#include "core/io/import/osm/controls.hpp"

namespace jostle::importing {
namespace {

/// Mappers put a sign or a signal on the junction itself, or at a stop line up to this many metres before it.
constexpr double kControlReach = 35;

bool isCrossroads(const MapNode& node) {
    return node.roads.size() >= 3;
}

/// A road as it leads into a crossroads.
struct Mouth {
    const MapNode* crossroads{nullptr};
    std::size_t road{0};
    double distance{kControlReach};
};

class NodeControls {
public:
    NodeControls(const StreetGraph& graph, Draft& draft) : graph_{graph}, draft_{draft} {}

    std::set<std::size_t> apply() {
        std::set<const MapNode*> seen;
        for (std::size_t piece = 0; piece < graph_.pieces.size(); ++piece) {
            for (const MapNode* node : graph_.pieces[piece].nodes) {
                if (seen.insert(node).second) {
                    applyAt(*node, piece);
                    node->tags.listUnused(draft_);
                }
            }
        }
        return signalled_;
    }

private:
    Junction& junctionAt(const MapNode& node) { return draft_.scene.junctions[node.junction]; }

    void applyAt(const MapNode& node, std::size_t piece) {
        const Tags& tags = node.tags;
        if (node.is_barrier) {
            close(node);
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
            if (isCrossroads(end)) {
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
        node.tags.has("traffic_signals", {"signal", "traffic_lights"});
        const std::string_view facing = node.tags.firstOf({"traffic_signals:direction", "direction"});
        if (const MapNode* crossroads = isCrossroads(node) ? &node : mouthFor(node, piece, facing).crossroads) {
            signalled_.insert(crossroads->junction);
        } else {
            draft_.left_out.add("Signals that stand at no junction of roads"_tr, node.tags.id());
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
        if (!isCrossroads(node)) {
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
    std::set<std::size_t> signalled_;
};

}  // namespace

std::set<std::size_t> addNodeControls(const StreetGraph& graph, Draft& draft) {
    return NodeControls{graph, draft}.apply();
}

}  // namespace jostle::importing
