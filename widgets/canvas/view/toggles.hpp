#pragma once

#include <QAction>

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// Checkable, in the order of the enumeration.
QList<QAction*> layerActions(CanvasScene& canvas);
QList<QAction*> snappingActions(Snapping& snapping, QObject* owner);

}  // namespace jostle
