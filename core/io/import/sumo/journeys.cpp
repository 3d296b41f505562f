#include "core/io/import/sumo/journeys.hpp"

#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

/// Over all routes and trips. A short file could otherwise repeat a long route until memory runs out.
constexpr std::size_t kMostRoadsListed = 20'000'000;

/// A lane's id is its edge's, an underscore and its index.
std::string_view edgeOf(Element place) {
    const std::string_view lane = attributeOf(place, "lane");
    return lane.empty() ? attributeOf(place, "edge") : lane.substr(0, lane.rfind('_'));
}

/// Nothing for a word such as "random" or "max".
std::optional<double> numberOrWord(const XmlFile& file, Element element, const char* attribute) {
    const std::string_view text = attributeOf(element, attribute);
    const bool is_word =
        std::ranges::all_of(text, [](char letter) { return letter == '_' || (letter >= 'A' && letter <= 'z'); });
    return is_word ? std::nullopt : file.optionalNumber(element, attribute);
}

}  // namespace

void Journeys::addRoutes(const XmlFile& file, Element routes) {
    named_[file.text(routes, "id")] = routesIn(file, routes);
}

void Journeys::addStoppingPlace(Element place) {
    stopping_edges_[attributeOf(place, "id")] = edgeOf(place);
}

Distribution<SharedRoute> Journeys::routesIn(const XmlFile& file, Element routes) {
    Distribution<SharedRoute> found;
    const auto add_named = [&](std::string_view id, double weight) {
        const auto known = named_.find(id);
        if (known == named_.end()) {
            file.fail(routes, {"names the route \"%1\", which is not defined before it"_tr, excerpt(id)});
        }
        found.add(known->second.things().empty() ? nullptr : known->second.things().front(), weight);
    };
    if (routes.name() == std::string_view{"route"}) {
        found.add(routeAlong(file, routes, wordsOf(file.text(routes, "edges"))), 1);
        return found;
    }
    const std::vector<std::string_view> ids = wordsOf(attributeOf(routes, "routes"));
    const std::vector<std::string_view> weights = wordsOf(attributeOf(routes, "probabilities"));
    for (std::size_t index = 0; index < ids.size(); ++index) {
        add_named(ids[index], index < weights.size() ? file.numberIn(weights[index], routes, "probabilities") : 1);
    }
    for (const Element route : routes.children("route")) {
        const double weight = file.optionalNumber(route, "probability").value_or(1);
        if (route.attribute("refId")) {
            add_named(attributeOf(route, "refId"), weight);
        } else if (route.attribute("id")) {
            addRoutes(file, route);
            add_named(attributeOf(route, "id"), weight);
        } else {
            found.add(routeAlong(file, route, wordsOf(file.text(route, "edges"))), weight);
        }
    }
    return found;
}

SharedRoute Journeys::routeAlong(const XmlFile& file, Element element, const std::vector<std::string_view>& edges) {
    const std::size_t laps = 1 + (element.attribute("repeat") ? std::max(file.integer(element, "repeat"), 0) : 0);
    spend(file, element, laps * edges.size());
    std::vector<std::string> roads;
    for (std::size_t step = 0; step < laps * edges.size(); ++step) {
        const auto road = index_.roads.find(edges[step % edges.size()]);
        if (road == index_.roads.end()) {
            draft_.left_out.add("Routes over an edge that the network does not have"_tr, edges[step % edges.size()]);
            return nullptr;
        }
        if (const std::string& name = draft_.scene.roads[road->second].name; roads.empty() || roads.back() != name) {
            roads.push_back(name);
        }
    }
    for (const Element stop : element.children("stop")) {
        draft_.left_out.add("Stops along the way"_tr, attributeOf(stop.parent(), "id"));
    }
    return roads.empty() ? nullptr : std::make_shared<const std::vector<std::string>>(std::move(roads));
}

std::vector<std::string_view> Journeys::waypointsOf(Element trip) const {
    std::vector<std::string_view> edges = wordsOf(attributeOf(trip, "via"));
    for (Element stop = trip.child("stop"); stop && !trip.attribute("via"); stop = stop.next_sibling("stop")) {
        edges.push_back(edgeOf(stop));
        for (const char* kind : {"busStop", "trainStop", "containerStop", "parkingArea", "chargingStation"}) {
            const auto place =
                stop.attribute(kind) ? stopping_edges_.find(attributeOf(stop, kind)) : stopping_edges_.end();
            edges.back() = place == stopping_edges_.end() ? edges.back() : place->second;
        }
    }
    edges.insert(edges.begin(), attributeOf(trip, "from"));
    edges.push_back(attributeOf(trip, "to"));
    std::erase(edges, "");
    return edges;
}

Distribution<SharedRoute> Journeys::routesOf(const XmlFile& file, Element traveller) {
    const std::string_view id = attributeOf(traveller, "id");
    const Element own = traveller.child("route") ? traveller.child("route") : traveller.child("routeDistribution");
    Distribution<SharedRoute> routes;
    if (own) {
        routes = routesIn(file, own);
    } else if (traveller.attribute("route")) {
        const auto known = named_.find(attributeOf(traveller, "route"));
        if (known == named_.end()) {
            file.fail(traveller, {"names the route \"%1\", which is not defined before it"_tr,
                                  excerpt(attributeOf(traveller, "route"))});
        }
        routes = known->second;
    } else if (traveller.attribute("from") || traveller.child("stop")) {
        routes.add(routeAlong(file, traveller, waypointsOf(traveller)), 1);
        return routes;
    } else {
        draft_.left_out.add("Trips and flows between districts, junctions or coordinates"_tr, id);
    }
    for (const Element stop : traveller.children("stop")) {
        draft_.left_out.add("Stops along the way"_tr, attributeOf(stop.parent(), "id"));
    }
    return routes;
}

Journey Journeys::journeyOf(const XmlFile& file, Element traveller, const SharedRoute& route) {
    spend(file, traveller, route->size());
    Journey journey{*route, numberOrWord(file, traveller, "departPos"), numberOrWord(file, traveller, "arrivalPos")};
    journey.depart_speed = traveller.attribute("departSpeed") ? numberOrWord(file, traveller, "departSpeed") : 0;
    if (const std::optional<double> lane = numberOrWord(file, traveller, "departLane")) {
        journey.depart_lane = static_cast<int>(*lane);
    }
    for (const char* attribute : {"departPos", "arrivalPos"}) {
        if (attributeOf(traveller, attribute).starts_with("random")) {
            draft_.changed.add("Random places of departure or arrival that became the edge's start or end"_tr,
                               attributeOf(traveller, "id"));
        }
    }
    if (traveller.attribute("departEdge") || traveller.attribute("arrivalEdge")) {
        draft_.changed.add("Vehicles with a departEdge or arrivalEdge that drive their whole route"_tr,
                           attributeOf(traveller, "id"));
    }
    return journey;
}

void Journeys::spend(const XmlFile& file, Element element, std::size_t roads) {
    roads_listed_ += roads;
    if (roads_listed_ > kMostRoadsListed) {
        file.fail(element, {"takes the routes past the limit of %1 roads in all"_tr, kMostRoadsListed});
    }
}

}  // namespace jostle::importing
