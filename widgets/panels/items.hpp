#pragma once

#include <QIcon>
#include <QString>
#include <optional>

#include "core/scene/item.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class Value;

/// The picture for an item of that kind, shape or species.
QIcon iconOfItem(const Value& item);

/// Renames the item, and whatever refers to it, as one undo step. Returns why not, if it cannot have that name.
std::optional<QString> renameItem(Document& document, ItemId id, const QString& wanted);

}  // namespace jostle
