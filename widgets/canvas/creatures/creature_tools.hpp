#pragma once

#include <QList>
#include <memory>
#include <vector>

#include "widgets/canvas/tools/tool.hpp"

class QAction;

namespace jostle {

/// The node, link and limb tools.
std::vector<std::unique_ptr<Tool>> makeCreatureTools(const ToolContext& context);

/// What can be done to the selected creatures or node, for a context menu. Empty if nothing can.
QList<QAction*> creatureActions(Document& document, QObject* parent);

}  // namespace jostle
