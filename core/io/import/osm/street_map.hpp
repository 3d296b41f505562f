#pragma once

#include <filesystem>

#include "core/io/import/draft.hpp"

namespace jostle::importing {

/// Adds an OpenStreetMap file's roads, junctions and lights, and a source at each open end that sends `demand`
/// vehicles an hour into each lane.
void addStreetMap(const std::filesystem::path& file, double demand, Draft& draft);

}  // namespace jostle::importing
