#include "core/io/import/osm/street.hpp"

#include <algorithm>
#include <array>

#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr double kKilometrePerHour = 1 / 3.6;
constexpr double kMilePerHour = 0.44704;
constexpr double kKnot = 1852.0 / 3600;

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

bool isAnyOf(std::string_view value, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, value) != words.end();
}

bool isOpenToCars(Element way) {
    // The most specific tag decides.
    for (const char* key : {"motorcar", "motor_vehicle", "vehicle", "access"}) {
        if (const std::string_view access = tagOf(way, key); !access.empty()) {
            return !isAnyOf(access, {"no", "private", "agricultural", "forestry", "emergency", "bus", "psv"});
        }
    }
    return true;
}

std::optional<Message> reasonToSkip(Element way, bool is_known) {
    if (tagOf(way, "highway").empty()) {
        return "Ways that are not roads, such as buildings"_tr;
    }
    if (!is_known || tagOf(way, "area") == "yes") {
        return Message{"Ways that cars do not drive, of the kind \"%1\""_tr, excerpt(tagOf(way, "highway"))};
    }
    if (isAnyOf(tagOf(way, "service"), {"parking_aisle", "driveway", "drive-through", "emergency_access"})) {
        return "Driveways and parking aisles"_tr;
    }
    return isOpenToCars(way) ? std::nullopt : std::optional<Message>{"Roads that are closed to cars"_tr};
}

/// "50", "30 mph", "50;70", "walk" or "DE:urban", in m/s.
std::optional<double> speedIn(std::string_view tag) {
    const std::string_view first = trimmed(tag.substr(0, tag.find(';')));
    const std::size_t digits = std::min(first.find_first_not_of("0123456789."), first.size());
    const std::string_view unit = trimmed(first.substr(digits));
    if (const double number = parseNumber(first.substr(0, digits)).value_or(0); number > 0 && number < 1000) {
        if (unit == "mph" || unit == "knots") {
            return number * (unit == "mph" ? kMilePerHour : kKnot);
        }
        return isAnyOf(unit, {"", "km/h", "kmh", "kph"}) ? std::optional{number * kKilometrePerHour} : std::nullopt;
    }
    constexpr std::array<std::pair<std::string_view, double>, 8> kWords{{{"walk", 6},
                                                                         {"living_street", 10},
                                                                         {"zone20", 20},
                                                                         {"zone30", 30},
                                                                         {"zone:30", 30},
                                                                         {"urban", 50},
                                                                         {"rural", 90},
                                                                         {"none", 130}}};
    const auto* const word =
        std::ranges::find_if(kWords, [first](const auto& known) { return first.ends_with(known.first); });
    return word == kWords.end() ? std::nullopt : std::optional{word->second * kKilometrePerHour};
}

class TagReader {
public:
    TagReader(Element way, Draft& draft) : way_{way}, draft_{draft} {}

    std::optional<double> speed(const char* key) const {
        const std::optional<double> value = speedIn(tagOf(way_, key));
        return understood(key, value ? std::optional{tidied(*value)} : std::nullopt);
    }

    std::optional<int> integer(const char* key, int least, int most) const {
        const std::string_view tag = tagOf(way_, key);
        const std::optional<double> number = parseNumber(tag.substr(0, tag.find(';')));
        return understood(key,
                          number >= least && number <= most ? std::optional{static_cast<int>(*number)} : std::nullopt);
    }

private:
    template <class Number>
    std::optional<Number> understood(const char* key, std::optional<Number> value) const {
        if (!value && !tagOf(way_, key).empty()) {
            draft_.left_out.add({"Values of \"%1\" that were not understood"_tr, key}, tagOf(way_, key));
        }
        return value;
    }

    Element way_;
    Draft& draft_;
};

void setLanes(RoadDescription& road, Element way, const StreetClass& kind, const TagReader& tags) {
    const std::string_view one_way = tagOf(way, "oneway");
    const std::optional<int> total = tags.integer("lanes", 1, kMostLanes);
    const bool is_reversed = isAnyOf(one_way, {"-1", "reverse"});
    const bool is_implied = one_way.empty() && (road.roundabout || kind.highway.starts_with("motorway"));
    if (is_reversed || is_implied || isAnyOf(one_way, {"yes", "true", "1"})) {
        const int lanes = total.value_or(road.roundabout ? 1 : kind.one_way_lanes);
        road.lanes_along = is_reversed ? 0 : lanes;
        road.lanes_against = is_reversed ? lanes : 0;
        return;
    }
    const int driven = total.value_or(2) - tags.integer("lanes:both_ways", 0, kMostLanes).value_or(0);
    const std::optional<int> forward = tags.integer("lanes:forward", 0, kMostLanes);
    const std::optional<int> backward = tags.integer("lanes:backward", 0, kMostLanes);
    road.lanes_along = std::max(1, forward.value_or(driven - backward.value_or(driven / 2)));
    road.lanes_against = std::max(1, backward.value_or(driven - road.lanes_along));
}

void setSpeeds(RoadDescription& road, const StreetClass& kind, const TagReader& tags) {
    const double both_ways = tags.speed("maxspeed").value_or(tidied(kind.speed * kKilometrePerHour));
    road.speed_limit = tags.speed("maxspeed:forward").value_or(both_ways);
    const double against = tags.speed("maxspeed:backward").value_or(both_ways);
    for (int lane = 0; lane < road.lanes_against && against != road.speed_limit; ++lane) {
        road.lane_details.push_back({.direction = Direction::Against, .index = lane, .speed_limit = against});
    }
}

}  // namespace

std::string_view tagOf(Element element, const char* key) {
    return trimmed(attributeOf(element.find_child_by_attribute("tag", "k", key), "v"));
}

std::optional<Street> streetOf(Element way, Draft& draft) {
    const auto* const kind = std::ranges::find(kHighways, tagOf(way, "highway"), &StreetClass::highway);
    if (const std::optional<Message> reason = reasonToSkip(way, kind != kHighways.end())) {
        draft.left_out.add(*reason, attributeOf(way, "id"));
        return std::nullopt;
    }
    const TagReader tags{way, draft};
    Street street{{}, kind->demand_share};
    RoadDescription& road = street.road;
    road.priority = kind->priority;
    road.roundabout = isAnyOf(tagOf(way, "junction"), {"roundabout", "circular"});
    const int implied_level = !isAnyOf(tagOf(way, "bridge"), {"", "no"}) ? 1 : tagOf(way, "tunnel") == "yes" ? -1 : 0;
    road.level = tags.integer("layer", -5, 5).value_or(implied_level);
    setLanes(road, way, *kind, tags);
    setSpeeds(road, *kind, tags);

    for (const char* key : {"turn:lanes", "turn:lanes:forward", "turn:lanes:backward"}) {
        if (!tagOf(way, key).empty()) {
            draft.left_out.add("Turn arrows on lanes, which are inferred instead"_tr, attributeOf(way, "id"));
        }
    }
    return street;
}

}  // namespace jostle::importing
