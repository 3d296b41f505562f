#pragma once

#include <span>

#include "core/rigid/stages/islands.hpp"

namespace jostle::rigid {

/// After an island's solve: counts up how long each of its bodies has been calm. A proxy never is.
void timeCalm(ContactGraph& graph, std::span<const BodyIndex> island, bool converged, double dt);

/// Between steps: stops each of the last step's islands whose bodies have all been calm for long enough, and books the
/// motion that they had left under `exchange`. Their contacts keep their impulses, which are still what bears them.
void fallAsleep(ContactGraph& graph, Islands& islands, const StepSettings& settings, Ledger& ledger);

}  // namespace jostle::rigid
