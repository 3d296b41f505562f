#include "core/io/import/osm/speeds.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/io/import/osm/tags.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr double kMile = 1.609344;
constexpr double kNauticalMile = 1.852;
/// km/h at which drivers go where there is no limit.
constexpr double kUnlimited = 130;

/// The legal limits for cars in km/h, or 0 where none is known. Most are those of OSRM's car profile.
struct CountryLimits {
    std::string_view code;
    double urban, rural, trunk, motorway, living_street;
};

// clang-format off
constexpr std::array kCountries{
    CountryLimits{"AR",     40, 110, 0,   130, 0},  CountryLimits{"AT",     50, 100, 100, 130, 6},
    CountryLimits{"BE",     50, 0,   120, 120, 20}, CountryLimits{"BE-BRU", 30, 70,  120, 120, 20},
    CountryLimits{"BE-VLG", 50, 70,  120, 120, 20}, CountryLimits{"BE-WAL", 50, 90,  120, 120, 20},
    CountryLimits{"BG",     50, 90,  120, 140, 20}, CountryLimits{"BY",     60, 90,  0,   110, 20},
    CountryLimits{"CH",     50, 80,  100, 120, 20}, CountryLimits{"CZ",     50, 90,  110, 130, 20},
    CountryLimits{"DE",     50, 100, 0,   kUnlimited, 7},
    CountryLimits{"DK",     50, 80,  80,  130, 15}, CountryLimits{"EE",     50, 90,  0,   0,   20},
    CountryLimits{"ES",     50, 90,  90,  120, 20}, CountryLimits{"FI",     50, 80,  0,   0,   20},
    CountryLimits{"FR",     50, 80,  110, 130, 20}, CountryLimits{"HR",     50, 90,  110, 130, 0},
    CountryLimits{"HU",     50, 90,  110, 130, 20}, CountryLimits{"IT",     50, 90,  110, 130, 0},
    CountryLimits{"LT",     50, 90,  0,   130, 20}, CountryLimits{"LV",     50, 90,  0,   0,   20},
    CountryLimits{"NL",     50, 80,  100, 130, 15}, CountryLimits{"NO",     50, 80,  0,   110, 0},
    CountryLimits{"PH",     40, 80,  0,   100, 0},  CountryLimits{"PL",     50, 90,  120, 140, 20},
    CountryLimits{"PT",     50, 90,  100, 120, 20}, CountryLimits{"RO",     50, 90,  100, 130, 20},
    CountryLimits{"RS",     50, 80,  100, 130, 10}, CountryLimits{"RU",     60, 90,  0,   110, 20},
    CountryLimits{"SE",     50, 70,  0,   110, 0},  CountryLimits{"SI",     50, 90,  110, 130, 10},
    CountryLimits{"SK",     50, 90,  0,   130, 20}, CountryLimits{"UA",     50, 90,  110, 130, 20},
    CountryLimits{"ZA",     60, 100, 0,   120, 0},
    CountryLimits{"GB",     30 * kMile, 60 * kMile, 70 * kMile, 70 * kMile, 0},
};
// clang-format on

double limitIn(std::string_view country, std::string_view word) {
    const bool is_british = sameKey(country, "GB") || sameKey(country, "UK");
    if (word.starts_with("zone")) {
        word.remove_prefix(word.starts_with("zone:") ? 5 : 4);
    }
    if (const std::optional<double> zone = parseNumber(word)) {
        return *zone * (is_british ? kMile : 1);
    }
    const auto* const limits = std::ranges::find_if(
        kCountries, [&](const CountryLimits& known) { return sameKey(known.code, is_british ? "GB" : country); });
    if (limits == kCountries.end()) {
        return 0;
    }
    const std::map<std::string_view, double> by_word{
        {"urban", limits->urban},      {"nsl_restricted", limits->urban}, {"rural", limits->rural},
        {"nsl_single", limits->rural}, {"trunk", limits->trunk},          {"expressway", limits->trunk},
        {"nsl_dual", limits->trunk},   {"motorway", limits->motorway},    {"living_street", limits->living_street},
        {"bicycle_road", 30}};
    const auto found = by_word.find(word);
    return found == by_word.end() ? 0 : found->second;
}

/// Or 0.
double kilometresAnHourIn(std::string_view value) {
    if (const std::size_t colon = value.find(':'); colon != std::string_view::npos) {
        return limitIn(value.substr(0, colon), value.substr(colon + 1));
    }
    const std::size_t digits = std::min(value.find_first_not_of("0123456789."), value.size());
    const double number = parseNumber(value.substr(0, digits)).value_or(0);
    const std::string_view unit = trimmed(value.substr(digits));
    return isOneOf(unit, {"", "km/h", "kmh", "kph"}) ? number
           : unit == "mph"                           ? number * kMile
           : unit == "knots"                         ? number * kNauticalMile
           : value == "walk"                         ? 6
           : value == "none"                         ? kUnlimited
                                                     : 0;
}

}  // namespace

std::optional<double> speedIn(std::string_view tag) {
    const double speed = kilometresAnHourIn(trimmed(tag.substr(0, tag.find(';'))));
    return speed > 0 && speed < 1000 ? std::optional{tidied(speed * kKilometrePerHour)} : std::nullopt;
}

}  // namespace jostle::importing
