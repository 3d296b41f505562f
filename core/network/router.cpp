#include "core/network/router.hpp"

#include <algorithm>
#include <queue>

namespace jostle {
namespace {

// In seconds.
constexpr double kGivingWay = 1.5;
constexpr double kTurningBack = 10;
/// Once one link of a stop is reached, the others are looked for this much longer: they may lead on better.
constexpr double kPatience = 120;

/// The earliest first.
using Frontier = std::priority_queue<std::pair<double, LinkId>, std::vector<std::pair<double, LinkId>>, std::greater<>>;

}  // namespace

Router::Router(const Network& network, VehicleClass kind)
    : usable_(network.links.size()), onward_(network.links.size()), to_exit_(network.links.size(), kNoId) {
    for (const Lane& lane : network.lanes) {
        usable_[lane.link] = usable_[lane.link] || lane.permissions.allows(kind);
    }
    for (ConnectionId id = 0; id < network.connections.size(); ++id) {
        const Connection& connection = network.connections[id];
        const Lane& lane = network.lanes[connection.to];
        std::vector<Onward>& onward = onward_[network.linkBefore(id)];
        if (connection.permissions.allows(kind) && std::ranges::count(onward, lane.link, &Onward::link) == 0) {
            const double seconds = (connection.line.length() + lane.line.length()) / lane.speed_limit +
                                   (connection.minor ? kGivingWay : 0) +
                                   (connection.turn == Turn::Back ? kTurningBack : 0);
            onward.push_back({lane.link, connection.angle, connection.turn, seconds});
        }
    }
    for (const std::string& name : network.road_names) {
        roads_.try_emplace(name);
    }
    for (LinkId id = 0; id < network.links.size(); ++id) {
        const RoadLink& link = network.links[id];
        const bool forwards = link.direction == Direction::Along;
        std::vector<LinkId>& links = roads_[network.road_names[link.road]][forwards ? 0 : 1];
        links.insert(forwards ? links.end() : links.begin(), id);
    }
    findExits(network);
}

void Router::findExits(const Network& network) {
    std::vector<std::vector<std::pair<LinkId, double>>> backward(onward_.size());
    std::vector<double> seconds(onward_.size(), std::numeric_limits<double>::infinity());
    Frontier frontier;
    for (LinkId link = 0; link < onward_.size(); ++link) {
        for (const Onward& onward : onward_[link]) {
            backward[onward.link].emplace_back(link, onward.seconds);
        }
        if (usable_[link] && network.links[link].out.empty()) {
            to_exit_[link] = link;
            frontier.emplace(seconds[link] = 0, link);
        }
    }
    while (!frontier.empty()) {
        const auto [so_far, link] = frontier.top();
        frontier.pop();
        for (const auto& [before, step] : backward[link]) {
            if (so_far + step < seconds[before]) {
                to_exit_[before] = link;
                frontier.emplace(seconds[before] = so_far + step, before);
            }
        }
    }
}

std::vector<Router::Partial> Router::extended(const std::vector<Partial>& partials, const Stop& stop,
                                              Delays delays) const {
    struct Visit {
        double seconds;
        LinkId before;
    };
    std::unordered_map<LinkId, Visit> visits;
    Frontier frontier;
    const auto reach = [&](LinkId link, Visit visit) {
        if (const auto [known, fresh] = visits.try_emplace(link, visit);
            fresh || visit.seconds < known->second.seconds) {
            known->second = visit;
            frontier.emplace(visit.seconds, link);
        }
    };
    for (const Partial& partial : partials) {
        reach(partial.route.back(), {partial.seconds, kNoId});
    }
    std::vector<Partial> found;
    while (!frontier.empty() && found.size() < stop.size() &&
           (found.empty() || frontier.top().first < found.front().seconds + kPatience)) {
        const auto [seconds, link] = frontier.top();
        frontier.pop();
        if (seconds > visits[link].seconds) {
            continue;
        }
        if (std::ranges::count(stop, link) > 0) {
            Route rest;
            LinkId start = link;
            for (; visits[start].before != kNoId; start = visits[start].before) {
                rest.push_back(start);
            }
            Route route = std::ranges::find(partials, start, [](const Partial& p) { return p.route.back(); })->route;
            route.insert(route.end(), rest.rbegin(), rest.rend());
            found.push_back({seconds, std::move(route)});
        }
        for (const Onward& onward : onward_[link]) {
            reach(onward.link, {seconds + onward.seconds + (delays.empty() ? 0 : delays[onward.link]), link});
        }
    }
    return found;
}

Route Router::through(std::span<const Stop> stops, Delays delays) const {
    std::vector<Partial> partials;
    for (const LinkId link : stops.empty() ? Stop{} : stops.front()) {
        if (usable_[link]) {
            partials.push_back({0, {link}});
        }
    }
    for (std::size_t index = 1; index < stops.size() && !partials.empty(); ++index) {
        partials = extended(partials, stops[index], delays);
    }
    return partials.empty() ? Route{} : partials.front().route;
}

Route Router::along(std::span<const std::string> roads, Delays delays) const {
    std::vector<const RoadLinks*> wanted;
    for (const std::string& name : roads) {
        const auto road = roads_.find(name);
        if (road == roads_.end()) {
            return {};
        }
        // A road that lies wholly inside a junction has no links, and is passed in passing that.
        if (!road->second[0].empty() || !road->second[1].empty()) {
            wanted.push_back(&road->second);
        }
    }
    if (wanted.empty()) {
        return {};
    }
    if (std::ranges::count(wanted, wanted.front()) == std::ssize(wanted)) {
        const std::vector<LinkId>& links = (*wanted.front())[wanted.front()->front().empty() ? 1 : 0];
        return through(std::array{Stop{links.front()}, Stop{links.back()}});
    }
    std::vector<Stop> stops(wanted.size());
    for (std::size_t index = 0; index < stops.size(); ++index) {
        for (const std::vector<LinkId>& links : *wanted[index]) {
            const bool at_an_end = !links.empty() && (index == 0 || index + 1 == stops.size());
            const auto used = at_an_end ? std::span{index == 0 ? &links.front() : &links.back(), 1} : std::span{links};
            stops[index].insert(stops[index].end(), used.begin(), used.end());
        }
    }
    return through(stops, delays);
}

}  // namespace jostle
