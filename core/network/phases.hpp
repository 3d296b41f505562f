#pragma once

#include <span>
#include <vector>

#include "core/network/network.hpp"

namespace jostle {

/// One way through a light's junctions, from link to link: a column of a phase table.
struct SignalMovement {
    Movement movement;  ///< Matches these connections and no others.
    Turn turn{Turn::Straight};
    double heading{0};  ///< Of the traffic as it reaches the stop line.
    std::vector<ConnectionId> connections;
};

/// Every way through the junctions, arm by arm and from left to right.
std::vector<SignalMovement> movementsOf(const Network& network, std::span<const RoadNodeId> nodes);

/// The table that a light without one runs.
std::vector<Phase> defaultPhases(const Network& network, std::span<const RoadNodeId> nodes, LightControl control);

bool matches(const Network& network, const Movement& movement, ConnectionId connection);
bool matchesAny(const Network& network, std::span<const Movement> movements, ConnectionId connection);
Aspect aspectIn(const Network& network, const Phase& phase, ConnectionId connection);

}  // namespace jostle
