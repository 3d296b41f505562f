#pragma once

#include <optional>

#include "core/rigid/body_state.hpp"
#include "core/rigid/stages/islands.hpp"

namespace jostle::rigid {

/// An impulse from outside the scene, given with the kick.
struct Pull {
    BodyIndex body;
    Wrench impulse;
};

/// The kick at the step's middle: a whole step of gravity, and the contact impulses that answer it, island by island.
/// With the two drifts around it, a body in flight follows its parabola exactly.
///
/// The impulses P stand for forces that act all through the step, so their work is P times the mean velocity, which
/// is Kick::mean. Overlap is removed by a second solve on the same rows, for displacements and without friction. It
/// gives each body its `correction` and no speed: these are split impulses.
SolverReport kickIslands(ContactGraph& graph, Islands& islands, const StepSettings& settings,
                         const std::optional<Pull>& pull, Ledger& ledger);

}  // namespace jostle::rigid
