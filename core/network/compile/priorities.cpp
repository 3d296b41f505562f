#include <algorithm>
#include <tuple>

#include "core/network/compile/layout.hpp"
#include "core/network/phases.hpp"

namespace jostle::layout {

void rankApproaches(const NetworkDescription& description, RoadNode& node, Network& network) {
    const auto is_under = [&](std::vector<Movement> JunctionDescription::* signs, ConnectionId id) {
        return std::ranges::any_of(node.stated, [&](std::uint32_t stated) {
            return matchesAny(network, description.junctions[stated].description->*signs, id);
        });
    };
    const auto has_stop_sign = [&](ConnectionId id) { return is_under(&JunctionDescription::stop_signs, id); };
    if (node.arms.size() > 2 && std::ranges::all_of(node.connections, has_stop_sign) && !node.connections.empty()) {
        node.rule = JunctionRule::AllWayStop;
    }
    const auto standing = [&](ConnectionId id) {
        const RoadLink& link = network.links[network.linkBefore(id)];
        const bool is_free = node.rule == JunctionRule::AllWayStop ||
                             !(has_stop_sign(id) || is_under(&JunctionDescription::give_way_signs, id));
        if (node.rule != JunctionRule::Priority) {
            return std::tuple{is_free, link.roundabout, 0, false, 0U, 0.0};
        }
        const RoadDescription& road = *description.roads[link.road].description;
        const auto through = std::ranges::find_if(link.out, [&](ConnectionId way) {
            return network.connections[way].turn == Turn::Straight ||
                   network.links[network.linkAfter(way)].road == link.road;
        });
        const auto lanes = static_cast<unsigned>(std::max(road.lanes_along, road.lanes_against));
        return std::tuple{is_free, link.roundabout, road.priority, through != link.out.end(), lanes, road.speed_limit};
    };
    std::vector<decltype(standing(0))> standings;
    std::ranges::transform(node.connections, std::back_inserter(standings), standing);
    std::ranges::sort(standings);
    for (const ConnectionId id : node.connections) {
        Connection& connection = network.connections[id];
        connection.rank = static_cast<int>(std::ranges::lower_bound(standings, standing(id)) - standings.begin());
        connection.must_stop = node.rule == JunctionRule::AllWayStop || has_stop_sign(id);
        connection.minor = connection.must_stop || standing(id) < standings.back();
    }
    // Where precedence is stated, a lane is minor only if all of its ways give way.
    for (const ConnectionId id : node.connections) {
        if (Connection& connection = network.connections[id]; connection.gives_way_to) {
            connection.minor &= std::ranges::none_of(network.lanes[connection.from].out, [&](ConnectionId way) {
                const auto& superiors = network.connections[way].gives_way_to;
                return superiors && superiors->empty() && !connection.must_stop;
            });
        }
    }
}

}  // namespace jostle::layout
