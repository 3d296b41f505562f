#pragma once

#include <span>
#include <vector>

#include "core/rigid/stages/impact.hpp"

namespace jostle::rigid {

/// Appends a record for each point that touches or carried an impulse in the last step, in the order of the bodies a.
/// A point's blows and its sustained impulse share a record where they share their normal.
///
/// Only here are a pair's sustained impulses shared out by least norm. That changes no motion and no pair's work, so a
/// run that nobody watches does not pay for it. The blows are sorted by their body a.
void appendContactRecords(const ContactGraph& graph, std::span<const Blow> blows, const StepSettings& settings,
                          std::vector<ContactRecord>& records);

}  // namespace jostle::rigid
