#pragma once

#include <QString>
#include <string>

#include "core/analysis/frame_needs.hpp"
#include "core/analysis/series/probe.hpp"
#include "core/simulation/frame.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class Names;

/// What is selected, as far as it can move or be touched. The whole scene if nothing is. A contact stands for its `a`.
SeriesSubject selectedSubject(const Document& document);

/// The selected joints and forces, in the scene's order. None if anything else is selected with them.
std::vector<ItemId> selectedJoints(const Document& document);

/// As the tables name it, with several items joined by "+". Empty for the whole scene.
std::string nameOf(const SeriesSubject& subject, const Names& names);
/// "ball – floor"
QString nameOf(const Pair& pair, const Names& names);
QString nameOf(ContactState state);

/// Pauses at that step, and selects the contact or the joint if there is one.
void goTo(Document& document, Playback& playback, Step step, ContactId contact, const Pair& pair, ItemId joint);

}  // namespace jostle
