#pragma once

#include <cstdint>

#include "core/geometry/vectors.hpp"
#include "core/scene/creature.hpp"

namespace jostle {

/// A node at the end of a step.
struct NodeState {
    ItemId creature{ItemId::None};
    std::uint32_t index{0};  ///< Among the nodes of expanded(creature).
    NodeType type{NodeType::Normal};
    Vec2 position{Vec2::Zero()};
    Vec2 velocity{Vec2::Zero()};
    double radius{0};
    double mass{0};

    bool operator==(const NodeState&) const = default;
};

/// What a moving anchor saw and wanted in one step.
struct SteeringState {
    ItemId creature{ItemId::None};
    std::uint32_t index{0};
    double heading{0};
    Vec2 target{Vec2::Zero()};

    bool operator==(const SteeringState&) const = default;
};

}  // namespace jostle
