#pragma once

#include <memory>

#include "core/io/import/sumo/network_index.hpp"
#include "core/io/import/sumo/values.hpp"

namespace jostle::importing {

/// The names of a route's roads. Null if the route cannot be had, which is then listed as left out when it is used.
using SharedRoute = std::shared_ptr<const std::vector<std::string>>;

/// Where SUMO's vehicles, trips and flows go.
class Journeys {
public:
    Journeys(const NetworkIndex& index, Draft& draft) : index_{index}, draft_{draft} {}

    /// A <route> or <routeDistribution> with an id.
    void addRoutes(const XmlFile& file, Element routes);
    /// A <busStop> or its like, which trips that stop there must pass.
    void addStoppingPlace(Element place);

    /// Empty if it has no route in the scene, for a reason that is then listed.
    Distribution<SharedRoute> routesOf(const XmlFile& file, Element traveller);
    /// Where and how fast it starts and ends, on that route.
    Journey journeyOf(const XmlFile& file, Element traveller, const SharedRoute& route);

private:
    Distribution<SharedRoute> routesIn(const XmlFile& file, Element routes);
    SharedRoute routeAlong(const XmlFile& file, Element element, const std::vector<std::string_view>& edges);
    std::vector<std::string_view> waypointsOf(Element trip) const;
    void spend(const XmlFile& file, Element element, std::size_t roads);

    const NetworkIndex& index_;
    Draft& draft_;
    std::unordered_map<std::string_view, Distribution<SharedRoute>> named_;
    std::unordered_map<std::string_view, std::string_view> stopping_edges_;
    std::size_t roads_listed_{0};
};

}  // namespace jostle::importing
