#pragma once

#include "core/creatures/surroundings.hpp"

namespace jostle {

/// Steers a wandering anchor for one step, and returns the velocity that it wants.
Vec2 wander(const Anchor& anchor, Mind& mind, MemberRef self, const Surroundings& surroundings, double dt);

/// The turn, in rad/s, with which the playground's sides push back the scan points ahead. Each point's weight grows
/// with the square of how far it has come into a side's range.
double boundarySteering(const Playground& playground, const Vec2& position, double heading, double reach);

}  // namespace jostle
