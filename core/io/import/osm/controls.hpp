#pragma once

#include <set>

#include "core/io/import/osm/street_graph.hpp"

// What a map says about who may go where, and who goes first.

namespace jostle::importing {

/// Bans the turns that the map's relations forbid to cars at that minute.
void addRestrictions(const XmlFile& map, const StreetGraph& graph, int minute_of_week, Draft& draft);

/// Applies the signs and barriers on the streets' nodes. Returns the places in the scene's list of the junctions that
/// have signals.
std::set<std::size_t> addNodeControls(const StreetGraph& graph, Draft& draft);

}  // namespace jostle::importing
