#include <algorithm>
#include <map>

#include "core/geometry/polyline.hpp"
#include "core/io/import/sumo/network_index.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

/// SUMO's own limit.
constexpr std::size_t kMostConnections = 256;

using ConnectionsByLane = std::map<std::string, std::vector<Element>, std::less<>>;

/// Those from one edge to another, by the id of the lane that they leave. The ways inside junctions, and those onto
/// walking areas, have no place in a junction's requests.
ConnectionsByLane connectionsByLane(const TrackedFile& file, const NetworkIndex& index) {
    ConnectionsByLane connections;
    for (const Element connection : file.root().children("connection")) {
        const std::string_view from = file.text(connection, "from");
        const std::string_view to = file.text(connection, "to");
        if (from.starts_with(':') || to.starts_with(':')) {
            file.dismiss(connection);
            continue;
        }
        for (const std::string_view edge : {from, to}) {
            if (!index.roads.contains(edge)) {
                file.fail(connection, {"names the edge \"%1\", which the network does not have"_tr, excerpt(edge)});
            }
        }
        connections[std::string{from} + '_' + std::to_string(file.integer(connection, "fromLane"))].push_back(
            connection);
    }
    return connections;
}

Movement movementOf(const TrackedFile& file, Element connection, const NetworkIndex& index, const Scene& scene) {
    const auto lane_of = [&](const Road& road, const char* attribute) {
        const int lane = file.integer(connection, attribute);
        if (lane < 0 || lane >= road.lanes_along) {
            file.fail(connection, {"names lane %1 of \"%2\", which has no such lane"_tr, lane, excerpt(road.name)});
        }
        return lane;
    };
    const Road& from = scene.roads[index.roads.at(attributeOf(connection, "from"))];
    const Road& to = scene.roads[index.roads.at(attributeOf(connection, "to"))];
    return {.from = from.name, .to = to.name, .from_lane = lane_of(from, "fromLane"), .to_lane = lane_of(to, "toLane")};
}

/// Where junctions crowd each other, netconvert may start an edge before the one that leads into it has ended. The way
/// between them would run backwards, so the longer is cut back.
void endBeforeNextStarts(Road& from, Road& to) {
    constexpr double kLeastLength = 0.1;
    const Polyline before{from.points};
    const Polyline after{to.points};
    const Vec2 ahead = before.directionAt(before.length());
    const double overlap = (from.points.back() - to.points.front()).dot(ahead);
    if (overlap > kLeastLength && ahead.dot(after.directionAt(0)) > std::cos(kPi / 4)) {
        const double cut = std::min(overlap + kLeastLength, std::max(before.length(), after.length()) - kLeastLength);
        if (cut > 0 && before.length() > after.length()) {
            from.points = before.between(0, before.length() - cut).points();
        } else if (cut > 0) {
            to.points = after.between(cut, after.length()).points();
        }
        from.points.back() = tidied(from.points.back());
        to.points.front() = tidied(to.points.front());
    }
}

/// A response has one digit for each connection, with the first at the right. Digits past ours are for crossings.
void readRequests(const TrackedFile& file, Element element, Junction& junction) {
    std::vector<ConnectionDescription>& connections = *junction.connections;
    for (const Element request : element.children("request")) {
        // Under the other rules the order of arrival decides, and the requests only list the conflicts.
        if (junction.rule != JunctionRule::Priority && junction.rule != JunctionRule::RightBeforeLeft) {
            file.dismiss(request);
            continue;
        }
        const int index = file.integer(request, "index");
        const std::string_view response = file.text(request, "response");
        if (index < 0 || index >= std::ssize(connections)) {
            continue;
        }
        std::vector<int>& superiors = connections[index].gives_way_to.emplace();
        for (std::size_t other = 0; other < std::min(response.size(), connections.size()); ++other) {
            if (response[response.size() - 1 - other] == '1') {
                superiors.push_back(static_cast<int>(other));
            }
        }
    }
}

}  // namespace

void addConnections(const TrackedFile& network, const ClassPermissions& classes, NetworkIndex& index, Draft& draft) {
    ConnectionsByLane waiting = connectionsByLane(network, index);
    for (const Element element : network.root().children("junction")) {
        if (attributeOf(element, "type") == "internal") {
            continue;
        }
        const std::size_t place = index.junctions.at(attributeOf(element, "id"));
        Junction& junction = draft.scene.junctions[place];
        // Requests count connections lane by lane, in the order of incLanes.
        for (const std::string_view lane : wordsOf(network.optionalText(element, "incLanes"))) {
            const auto leaving = waiting.extract(std::string{lane});
            for (const Element connection : leaving ? leaving.mapped() : std::vector<Element>{}) {
                const Movement movement = movementOf(network, connection, index, draft.scene);
                endBeforeNextStarts(draft.scene.roads[index.roads.at(attributeOf(connection, "from"))],
                                    draft.scene.roads[index.roads.at(attributeOf(connection, "to"))]);
                junction.connections->push_back(
                    {movement, {}, classes.ofConnection(network, connection, draft.changed)});
                if (network.optionalText(connection, "state") == "s") {
                    junction.stop_signs.push_back(movement);
                }
                const std::string_view light = network.optionalText(connection, "tl");
                if (const int letter = light.empty() ? -1 : network.integer(connection, "linkIndex"); letter >= 0) {
                    index.signal_links[light].push_back({movement, static_cast<std::size_t>(letter), place});
                }
            }
        }
        if (junction.connections->size() > kMostConnections) {
            network.fail(element, {"has more than the limit of %1 connections"_tr, kMostConnections});
        }
        readRequests(network, element, junction);
    }
    for (const auto& [lane, connections] : waiting) {
        draft.left_out.add("Connections from lanes that no junction lists"_tr, lane);
        std::ranges::for_each(connections, [&](Element connection) { network.dismiss(connection); });
    }
}

}  // namespace jostle::importing
