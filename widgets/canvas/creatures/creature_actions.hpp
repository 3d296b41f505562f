#pragma once

#include <QList>

#include "widgets/document/forward.hpp"

class QObject;

namespace jostle {

/// What can be done to the selected creatures or node, for a context menu. Empty if nothing can.
QList<QAction*> creatureActions(Document& document, QObject* parent);

}  // namespace jostle
