#pragma once

#include <set>

#include "core/io/import/osm/street_graph.hpp"
#include "core/network/network.hpp"

// What a map says about who may go where, and who goes first.

namespace jostle::importing {

/// Bans the turns that the map's relations forbid to cars at that minute.
void addRestrictions(const XmlFile& map, const StreetGraph& graph, int minute_of_week, Draft& draft);

/// A place where the map lets people cross.
struct MapCrossing {
    const MapNode* node{nullptr};
    std::size_t road{0};
    std::optional<CrossingControl> control;  ///< Without it, a signal at a light and else a zebra.
    const MapNode* light{nullptr};           ///< The signalled crossroads on whose arm it lies.
};

struct NodeControls {
    std::set<std::size_t> signalled;  ///< The junctions that have signals, by their places in the scene's list.
    std::vector<MapCrossing> crossings;
};

/// Applies the signs and barriers on the streets' nodes, and finds their signals and crossings.
NodeControls addNodeControls(const StreetGraph& graph, Draft& draft);

/// Nothing unless the node is a crossing at which vehicles stop for people.
std::optional<MapCrossing> crossingAt(const MapNode& node, std::size_t road, Draft& draft);

/// Adds those for which the roads have room, each with that many people an hour. `network` is the scene's.
void addCrossings(std::span<const MapCrossing> crossings, const Network& network, double rate, Draft& draft);

}  // namespace jostle::importing
