#pragma once

#include "core/creatures/group.hpp"

namespace jostle {

/// All feet planted where they are drawn.
Gait freshGait(const Group& group);

/// Lets the limbs follow a body that has moved. The gait groups take turns in the air, and every other foot stays
/// exactly where it was planted, unless the body is dragged out of its reach.
void walk(Group& group, double dt);

/// Puts a leg's foot on the target, or as near as it reaches, and bends the joints to the leg's side, by FABRIK
/// (Aristidou and Lasenby, 2011).
void reachFor(Group& group, const Leg& leg, const Vec2& target);

}  // namespace jostle
