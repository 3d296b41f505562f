#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/network/network.hpp"

namespace jostle {

using Route = std::vector<LinkId>;

/// Finds the fastest ways for one class of vehicle. It keeps no reference to the network.
class Router {
public:
    /// A link that can follow another.
    struct Onward {
        LinkId link;
        double angle;
        Turn turn;
        double seconds;  ///< Through the junction and along the link.
    };

    /// The links of which a route must use one.
    using Stop = std::vector<LinkId>;
    /// For each link, the seconds that traffic adds to it. Without them, the roads are empty.
    using Delays = std::span<const double>;

    Router(const Network& network, VehicleClass kind);

    std::span<const Onward> onwardFrom(LinkId link) const { return onward_[link]; }
    /// Whether the class may use it, and can get from it to an open end.
    bool leadsOut(LinkId link) const { return to_exit_[link] != kNoId; }
    /// The next link on the fastest way to an open end: the link itself if it ends at one.
    LinkId towardsExit(LinkId link) const { return to_exit_[link]; }

    /// From a link of the first stop to one of the last, by way of the others. Empty if there is no way.
    Route through(std::span<const Stop> stops, Delays delays = {}) const;
    /// From the start of the first road to the end of the last. Empty if one is unknown, or there is no way.
    Route along(std::span<const std::string> roads, Delays delays = {}) const;

private:
    struct Partial {
        double seconds;
        Route route;
    };

    /// A road's links in each direction, in the order in which they are driven.
    using RoadLinks = std::array<std::vector<LinkId>, 2>;

    void findExits(const Network& network);
    std::vector<Partial> extended(const std::vector<Partial>& partials, const Stop& stop, Delays delays) const;

    std::vector<bool> usable_;
    std::vector<std::vector<Onward>> onward_;
    std::vector<LinkId> to_exit_;
    std::unordered_map<std::string, RoadLinks> roads_;
};

}  // namespace jostle
