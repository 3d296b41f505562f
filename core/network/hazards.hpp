#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/network/network.hpp"

// What compiles and runs, but is unsafe or hardly what was meant.

namespace jostle {

/// Two roads whose vehicles would pass through each other.
struct RoadOverlap {
    std::uint32_t road;
    std::uint32_t other;
    Vec2 place;
};

/// One for each pair of roads, for vehicles of that width.
std::vector<RoadOverlap> overlappingRoads(const Network& network, double vehicle_width);

/// A way into the signal's junctions that no light rules, or kNoId.
ConnectionId unsignalledWay(const Network& network, const Signal& signal);

/// Two ways from different approaches that cross or merge, and both have a green that does not give way.
std::optional<std::pair<ConnectionId, ConnectionId>> conflictingGreens(const Network& network, const Signal& signal,
                                                                       const SignalStage& stage);

/// Whether the road is a whole one-way ring that is driven with its island on the kerb's side.
bool circlesWrongWay(const Network& network, const RoadDescription& road);

}  // namespace jostle
