#pragma once

#include <map>
#include <memory>

#include "core/io/import/sumo/network_index.hpp"
#include "core/io/import/sumo/values.hpp"
#include "core/network/router.hpp"

namespace jostle::importing {

/// The names of a route's roads. Null if the route cannot be had, which is then listed as left out when it is used.
using SharedRoute = std::shared_ptr<const std::vector<std::string>>;

/// Where SUMO's vehicles, trips and flows go.
class Journeys {
public:
    Journeys(const NetworkIndex& index, Draft& draft) : index_{index}, draft_{draft} {}

    /// A <route> or <routeDistribution> with an id.
    void addRoutes(const TrackedFile& file, Element routes);
    /// A <busStop> or its like, which trips that stop there must pass.
    void addStoppingPlace(Element place);

    /// Empty if it has no route in the scene, for a reason that is then listed.
    Distribution<SharedRoute> routesOf(const TrackedFile& file, Element traveller, VehicleClass kind);
    /// Where and how fast it starts and ends, on that route.
    Journey journeyOf(const TrackedFile& file, Element traveller, const SharedRoute& route);

private:
    Distribution<SharedRoute> routesIn(const TrackedFile& file, Element routes);
    SharedRoute routeAlong(const TrackedFile& file, Element element, const std::vector<std::string_view>& edges);
    std::vector<std::string_view> waypointsOf(const TrackedFile& file, Element trip) const;
    SharedRoute routeByJunctions(const TrackedFile& file, Element trip, VehicleClass kind);
    std::optional<double> numberOrWord(const TrackedFile& file, Element traveller, const char* attribute,
                                       std::initializer_list<std::string_view> as_by_default);
    void spend(const TrackedFile& file, Element element, std::size_t roads);

    const NetworkIndex& index_;
    Draft& draft_;
    std::unordered_map<std::string_view, Distribution<SharedRoute>> named_;
    std::unordered_map<std::string_view, std::string_view> stopping_edges_;
    std::size_t roads_listed_{0};

    // Made for the first trip that names a junction.
    std::optional<Network> network_;
    std::map<VehicleClass, Router> routers_;
};

}  // namespace jostle::importing
