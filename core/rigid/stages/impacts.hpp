#pragma once

#include <span>
#include <vector>

#include "core/rigid/stages/impact.hpp"

namespace jostle::rigid {

/// Takes the step's impacts in the order of their times, starting from the contacts that are due. Each one changes
/// when its neighbours are hit, so a blow runs down a row of balls one pair at a time. Every body has its own clock,
/// and only those that are struck leave the step's middle; they are back there at the end.
SolverReport resolveImpacts(ContactGraph& graph, std::span<const ContactSlot> due, const StepSettings& settings,
                            std::vector<Blow>& blows);

/// After the kick: completes the blows' work, books it, and sorts them by their body a.
///
/// The kick Δu stands for forces that act all through the step, so a blow P at time τ met τ/dt of it:
///
///     work = P · ((u⁻ + u⁺) / 2 + Δu τ / dt).
void bookImpacts(const ContactGraph& graph, const StepSettings& settings, std::vector<Blow>& blows, Ledger& ledger);

}  // namespace jostle::rigid
