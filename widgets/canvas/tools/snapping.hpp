#pragma once

#include <optional>
#include <set>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

/// Where the grid, nearby objects and round angles pull what is dragged. Holding Ctrl turns all of it off.
class Snapping {
public:
    Snapping(const Camera& camera, const Stage& stage) : camera_{camera}, stage_{stage} {}

    /// The point of the floor under the pointer, pulled to the grid. A level view has none.
    std::optional<Vec2> onFloor(const Pointer& pointer) const;

private:
    const Camera& camera_;
    const Stage& stage_;
};

}  // namespace jostle
