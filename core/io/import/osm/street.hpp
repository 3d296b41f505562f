#pragma once

#include <optional>
#include <string_view>

#include "core/io/import/draft.hpp"
#include "core/io/import/xml_file.hpp"

namespace jostle::importing {

/// Empty if the node, way or relation has no such tag.
std::string_view tagOf(Element element, const char* key);

/// What a way's tags say of the road, which has no points or ends yet.
struct Street {
    RoadDescription road;
    double demand_share{1};  ///< Of the usual demand, at its open ends.
};

/// Nothing if cars cannot drive the way, which is then listed as left out.
std::optional<Street> streetOf(Element way, Draft& draft);

}  // namespace jostle::importing
