#pragma once

#include <QList>

class QAction;
class QObject;

namespace jostle {

class Document;

/// What can be done to the selected creatures or node, for a context menu. Empty if nothing can.
QList<QAction*> creatureActions(Document& document, QObject* parent);

}  // namespace jostle
