#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"
#include "core/scene/message.hpp"

namespace jostle {

enum class Severity : std::uint8_t {
    Warning,  ///< The scene runs, if perhaps without the item.
    Error,    ///< The scene cannot run.
};

/// Something wrong with a scene, and what to do about it.
struct Problem {
    Severity severity{Severity::Warning};
    std::vector<ItemId> items;  ///< Empty for the world's settings.
    std::optional<Vec3> place;  ///< Where to mark it on the canvas.
    Message cause;
    Message remedy;

    bool operator==(const Problem&) const = default;
};

}  // namespace jostle
