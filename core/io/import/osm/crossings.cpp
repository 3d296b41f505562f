#include <algorithm>
#include <map>

#include "core/io/import/osm/controls.hpp"
#include "core/scene/road_network.hpp"

namespace jostle::importing {
namespace {

/// m from a junction. A crossing that near is built as a part of it.
constexpr double kWithinMouth = 5;

/// Where the arm's crossing lies: as near to the map's as will keep it a part of the junction.
Vec2 placeOnArm(const Network& network, const Arm& arm, const Vec2& mapped) {
    const Polyline& middle = network.stretches[arm.stretch].middle;
    const Polyline outward = arm.at_start ? middle : middle.reversed();
    return outward.pointAt(std::min({outward.nearest(mapped).along, kWithinMouth, outward.length() / 3}));
}

/// One on a crossroads' own node stands for one over each arm.
std::vector<Vec2> placesOf(const MapCrossing& crossing, const Network& network, const RoadNode* junction,
                           const Scene& scene) {
    const Vec2& mapped = crossing.node->position;
    std::vector<Vec2> places;
    for (const Arm& arm : junction == nullptr ? std::span<const Arm>{} : junction->arms) {
        if (crossing.node->isCrossroads() || network.stretches[arm.stretch].road == crossing.road) {
            places.push_back(placeOnArm(network, arm, mapped));
        }
    }
    if (places.empty()) {
        // Its road may have been moved aside.
        const Polyline road{scene.roads[crossing.road].points};
        places.push_back(road.pointAt(road.nearest(mapped).along));
    }
    return places;
}

}  // namespace

std::optional<MapCrossing> crossingAt(const MapNode& node, std::size_t road, Draft& draft) {
    const Tags& tags = node.tags;
    const bool for_people = tags.has("traffic_signals", {"crossing", "pedestrian_crossing", "pedestrian"});
    if (!tags.has("highway", {"crossing"}) && !for_people &&
        (tags.has("crossing", {"no"}) || tags["crossing"].empty())) {
        return std::nullopt;
    }
    const auto is_any = [&](TagWords kinds) {
        return std::ranges::any_of(TagWords{"crossing", "crossing_ref"}, [&](std::string_view key) {
            return std::ranges::any_of(wordsOf(tags[key], "; "), [&](auto word) { return isOneOf(word, kinds); });
        });
    };
    const std::string_view has_signals = tags["crossing:signals"];
    const std::string_view markings = tags["crossing:markings"];
    tags.firstOf({"button_operated", "crossing:island", "traffic_signals:foot", "traffic_signals:sound",
                  "traffic_signals:vibration"});
    if (for_people || !isOneOf(has_signals, {"", "no"}) ||
        is_any({"traffic_signals", "pelican", "puffin", "toucan", "pegasus"})) {
        return MapCrossing{&node, road, CrossingControl::Signal};
    }
    if (markings == "no" || is_any({"unmarked", "informal", "no"})) {
        draft.left_out.add("Unmarked crossings, at which people wait for a gap"_tr, tags.id());
        return std::nullopt;
    }
    if (has_signals == "no" || is_any({"zebra", "uncontrolled", "tiger"})) {
        return MapCrossing{&node, road, CrossingControl::Zebra};
    }
    if (markings.empty() && !is_any({"marked"})) {
        draft.changed.add("Crossings of no known kind, at which vehicles now stop for people"_tr, tags.id());
    }
    return MapCrossing{&node, road};
}

void addCrossings(std::span<const MapCrossing> crossings, const Network& network, double rate, Draft& draft) {
    std::map<std::size_t, const RoadNode*> built;
    for (const RoadNode& node : network.nodes) {
        std::ranges::for_each(node.stated, [&](std::size_t stated) { built[stated] = &node; });
    }
    std::vector<std::string_view> ids;
    for (const MapCrossing& mapped : crossings) {
        Crossing crossing;
        crossing.rate = rate;
        crossing.control =
            mapped.control.value_or(mapped.light != nullptr ? CrossingControl::Signal : CrossingControl::Zebra);
        // A signal on the arm of a light must be that light's, or the two would stop each other's traffic.
        const MapNode* crossroads = mapped.node->isCrossroads()                   ? mapped.node
                                    : crossing.control == CrossingControl::Signal ? mapped.light
                                                                                  : nullptr;
        const RoadNode* junction = crossroads == nullptr ? nullptr : built[crossroads->junction];
        for (const Vec2& place : placesOf(mapped, network, junction, draft.scene)) {
            crossing.name = draft.names.claim("crossing " + std::string{ids.emplace_back(mapped.node->tags.id())});
            crossing.position = tidied(place);
            draft.scene.add(crossing);
        }
    }
    const std::vector<Flaw> flaws = ids.empty() ? std::vector<Flaw>{} : networkOf(draft.scene).flaws;
    std::ptrdiff_t removed = 0;
    for (const Flaw& flaw : flaws) {
        if (flaw.kind == Flaw::Kind::CrossingWithoutRoad || flaw.kind == Flaw::Kind::CrossingWithoutRoom) {
            draft.left_out.add("Crossings within a junction, on a ring or at the map's edge"_tr, ids[flaw.item]);
            draft.scene.crossings.erase(draft.scene.crossings.begin() + flaw.item - removed++);
        }
    }
}

}  // namespace jostle::importing
