#pragma once

#include <filesystem>

#include "core/io/import/draft.hpp"

namespace jostle::importing {

/// Adds an OpenStreetMap file's roads, junctions and lights, and a source at each open end that is no barrier.
void addStreetMap(const std::filesystem::path& file, const ImportOptions& options, Draft& draft);

}  // namespace jostle::importing
