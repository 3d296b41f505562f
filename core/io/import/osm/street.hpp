#pragma once

#include <optional>

#include "core/io/import/osm/tags.hpp"

namespace jostle::importing {

/// What a way's tags say of the road, which has no points or ends yet. Its lanes count from the right.
struct Street {
    RoadDescription road;
    double demand_share{1};  ///< Of the usual demand, at its open ends.
};

/// Nothing if cars cannot drive the way, which is then listed as left out.
std::optional<Street> streetOf(const Tags& way, Draft& draft);

/// By the access tags of a way or a barrier, whose keys end as given, such as in ":forward". Absent if it has none.
std::optional<bool> isOpenToCars(const Tags& tags, const std::string& ending = {});

}  // namespace jostle::importing
