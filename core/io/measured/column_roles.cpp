#include "core/io/measured/column_roles.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/series/property_series.hpp"
#include "core/scene/properties/spelling.hpp"
#include "core/scene/properties/type.hpp"
#include "core/scene/units.hpp"

namespace jostle {
namespace {

/// As the scene spells it, if only its letter case is off.
std::string itemLike(std::string_view word, const Scene& scene) {
    std::vector<std::string> alike;
    forEachItem(scene, [&](const Item& item) {
        if (sameKey(item.name, word)) {
            alike.push_back(item.name);
        }
    });
    return alike.size() == 1 ? alike.front() : sameKey(word, "floor") ? "floor" : std::string{word};
}

std::string respelled(std::string_view name, const Scene& scene) {
    const std::size_t open = std::min(name.find('('), name.size());
    const auto quantities = allQuantities();
    const auto known = std::ranges::find_if(
        quantities, [&](const QuantityInfo& info) { return sameKey(info.key, trimmed(name.substr(0, open))); });
    const std::string key{known == quantities.end() ? name.substr(0, open) : known->key};
    if (open == name.size() || !name.ends_with(')')) {
        return key + std::string{name.substr(open)};
    }
    const std::string_view inside = name.substr(open + 1, name.size() - open - 2);
    const std::size_t comma = inside.find(',');
    if (comma == std::string_view::npos || subjectNamed(inside, scene)) {
        return key + '(' + itemLike(trimmed(inside), scene) + ')';
    }
    return key + '(' + itemLike(trimmed(inside.substr(0, comma)), scene) + ',' +
           itemLike(trimmed(inside.substr(comma + 1)), scene) + ')';
}

ColumnRole roleOrNone(std::string_view name, const Scene& scene) {
    try {
        return roleNamed(name, scene);
    } catch (const InputError&) {
        return {};
    }
}

struct HeadingParts {
    std::string_view name;
    std::string_view unit;
};

/// "z(ball) [cm]", "Time (s)", "t / ms" or "height in cm".
HeadingParts partsOf(std::string_view heading, const Scene& scene) {
    if (roleOrNone(heading, scene).kind != ColumnRole::Kind::Unused) {
        return {heading};
    }
    if (const std::size_t open = heading.rfind(heading.ends_with(']') ? '[' : '(');
        open != std::string_view::npos && open > 0 && (heading.ends_with(']') || heading.ends_with(')'))) {
        const std::string_view unit = trimmed(heading.substr(open + 1, heading.size() - open - 2));
        if (heading.ends_with(']') || heading[open - 1] == ' ' || unitNamed(unit)) {
            return {trimmed(heading.substr(0, open)), unit};
        }
    }
    for (const std::string_view mark : {" in ", "/", "_"}) {
        for (std::size_t at = heading.find(mark); at != std::string_view::npos; at = heading.find(mark, at + 1)) {
            if (const std::string_view unit = trimmed(heading.substr(at + mark.size())); unitNamed(unit)) {
                return {trimmed(heading.substr(0, at)), unit};
            }
        }
    }
    return {heading};
}

/// What takes the column's numbers to that unit.
double factorOf(const DataColumn& column, std::string_view wanted, const DataFile& file, const Scene& scene) {
    if (column.fault) {
        throw InputError{*column.fault};
    }
    const std::string_view given = partsOf(column.heading, scene).unit;
    if (given.empty() || given == wanted) {
        return 1;
    }
    std::optional<Unit> unit = unitNamed(given);
    // A header may be in capitals, but there "MN" could be a millinewton or a meganewton.
    unit = !unit && sameKey(given, wanted) ? Unit{wanted} : unit;
    if (!unit || unit->base != wanted) {
        throw InputError{{R"(%1: the column "%2" is in "%3", which Jostle cannot turn into %4.)"_tr, file.origin,
                          excerpt(column.heading), excerpt(given), wanted}};
    }
    return unit->size;
}

std::string listOfHeadings(const DataFile& file) {
    std::string headings;
    for (const DataColumn& column : file.columns) {
        headings += (headings.empty() ? "\"" : ", \"") + excerpt(column.heading) + '"';
    }
    return headings;
}

std::vector<Vec2> measuredPoints(const DataColumn& times, const DataColumn& column, const Vec2& factors,
                                 const DataFile& file) {
    std::vector<Vec2> points;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        const Vec2 point = factors.cwiseProduct(Vec2{times.values[row], column.values[row]});
        if (std::isnan(point.y())) {
            continue;
        }
        if (!(point.x() >= 0)) {
            throw InputError{{R"(%1: the value %2 of "%3" has no time from 0 on, where a run starts.)"_tr, file.origin,
                              column.values[row], excerpt(column.heading)}};
        }
        if (point.cwiseAbs().maxCoeff() > kLargestMagnitude || points.size() == kLongestList) {
            throw InputError{{R"(%1: "%2" has more than %3 rows, or a time or value beyond %4.)"_tr, file.origin,
                              excerpt(column.heading), kLongestList, kLargestMagnitude}};
        }
        points.push_back(point);
    }
    std::ranges::stable_sort(points, {}, [](const Vec2& point) { return point.x(); });
    return points;
}

}  // namespace

ColumnRole roleNamed(std::string_view name, const Scene& scene) {
    name = trimmed(name);
    if (name.empty()) {
        return {};
    }
    if (sameKey(name, "time") || sameKey(name, "t") || sameKey(name, "Zeit")) {
        return {ColumnRole::Kind::Time};
    }
    return {ColumnRole::Kind::Series, seriesNamed(respelled(name, scene), scene)};
}

std::vector<ColumnRole> rolesOf(const DataFile& file, const Scene& scene) {
    return mapped(file.columns,
                  [&](const DataColumn& column) { return roleOrNone(partsOf(column.heading, scene).name, scene); });
}

std::vector<Measurement> measurementsOf(const DataFile& file, std::span<const ColumnRole> roles, const Scene& scene) {
    if (const auto count = std::ranges::count(roles, ColumnRole::Kind::Time, &ColumnRole::kind); count != 1) {
        throw InputError{{"%1 needs one column of times, but has %2. Its columns of numbers are %3."_tr, file.origin,
                          count, listOfHeadings(file)}};
    }
    const DataColumn& times =
        file.columns[std::ranges::find(roles, ColumnRole::Kind::Time, &ColumnRole::kind) - roles.begin()];
    std::vector<Measurement> measurements;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (const SeriesSetup& series = roles[index].series; roles[index].kind == ColumnRole::Kind::Series) {
            const DataColumn& column = file.columns[index];
            const Vec2 factors{factorOf(times, "s", file, scene),
                               factorOf(column, unitOf(*probeFor(series, scene), scene), file, scene)};
            measurements.push_back({series, measuredPoints(times, column, factors, file)});
        }
    }
    if (measurements.empty()) {
        throw InputError{
            {"%1 has no column that names a series of the scene, as z(ball) would. Its columns of numbers are %2."_tr,
             file.origin, listOfHeadings(file)}};
    }
    return measurements;
}

}  // namespace jostle
