#pragma once

#include "core/rigid/bodies/rigid_body.hpp"

namespace jostle::rigid {

/// The impulse that the user's hand gives a held body in one step. It bears the weight, heads for the target no faster
/// than it can brake, and stills the spin. Its force is bounded, so it cannot pull the body through anything.
Wrench impulseOfHand(const RigidBody& body, const Vec3& target, const StepSettings& settings);

}  // namespace jostle::rigid
