#pragma once

#include "widgets/panels/inspector/editors/field_editor.hpp"

namespace jostle {

struct FieldList {
    std::vector<Field> fields;
    bool has_advanced{false};  ///< Whether or not they are among the fields.
};

/// What can be edited in the record at that address, for all of the subject's roots at once. Plain values come first,
/// then each group: its heading and its own fields.
FieldList fieldsOf(const Subject& subject, const Address& record, bool with_advanced);

}  // namespace jostle
