#pragma once

#include "core/rigid/contacts/contact_graph.hpp"
#include "core/scene/scene.hpp"

namespace jostle::rigid {

/// The graph of a scene as it was authored.
ContactGraph graphOf(const Scene& scene, const StepSettings& settings);

/// The graph of a running scene after an edit, with everything awake and without proxies. A body keeps its place
/// unless its authored pose changed, and its velocity unless that or the pose did. Contacts between things that kept
/// their place and shape keep their ids and impulses, so that a stack does not notice an edit elsewhere.
ContactGraph revisedGraph(const ContactGraph& running, const Scene& before, const Scene& after,
                          const StepSettings& settings);

}  // namespace jostle::rigid
