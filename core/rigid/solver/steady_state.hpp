#pragma once

#include "core/rigid/solver/contact_problem.hpp"

// A stack at rest needs the same impulses in every step. So they are tried as they are, which costs a fraction of
// setting up a solve, and are shared out once instead of for every frame.

namespace jostle::rigid {

/// Applies the impulses that the problem's points hold to its velocities, and returns their residual in m/s.
double applyAndMeasure(ContactProblem& problem);

/// Sets the velocities to zero if all of them are only the rounding errors of their sums. Those would double with each
/// step until a solve is needed, and would fill a recording with noise.
void roundToRest(std::span<Twist> velocities);

/// Replaces a solved block's impulses by the least-norm ones, among the points that end at their targets.
void shareAmongHolding(const Block& block, const ContactProblem& problem);

}  // namespace jostle::rigid
