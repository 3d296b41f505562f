#include <algorithm>
#include <unordered_set>

#include "core/io/import/osm/conditions.hpp"
#include "core/io/import/osm/controls.hpp"

namespace jostle::importing {
namespace {

/// The roads at the node that are members in that role. Empty if a way runs through it, which leaves the side open.
std::vector<std::size_t> roadsInRole(Element relation, std::string_view role, const MapNode& via,
                                     const StreetGraph& graph) {
    std::vector<std::size_t> found;
    for (const Element member : relation.children("member")) {
        if (attributeOf(member, "role") == role && attributeOf(member, "type") == "way") {
            const std::size_t before = found.size();
            std::ranges::copy_if(via.roads, std::back_inserter(found), [&](std::size_t road) {
                return graph.pieces[road].way == attributeOf(member, "ref");
            });
            if (found.size() > before + 1) {
                return {};
            }
        }
    }
    return found;
}

/// False if the relation does not lead from roads of the scene through a node to others.
bool addRestriction(Element relation, bool is_mandatory, const StreetGraph& graph, Scene& scene) {
    const Element member = relation.find_child_by_attribute("member", "role", "via");
    const auto via = graph.nodes.find(attributeOf(member, "ref"));
    if (via == graph.nodes.end() || attributeOf(member, "type") != "node") {
        return false;
    }
    const std::vector<std::size_t> origins = roadsInRole(relation, "from", via->second, graph);
    const std::vector<std::size_t> targets = roadsInRole(relation, "to", via->second, graph);
    if (origins.empty() || targets.empty()) {
        return false;
    }
    for (const std::size_t from : origins) {
        for (const std::size_t to : via->second.roads) {
            if (to != from && (std::ranges::count(targets, to) > 0) != is_mandatory) {
                scene.junctions[via->second.junction].banned.push_back({scene.roads[from].name, scene.roads[to].name});
            }
        }
    }
    return true;
}

/// By the keys that came before "restriction:conditional".
bool isInForce(const Tags& tags, int minute_of_week, Draft& draft) {
    const auto interval = [&](std::string_view first, std::string_view last) {
        return tags[first].empty() ? "" : std::string{tags[first]} + '-' + std::string{tags.firstOf({last, first})};
    };
    const std::string times = interval("day_on", "day_off") + ' ' + interval("hour_on", "hour_off");
    const std::optional<bool> holds = times == " " ? true : coversMinute(times, minute_of_week);
    if (!holds) {
        tags.reject("day_on");
        tags.reject("hour_on");
    } else if (times != " ") {
        draft.changed.add(
            {"Values of \"%1\" that change with the time, and now stay as they are at the start"_tr, "restriction"},
            tags.id());
    }
    return holds.value_or(true);
}

}  // namespace

void addRestrictions(const XmlFile& map, const StreetGraph& graph, int minute_of_week, Draft& draft) {
    std::unordered_set<std::string_view> seen;
    for (const Element relation : map.root().children("relation")) {
        const Tags tags{relation, minute_of_week};
        if (isDeleted(relation) || !relation.child("tag") || !seen.insert(tags.id()).second) {
            continue;
        }
        if (!tags["type"].starts_with("restriction")) {
            draft.left_out.add("Relations such as bus routes and boundaries"_tr, tags.id());
            continue;
        }
        const std::string_view kind =
            tags.firstOf({"restriction:motorcar", "restriction:motor_vehicle", "restriction:vehicle", "restriction"});
        const bool spares_cars = !isOneOf(tags["type"], {"restriction", "restriction:motorcar"}) ||
                                 std::ranges::any_of(wordsOf(tags["except"], "; ,"), [](std::string_view mode) {
                                     return isOneOf(mode, {"motorcar", "motor_vehicle", "vehicle"});
                                 });
        // Nobody turns on red here in any case.
        const bool is_ban = (kind.starts_with("no_") || kind.starts_with("only_")) && !kind.ends_with("_on_red");
        if (!is_ban || spares_cars || !isInForce(tags, minute_of_week, draft)) {
            draft.left_out.add("Turn restrictions that do not bind cars at the start"_tr, tags.id());
        } else if (!addRestriction(relation, kind.starts_with("only_"), graph, draft.scene)) {
            draft.left_out.add("Turn restrictions that span several junctions or leave the map"_tr, tags.id());
        } else if (!tags["except"].empty()) {
            draft.changed.add("Turn restrictions that spare other classes, and now bind all"_tr, tags.id());
        }
        tags.listUnused(draft);
    }
}

}  // namespace jostle::importing
