#pragma once

#include "widgets/panels/inspector/editors/field_editor.hpp"

namespace jostle {

/// The editor for a leaf of that field's kind, or for a variant's alternative.
FieldEditor* valueEditor(Subject& subject, const Field& field);
/// For a flag, or whether an optional group or list is there.
FieldEditor* switchEditor(Subject& subject, const Field& field);
/// For a text, or for each number of a vector by itself, so that several items can be given one z.
FieldEditor* typedEditor(Subject& subject, const Field& field);

/// The entries for an enum, an optional one or a variant, which of them a value has, and giving it one.
QStringList entriesFor(const Type& type);
int entryOf(const Value& value);
void chooseEntry(const Slot& slot, int entry);

}  // namespace jostle
