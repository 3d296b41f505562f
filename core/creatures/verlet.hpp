#pragma once

#include "core/creatures/group.hpp"

namespace jostle {

/// Takes one step's drag and grip off the body's velocities. Returns the joules added.
double applyDrag(Group& group);

/// Moves the body by its velocities.
void drift(Group& group, double dt);

/// Moves the body's nodes back to their links' lengths and into their angle limits. No velocity changes.
///
/// A body that is touching something returns to its limits only gradually. At once, its whole tail would swing deep
/// into what it touches, and be torn out of shape by the push back.
void restorePosture(Group& group, bool touching);

}  // namespace jostle
