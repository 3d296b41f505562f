#include "core/io/import/osm/street.hpp"

#include <algorithm>
#include <array>

#include "core/io/import/osm/speeds.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

/// A value of the tag `highway`, with what is assumed where other tags are silent.
struct StreetClass {
    std::string_view highway;
    int priority;
    double speed;       ///< km/h
    int one_way_lanes;  ///< A two-way street has one lane each way.
    double demand_share{1};
};

constexpr std::array kHighways{
    StreetClass{"motorway", 14, 120, 2},     StreetClass{"trunk", 12, 90, 2},
    StreetClass{"primary", 10, 50, 2},       StreetClass{"secondary", 8, 50, 1},
    StreetClass{"tertiary", 6, 50, 1},       StreetClass{"motorway_link", 9, 70, 1},
    StreetClass{"trunk_link", 7, 60, 1},     StreetClass{"primary_link", 5, 50, 1},
    StreetClass{"secondary_link", 5, 50, 1}, StreetClass{"tertiary_link", 5, 50, 1},
    StreetClass{"unclassified", 4, 50, 1},   StreetClass{"road", 4, 50, 1},
    StreetClass{"residential", 3, 30, 1},    StreetClass{"living_street", 2, 10, 1, 0.25},
    StreetClass{"service", 1, 20, 1, 0.25},
};

std::optional<Message> reasonToSkip(const Tags& way, bool is_known) {
    if (way["highway"].empty()) {
        return "Ways that are not roads, such as buildings"_tr;
    }
    if (!is_known || way["area"] == "yes") {
        return Message{"Ways that cars do not drive, of the kind \"%1\""_tr, excerpt(way["highway"])};
    }
    if (isOneOf(way["service"], {"parking_aisle", "driveway", "drive-through", "emergency_access"})) {
        return "Driveways and parking aisles"_tr;
    }
    return std::nullopt;
}

std::optional<double> speedUnder(const Tags& way, std::string_view key) {
    const std::optional<double> speed = speedIn(way[key]);
    if (!speed) {
        way.reject(key);
    }
    return speed;
}

std::optional<int> integerUnder(const Tags& way, std::string_view key, int least, int most) {
    const std::optional<double> number = parseNumber(way[key].substr(0, way[key].find(';')));
    if (number >= least && number <= most) {
        return static_cast<int>(*number);
    }
    way.reject(key);
    return std::nullopt;
}

/// Absent for a two-way street.
std::optional<Direction> oneWayOf(const Tags& way, bool is_implied, Draft& draft) {
    const std::string_view value = way.firstOf({"oneway:motorcar", "oneway:motor_vehicle", "oneway:vehicle", "oneway"});
    if (value == "reversible") {
        draft.changed.add("Reversible ways, which now always run as they are drawn"_tr, way.id());
    } else if (value == "alternating") {
        draft.changed.add("Ways that are driven each way in turn, and now have a lane for each"_tr, way.id());
    }
    if (isOneOf(value, {"-1", "reverse"})) {
        return Direction::Against;
    }
    if (isOneOf(value, {"no", "false", "0", "alternating"})) {
        return std::nullopt;
    }
    if (isOneOf(value, {"yes", "true", "1", "reversible"})) {
        return Direction::Along;
    }
    way.reject("oneway");
    return is_implied ? std::optional{Direction::Along} : std::nullopt;
}

/// The arrows of "left;through|through|", lane by lane from the right.
std::vector<std::vector<Turn>> arrowsUnder(const Tags& way, std::string_view key) {
    const std::string_view tag = way[key];
    std::vector<std::vector<Turn>> lanes;
    for (std::size_t start = 0; !tag.empty() && start <= tag.size();) {
        const std::size_t end = std::min(tag.find('|', start), tag.size());
        std::vector<Turn>& turns = lanes.emplace_back();
        for (const std::string_view word : wordsOf(tag.substr(start, end - start), "; ")) {
            const std::optional<Turn> turn = isOneOf(word, {"left", "slight_left", "sharp_left"})
                                                 ? std::optional{Turn::Left}
                                             : isOneOf(word, {"right", "slight_right", "sharp_right"}) ? Turn::Right
                                             : word == "through"                                       ? Turn::Straight
                                             : word == "reverse" ? Turn::Back
                                                                 : std::optional<Turn>{};
            if (turn && std::ranges::count(turns, *turn) == 0) {
                turns.push_back(*turn);
            } else if (!turn && !isOneOf(word, {"none", "merge_to_left", "merge_to_right"})) {
                way.reject(key);
            }
        }
        start = end + 1;
    }
    std::ranges::reverse(lanes);
    return lanes;
}

/// What the tags say of the lanes that run one way.
struct Carriageway {
    Direction direction;
    std::string arrows_key;
    std::vector<std::vector<Turn>> arrows;
    std::optional<int> lanes;
    std::optional<double> speed;
    bool open;
};

Carriageway carriagewayOf(const Tags& way, Direction direction, std::optional<Direction> one_way) {
    const std::string ending = direction == Direction::Along ? ":forward" : ":backward";
    Carriageway half{
        .direction = direction,
        .arrows_key = one_way == direction && !way["turn:lanes"].empty() ? "turn:lanes" : "turn:lanes" + ending,
        .lanes = integerUnder(way, "lanes" + ending, 0, kMostLanes),
        .speed = speedUnder(way, "maxspeed" + ending)};
    const std::optional<bool> own_access = isOpenToCars(way, ending);
    const std::optional<bool> access = own_access ? own_access : isOpenToCars(way);
    half.open = one_way.value_or(direction) == direction && access.value_or(true);
    half.arrows = arrowsUnder(way, half.arrows_key);
    if (!half.lanes && !half.arrows.empty() && half.arrows.size() <= kMostLanes && (way["lanes"].empty() || !one_way)) {
        half.lanes = static_cast<int>(half.arrows.size());
    }
    return half;
}

void addLaneDetails(RoadDescription& road, const Tags& way, const Carriageway& half, double speed) {
    const int count = half.direction == Direction::Along ? road.lanes_along : road.lanes_against;
    const bool has_arrows = std::ssize(half.arrows) == count;
    if (!has_arrows) {
        way.reject(half.arrows_key);
    }
    for (int index = 0; index < count; ++index) {
        const LaneDescription lane{.direction = half.direction,
                                   .index = index,
                                   .speed_limit = speed == road.speed_limit ? std::nullopt : std::optional{speed},
                                   .turns = has_arrows ? half.arrows[index] : std::vector<Turn>{}};
        if (lane.speed_limit || !lane.turns.empty()) {
            road.lane_details.push_back(lane);
        }
    }
}

double usualSpeedOf(const Tags& way, const StreetClass& kind) {
    // These tell the legal ground of the limit, which may be all that is tagged.
    const std::optional<double> implied =
        speedIn(way.firstOf({"maxspeed:type", "zone:maxspeed", "source:maxspeed", "zone:traffic"}));
    return speedUnder(way, "maxspeed").value_or(implied.value_or(tidied(kind.speed * kKilometrePerHour)));
}

void setLanes(RoadDescription& road, const Tags& way, const StreetClass& kind, Draft& draft) {
    const std::optional<Direction> one_way =
        oneWayOf(way, road.roundabout || kind.highway.starts_with("motorway"), draft);
    const Carriageway forward = carriagewayOf(way, Direction::Along, one_way);
    const Carriageway backward = carriagewayOf(way, Direction::Against, one_way);
    const int usual = !one_way ? 2 : road.roundabout ? 1 : kind.one_way_lanes;
    const int total = integerUnder(way, "lanes", 1, kMostLanes).value_or(usual) -
                      integerUnder(way, "lanes:both_ways", 0, kMostLanes).value_or(0);
    const int against = backward.lanes.value_or(!one_way ? total / 2 : one_way == Direction::Along ? 0 : total);
    const int along = std::max(1, forward.lanes.value_or(total - against));
    road.lanes_along = forward.open ? along : 0;
    road.lanes_against =
        backward.open ? std::max(1, backward.lanes.value_or(total - (one_way ? forward.lanes.value_or(0) : along))) : 0;
    if (forward.open && backward.open && way["lanes"] == "1" && way["oneway"] != "alternating") {
        draft.changed.add("Two-way roads of one lane, which now have one each way"_tr, way.id());
    }
    const double speed = usualSpeedOf(way, kind);
    road.speed_limit = forward.speed.value_or(speed);
    addLaneDetails(road, way, forward, road.speed_limit);
    addLaneDetails(road, way, backward, backward.speed.value_or(speed));
}

}  // namespace

std::optional<bool> isOpenToCars(const Tags& tags, const std::string& ending) {
    std::optional<bool> open;
    // The most specific tag decides.
    for (const char* mode : {"access", "vehicle", "motor_vehicle", "motorcar"}) {
        const std::vector<std::string_view> values = wordsOf(tags[mode + ending], "; ");
        const auto is_closed = [](std::string_view value) {
            return isOneOf(value, {"no", "private", "agricultural", "forestry", "emergency", "military", "delivery",
                                   "permit", "bus", "psv", "taxi"});
        };
        const auto is_open = [](std::string_view value) {
            return isOneOf(value, {"yes", "permissive", "designated", "official", "public", "destination", "customers",
                                   "residents", "discouraged", "unknown"});
        };
        if (std::ranges::any_of(values, is_open)) {
            open = true;
        } else if (std::ranges::any_of(values, is_closed)) {
            open = false;
        } else {
            tags.reject(mode + ending);
        }
    }
    return open;
}

std::optional<Street> streetOf(const Tags& way, Draft& draft) {
    const auto* const kind = std::ranges::find(kHighways, way["highway"], &StreetClass::highway);
    if (const std::optional<Message> reason = reasonToSkip(way, kind != kHighways.end())) {
        draft.left_out.add(*reason, way.id());
        return std::nullopt;
    }
    Street street{{}, kind->demand_share};
    RoadDescription& road = street.road;
    road.priority = kind->priority;
    road.roundabout = way.has("junction", {"roundabout", "circular"});
    const int implied_level = !isOneOf(way["bridge"], {"", "no"}) ? 1 : way["tunnel"] == "yes" ? -1 : 0;
    road.level = integerUnder(way, "layer", -5, 5).value_or(implied_level);
    way.has("surface", {"asphalt", "concrete", "paved"});
    setLanes(road, way, *kind, draft);
    if (road.lanes_along + road.lanes_against == 0) {
        draft.left_out.add("Roads that are closed to cars"_tr, way.id());
        return std::nullopt;
    }
    if (isOneOf(way.firstOf({"motorcar", "motor_vehicle", "vehicle", "access"}),
                {"destination", "customers", "residents"})) {
        draft.changed.add("Roads for local traffic only, which are now open to all"_tr, way.id());
    }
    return street;
}

}  // namespace jostle::importing
