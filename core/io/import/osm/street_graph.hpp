#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/io/import/osm/street.hpp"

namespace jostle::importing {

/// A node of the map that lies on a street.
struct MapNode {
    Element element;  ///< That which states its place.
    Tags tags;
    bool is_barrier{false};  ///< That cars cannot pass.
    Vec2 position{Vec2::Zero()};
    int visits{0};                   ///< By the streets that pass it or end at it.
    std::vector<std::size_t> roads;  ///< Those that end here, by their places in the scene's list.
    std::size_t junction{0};         ///< Its place in the scene's list, if any road ends here.

    bool isCrossroads() const { return roads.size() >= 3; }
};

/// The part of a way between two junctions.
struct StreetPiece {
    std::string_view way;
    std::vector<MapNode*> nodes;
    double demand_share{1};
};

/// How a scene's roads and junctions came from the map.
struct StreetGraph {
    std::unordered_map<std::string_view, MapNode> nodes;  ///< By id.
    std::vector<StreetPiece> pieces;                      ///< One for each road, in the scene's order.
};

/// Adds a road for each piece of a drivable way, and a junction at each end of one. The map's middle is the origin.
/// It also sets the side that traffic keeps to.
StreetGraph addStreets(const XmlFile& map, const ImportOptions& options, Draft& draft);

/// Editors keep what was deleted in their files, with a mark.
bool isDeleted(Element element);

}  // namespace jostle::importing
