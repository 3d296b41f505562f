#pragma once

#include <span>

#include "core/rigid/stages/impact.hpp"

namespace jostle::rigid {

/// Takes the step's impacts in the order of their times, starting from the contacts that are due. Each one changes
/// when its neighbours are hit, so an impact runs down a row of balls one pair at a time. Every body has its own clock,
/// and only those that are struck leave the step's middle; they are back there at the end.
ImpactLog resolveImpacts(ContactGraph& graph, std::span<const ContactSlot> due, const StepSettings& settings);

}  // namespace jostle::rigid
