#pragma once

#include <vector>

#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// Brings the points of every pair with a waking body up to date, and wakes the sleepers that they reach. Returns the
/// contacts that will be hit within the step, each with its hit_time.
std::vector<ContactSlot> findContacts(ContactGraph& graph, const StepSettings& settings);

}  // namespace jostle::rigid
