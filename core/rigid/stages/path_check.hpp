#pragma once

#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// A pair whose step is not to be trusted.
struct Fault {
    BodyIndex a;
    BodyIndex b;
    bool overlaps;
};

/// Follows a body that has reached the step's end back along its true path, beside each of its neighbours. It trusts
/// nothing that the search for contacts found, and changes nothing.
void checkPathOf(BodyIndex index, const ContactGraph& graph, const StepSettings& settings, std::vector<Fault>& faults);

/// Whether checkPathOf() has anything to look for.
bool needsPathCheck(const RigidBody& body);

/// All that the body covered in the step.
Box3 boundsOfPath(const RigidBody& body);

}  // namespace jostle::rigid
