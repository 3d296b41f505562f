#include <algorithm>

#include "core/network/compile/layout.hpp"

namespace jostle::layout {
namespace {

/// m. On a shorter link there is no time to change lanes, so a turn may end in any of them.
constexpr double kShortLink = 40;

std::vector<LaneId> lanesFor(const Network& network, LinkId link, VehicleClass kind) {
    std::vector<LaneId> lanes;
    for (const Lane& lane : network.lanesOf(link)) {
        if (lane.permissions.allows(kind)) {
            lanes.push_back(network.links[link].first_lane + lane.index);
        }
    }
    return lanes;
}

/// Pairs lanes off from one side. Those left over on either list share the last of the other.
void pairOff(std::vector<LaneId> from, std::vector<LaneId> to, bool from_offside, bool fan_out,
             std::vector<LanePair>& pairs) {
    if (from_offside) {
        std::ranges::reverse(from);
        std::ranges::reverse(to);
    }
    for (std::size_t index = 0; index < std::max(from.size(), fan_out ? to.size() : 0); ++index) {
        pairs.push_back({from[std::min(index, from.size() - 1)], to[std::min(index, to.size() - 1)]});
    }
}

/// The first and the number of the lanes that a way takes, out of `count`. The ways are sorted from the kerb outwards.
std::pair<std::size_t, std::size_t> shareOf(std::span<const Way> ways, std::size_t index, std::size_t count,
                                            std::size_t lanes_beyond) {
    const auto straight = static_cast<std::size_t>(std::ranges::find(ways, Turn::Straight, &Way::turn) - ways.begin());
    if (straight == ways.size()) {
        const std::size_t first = index * count / ways.size();
        return {first, ((index + 1) * count + ways.size() - 1) / ways.size() - first};
    }
    if (index != straight) {
        return {index < straight ? 0 : count - 1, 1};
    }
    // Lanes that the road beyond lacks are kept for turning: first one on the offside, then one at the kerb.
    std::size_t spare = count - std::min(count, lanes_beyond);
    const std::size_t offside = spare > 0 && straight + 1 < ways.size() ? 1 : 0;
    spare -= offside;
    const std::size_t kerbside = spare > 0 && straight > 0 ? 1 : 0;
    return {kerbside, count - offside - kerbside};
}

/// The lanes that their arrows send that way. Absent if the arrows leave the choice open: they may be meant for a
/// junction farther on, as they are if one points where no way leads.
std::optional<std::vector<LaneId>> markedFor(const Network& network, std::span<const LaneId> lanes,
                                             std::span<const Way> ways, Turn turn) {
    const auto is_possible = [ways](Turn arrow) { return std::ranges::count(ways, arrow, &Way::turn) > 0; };
    std::vector<LaneId> marked;
    std::size_t unmarked = 0;
    for (const LaneId lane : lanes) {
        const std::vector<Turn>& arrows = network.lanes[lane].arrows;
        const bool is_marked = std::ranges::any_of(arrows, is_possible);
        unmarked += is_marked ? 0 : 1;
        if (is_marked ? std::ranges::count(arrows, turn) > 0 : turn == Turn::Straight || !is_possible(Turn::Straight)) {
            marked.push_back(lane);
        }
    }
    return unmarked == lanes.size() || (marked.empty() && unmarked > 0) ? std::nullopt : std::optional{marked};
}

void shareAmongCars(const Network& network, std::vector<Way> ways, std::vector<LanePair>& pairs) {
    const std::vector<LaneId> from = lanesFor(network, ways.front().in, VehicleClass::Car);
    std::erase_if(ways, [&](const Way& way) { return lanesFor(network, way.out, VehicleClass::Car).empty(); });
    for (std::size_t index = 0; !from.empty() && index < ways.size(); ++index) {
        const Way& way = ways[index];
        const std::vector<LaneId> to = lanesFor(network, way.out, VehicleClass::Car);
        // A ring has no room to change lanes in, so each of its lanes leads both on and out.
        const auto [first, count] = network.links[way.in].roundabout ? std::pair{std::size_t{0}, from.size()}
                                                                     : shareOf(ways, index, from.size(), to.size());
        const auto share = std::span{from}.subspan(first, count);
        const std::vector<LaneId> taken =
            markedFor(network, from, ways, way.turn).value_or(std::vector<LaneId>{share.begin(), share.end()});
        const bool fan_out = way.turn == Turn::Straight || network.lanes[to.front()].line.length() < kShortLink;
        if (!taken.empty()) {
            pairOff(taken, to, network.crossesOncoming(way.turn), fan_out, pairs);
        }
    }
}

/// Gives a class its own connection where the cars' do not serve it, or where it has a lane of its own.
void shareAmong(VehicleClass kind, const Network& network, const Way& way, std::vector<LanePair>& pairs) {
    const std::vector<LaneId> from = lanesFor(network, way.in, kind);
    const std::vector<LaneId> to = lanesFor(network, way.out, kind);
    if (from.empty() || to.empty()) {
        return;
    }
    const LanePair own =
        network.crossesOncoming(way.turn) ? LanePair{from.back(), to.back()} : LanePair{from.front(), to.front()};
    const bool reserved = !network.lanes[own.from].permissions.allows(VehicleClass::Car) ||
                          !network.lanes[own.to].permissions.allows(VehicleClass::Car);
    const bool served = std::ranges::any_of(pairs, [&](LanePair pair) {
        return std::ranges::count(from, pair.from) > 0 && std::ranges::count(to, pair.to) > 0;
    });
    if (reserved || (!served && network.lanes[own.from].arrows.empty())) {
        pairs.push_back(own);
    }
}

}  // namespace

std::vector<LanePair> shareLanes(const Network& network, std::vector<Way> ways) {
    std::vector<LanePair> pairs;
    if (ways.empty()) {
        return pairs;
    }
    std::ranges::stable_sort(ways, {}, [&](const Way& way) { return network.offside() * way.angle; });
    shareAmongCars(network, ways, pairs);
    for (const Way& way : ways) {
        for (int kind = 1; kind <= static_cast<int>(kLastVehicleClass); ++kind) {
            if (static_cast<VehicleClass>(kind) != VehicleClass::Pedestrian) {
                shareAmong(static_cast<VehicleClass>(kind), network, way, pairs);
            }
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

}  // namespace jostle::layout
