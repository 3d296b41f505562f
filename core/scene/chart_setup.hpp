#pragma once

#include <string>

namespace jostle {

/// A chart that is saved with the scene.
struct ChartSetup {
    std::string title;

    bool operator==(const ChartSetup&) const = default;
};

}  // namespace jostle
