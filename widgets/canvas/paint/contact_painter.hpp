#pragma once

#include "widgets/canvas/paint/paint_context.hpp"

class QPainter;

namespace jostle {

/// Each contact as a dot with two arrows, and a key to them in the corner. An arrow's shaft says whether it is the
/// normal or the friction impulse; its head and the dot have the colour of the contact's state.
void paintContacts(QPainter& painter, const PaintContext& context, ContactId selected);

}  // namespace jostle
