#pragma once

#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// Begins the step: every body that is awake flies for half of it, feeling no force.
void driftToMidpoint(ContactGraph& graph, const StepSettings& settings);

/// Flies the second half.
void driftToEnd(ContactGraph& graph, const StepSettings& settings);

/// Once the body's step is accepted: moves it out of overlap, and books `integration` and `correction`, each as the
/// change of energy across its own stage.
void endStep(RigidBody& body, const StepSettings& settings, Ledger& ledger);

}  // namespace jostle::rigid
