#include "core/traffic/traffic_state.hpp"

#include <algorithm>
#include <array>

namespace jostle {

std::string_view levelOfService(const MovementState& movement) {
    if (movement.vehicles == 0) {
        return {};
    }
    // s at which each level but the last ends.
    const std::array ends = movement.signalled ? std::array{10, 20, 35, 55, 80} : std::array{10, 15, 25, 35, 50};
    const double delay = movement.delay / static_cast<double>(movement.vehicles);
    return std::string_view{"ABCDEF"}.substr(std::ranges::count_if(ends, [delay](int end) { return delay > end; }), 1);
}

}  // namespace jostle
