#pragma once

#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// Begins the step: every body that is awake flies for half of it, feeling no force.
void driftToMidpoint(ContactGraph& graph, const StepSettings& settings);

/// Flies the second half, and then makes the moves out of overlap that the sustained solve found. Books `integration`
/// and `correction`, each as the change of energy across its own stage.
void driftToEnd(ContactGraph& graph, const StepSettings& settings, Ledger& ledger);

}  // namespace jostle::rigid
