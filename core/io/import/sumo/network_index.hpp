#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/io/import/draft.hpp"
#include "core/io/import/sumo/vehicle_types.hpp"

namespace jostle::importing {

/// A connection that a light rules.
struct SignalLink {
    Movement movement;
    std::size_t index{0};     ///< Of its letter in each phase's state.
    std::size_t junction{0};  ///< Its place in the scene's list.
};

/// How a SUMO network's ids map onto the scene. The keys point into the network's TrackedFile.
struct NetworkIndex {
    std::unordered_map<std::string_view, std::size_t> roads;  ///< Places in the scene's list, by the edge's id.
    std::unordered_map<std::string_view, std::size_t> junctions;
    std::unordered_map<std::string_view, std::vector<SignalLink>> signal_links;  ///< By the light's id.
};

/// Adds a one-way road for each edge and a junction for each of SUMO's, with the map's middle at the origin.
NetworkIndex addEdges(const TrackedFile& network, const ClassPermissions& classes, Draft& draft);
/// States each junction's connections, and which of them give way to which.
void addConnections(const TrackedFile& network, const ClassPermissions& classes, NetworkIndex& index, Draft& draft);

}  // namespace jostle::importing
