#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/io/import/draft.hpp"

namespace jostle::importing {

/// The files of a SUMO simulation, and the seconds on its clock between which it runs.
struct Scenario {
    std::filesystem::path network;
    std::vector<std::filesystem::path> others;  ///< Additional files, then route files.
    std::optional<double> begin;                ///< Without it, the minute of the first departure.
    std::optional<double> end;
};

/// Reads a *.sumocfg.
Scenario configuredScenario(const std::filesystem::path& file, Draft& draft);

/// The network of the same name in a route file's folder, or the only one there. Throws an InputError if neither.
std::filesystem::path networkBeside(const std::filesystem::path& routes);

void addScenario(const Scenario& scenario, Draft& draft);

}  // namespace jostle::importing
