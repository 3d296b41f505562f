#pragma once

#include "core/rigid/solver/contact_solver.hpp"

namespace jostle::rigid {

/// A node is a frictionless ball that cannot leave its plane. So a face that comes down on it almost level is a wedge,
/// and would shoot it out at any multiple of its own speed; two links that are almost straight do the same. A real
/// animal is held by the floor that it is pressed on.
///
/// After a solve: if a node would leave much faster than what hit it, this adds rows by which the floor holds all of
/// the problem's nodes to that speed, and says that the problem must be solved again. Their work is `damping`.
bool limitNodeSpeeds(ContactSolver& solver, double restitution);

}  // namespace jostle::rigid
