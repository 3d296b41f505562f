#pragma once

#include "core/scene/scene.hpp"

namespace jostle::test {

/// The ids of sampleScene()'s items.
inline constexpr ItemId kCrate{1};
inline constexpr ItemId kBall{2};
inline constexpr ItemId kFence{3};
inline constexpr ItemId kLizard{4};
inline constexpr ItemId kWorm{5};
inline constexpr ItemId kSource{8};
inline constexpr ItemId kLight{9};

/// One of each kind, with no problems: "crate", "ball", "fence", "lizard", a "worm" of three nodes, and a crossroads
/// of "main" and "cross" with the source "west" and the light "signal".
Scene sampleScene();

}  // namespace jostle::test
