#pragma once

#include <algorithm>
#include <stdexcept>

#include "core/io/import/import.hpp"
#include "core/traffic/traffic_state.hpp"

namespace jostle::test {

std::filesystem::path fixture(std::string_view name);

/// Of a file of that name with those bytes.
ImportedScene importOf(std::string_view name, std::string_view bytes, const ImportOptions& options = {});
std::string refusalToImport(std::string_view name, std::string_view bytes, const ImportOptions& options = {});

/// Runs the scene in steps of 0.1 s, and gives each trip as it stands at the end.
std::vector<Trip> tripsAfter(Scene scene, double seconds);

template <class Kind>
const Kind& named(const std::vector<Kind>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found == items.end()) {
        throw std::out_of_range{"No item is called " + std::string{name}};
    }
    return *found;
}

}  // namespace jostle::test
