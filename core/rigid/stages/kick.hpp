#pragma once

#include <optional>
#include <vector>

#include "core/rigid/stages/accounts.hpp"
#include "core/rigid/stages/islands.hpp"

namespace jostle::rigid {

/// An impulse from outside the scene, given with the kick.
struct Pull {
    BodyIndex body;
    Wrench impulse;
};

/// The kick at the step's middle: a whole step of gravity, and the contact impulses that answer it, island by island.
/// With the two drifts around it, a body in flight follows its parabola exactly. Each body is also left with the
/// `correction` that will move it out of overlap.
std::vector<IslandAccount> kickIslands(ContactGraph& graph, Islands& islands, const StepSettings& settings,
                                       const std::optional<Pull>& pull);

}  // namespace jostle::rigid
