#include "core/io/import/sumo/journeys.hpp"

#include "core/scene/properties/spelling.hpp"
#include "core/scene/road_network.hpp"

namespace jostle::importing {
namespace {

/// Over all routes and trips. A short file could otherwise repeat a long route until memory runs out.
constexpr std::size_t kMostRoadsListed = 20'000'000;

/// A lane's id is its edge's, an underscore and its index.
std::string_view edgeOf(Element place) {
    const std::string_view lane = attributeOf(place, "lane");
    return lane.empty() ? attributeOf(place, "edge") : lane.substr(0, lane.rfind('_'));
}

}  // namespace

void Journeys::addRoutes(const TrackedFile& file, Element routes) {
    named_[file.text(routes, "id")] = routesIn(file, routes);
}

void Journeys::addStoppingPlace(Element place) {
    stopping_edges_[attributeOf(place, "id")] = edgeOf(place);
}

Distribution<SharedRoute> Journeys::routesIn(const TrackedFile& file, Element routes) {
    Distribution<SharedRoute> found;
    const auto add_named = [&](std::string_view id, double weight) {
        const auto known = named_.find(id);
        if (known == named_.end()) {
            file.fail(routes, {"names the route \"%1\", which is not defined before it"_tr, excerpt(id)});
        }
        if (known->second.things().empty()) {
            found.add(nullptr, weight);
        }
        found.addAll(known->second, weight);
    };
    file.use(routes);
    if (routes.name() == std::string_view{"route"}) {
        found.add(routeAlong(file, routes, wordsOf(file.text(routes, "edges"))), 1);
        return found;
    }
    const std::vector<std::string_view> ids = wordsOf(file.optionalText(routes, "routes"));
    const std::vector<std::string_view> weights = wordsOf(file.optionalText(routes, "probabilities"));
    for (std::size_t index = 0; index < ids.size(); ++index) {
        add_named(ids[index], index < weights.size() ? file.numberIn(weights[index], routes, "probabilities") : 1);
    }
    for (const Element route : routes.children("route")) {
        const double weight = file.optionalNumber(route, "probability").value_or(1);
        if (route.attribute("refId")) {
            add_named(file.text(route, "refId"), weight);
        } else if (route.attribute("id")) {
            addRoutes(file, route);
            add_named(attributeOf(route, "id"), weight);
        } else {
            found.add(routeAlong(file, route, wordsOf(file.text(route, "edges"))), weight);
        }
    }
    return found;
}

SharedRoute Journeys::routeAlong(const TrackedFile& file, Element element, const std::vector<std::string_view>& edges) {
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
    return roads.empty() ? nullptr : std::make_shared<const std::vector<std::string>>(std::move(roads));
}

std::vector<std::string_view> Journeys::waypointsOf(const TrackedFile& file, Element trip) const {
    std::vector<std::string_view> edges = wordsOf(file.optionalText(trip, "via"));
    for (Element stop = trip.child("stop"); stop && !trip.attribute("via"); stop = stop.next_sibling("stop")) {
        edges.push_back(edgeOf(stop));
        for (const char* kind : {"busStop", "trainStop", "containerStop", "parkingArea", "chargingStation"}) {
            const auto place =
                stop.attribute(kind) ? stopping_edges_.find(attributeOf(stop, kind)) : stopping_edges_.end();
            edges.back() = place == stopping_edges_.end() ? edges.back() : place->second;
        }
    }
    edges.insert(edges.begin(), file.optionalText(trip, "from"));
    edges.push_back(file.optionalText(trip, "to"));
    std::erase(edges, "");
    return edges;
}

SharedRoute Journeys::routeByJunctions(const TrackedFile& file, Element trip, VehicleClass kind) {
    if (!network_) {
        network_ = networkOf(draft_.scene);
    }
    const auto links_where = [this](auto test) {
        Router::Stop stop;
        for (LinkId link = 0; link < network_->links.size(); ++link) {
            if (test(draft_.scene.roads[network_->links[link].road])) {
                stop.push_back(link);
            }
        }
        return stop;
    };
    const auto at_junction = [&](std::string_view id, std::string Road::* end) {
        const auto found = index_.junctions.find(id);
        return links_where([&](const Road& road) {
            return found != index_.junctions.end() && road.*end == draft_.scene.junctions[found->second].name;
        });
    };
    std::vector<Router::Stop> stops;
    for (const std::string_view id : waypointsOf(file, trip)) {
        const auto found = index_.roads.find(id);
        stops.push_back(links_where([&](const Road& road) {
            return found != index_.roads.end() && &road == &draft_.scene.roads[found->second];
        }));
    }
    for (const std::string_view id : wordsOf(file.optionalText(trip, "viaJunctions"))) {
        stops.insert(stops.end() - (attributeOf(trip, "to").empty() ? 0 : 1), at_junction(id, &Road::to));
    }
    if (trip.attribute("fromJunction") && !trip.attribute("from")) {
        stops.insert(stops.begin(), at_junction(file.text(trip, "fromJunction"), &Road::from));
    }
    if (trip.attribute("toJunction") && !trip.attribute("to")) {
        stops.push_back(at_junction(file.text(trip, "toJunction"), &Road::to));
    }
    auto roads = mapped(routers_.try_emplace(kind, *network_, kind).first->second.through(stops),
                        [&](LinkId link) { return network_->road_names[network_->links[link].road]; });
    return roads.empty() ? nullptr : std::make_shared<const std::vector<std::string>>(std::move(roads));
}

Distribution<SharedRoute> Journeys::routesOf(const TrackedFile& file, Element traveller, VehicleClass kind) {
    const auto has_any = [traveller](std::initializer_list<const char*> attributes) {
        return std::ranges::any_of(attributes,
                                   [traveller](const char* name) { return !traveller.attribute(name).empty(); });
    };
    const std::string_view id = attributeOf(traveller, "id");
    const Element own = traveller.child("route") ? traveller.child("route") : traveller.child("routeDistribution");
    Distribution<SharedRoute> routes;
    if (own) {
        routes = routesIn(file, own);
    } else if (traveller.attribute("route")) {
        const auto known = named_.find(file.optionalText(traveller, "route"));
        if (known == named_.end()) {
            file.fail(traveller, {"names the route \"%1\", which is not defined before it"_tr,
                                  excerpt(attributeOf(traveller, "route"))});
        }
        routes = known->second;
    } else if ((has_any({"fromTaz", "fromXY", "fromLonLat"}) && !has_any({"from"})) ||
               (has_any({"toTaz", "toXY", "toLonLat"}) && !has_any({"to"}))) {
        draft_.left_out.add("Trips and flows between districts or coordinates"_tr, id);
    } else if (has_any({"fromJunction", "toJunction", "viaJunctions"})) {
        routes.add(routeByJunctions(file, traveller, kind), 1);
    } else {
        routes.add(routeAlong(file, traveller, waypointsOf(file, traveller)), 1);
    }
    return routes;
}

/// Nothing for a word such as "random" or "max". One that does not mean what the scene's default does is listed.
std::optional<double> Journeys::numberOrWord(const TrackedFile& file, Element traveller, const char* attribute,
                                             std::initializer_list<std::string_view> as_by_default) {
    const std::string_view text = file.optionalText(traveller, attribute);
    if (!std::ranges::all_of(text, [](char letter) { return letter >= 'A' && letter <= 'z'; })) {
        return file.number(traveller, attribute);
    }
    if (!text.empty() && std::ranges::count(as_by_default, text) == 0) {
        draft_.changed.add({R"(Values "%1" of "%2" that became the default)"_tr, excerpt(text), attribute},
                           attributeOf(traveller, "id"));
    }
    return std::nullopt;
}

Journey Journeys::journeyOf(const TrackedFile& file, Element traveller, const SharedRoute& route) {
    spend(file, traveller, route->size());
    Journey journey{*route, numberOrWord(file, traveller, "departPos", {"base"}),
                    numberOrWord(file, traveller, "arrivalPos", {"max"})};
    journey.depart_speed = traveller.attribute("departSpeed")
                               ? numberOrWord(file, traveller, "departSpeed", {"max", "desired", "speedLimit"})
                               : 0;
    if (const std::optional<double> lane = numberOrWord(file, traveller, "departLane", {"best", "free"})) {
        journey.depart_lane = static_cast<int>(*lane);
    }
    return journey;
}

void Journeys::spend(const TrackedFile& file, Element element, std::size_t roads) {
    roads_listed_ += roads;
    if (roads_listed_ > kMostRoadsListed) {
        file.fail(element, {"takes the routes past the limit of %1 roads in all"_tr, kMostRoadsListed});
    }
}

}  // namespace jostle::importing
