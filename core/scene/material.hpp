#pragma once

#include <algorithm>
#include <cmath>

namespace jostle {

struct Material {
    double friction{0.5};
    double restitution{0};

    bool operator==(const Material&) const = default;
};

/// What holds where two materials meet.
inline Material combine(const Material& a, const Material& b) {
    return {std::sqrt(a.friction * b.friction), std::max(a.restitution, b.restitution)};
}

}  // namespace jostle
