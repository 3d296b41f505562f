#pragma once

#include <QList>
#include <QObject>

#include "widgets/canvas/view/layers.hpp"

class QAction;

namespace jostle {

class Snapping;
struct ActionSpec;

/// The checkable actions for the layers and for snapping.
class Switches : public QObject {
    Q_OBJECT

public:
    Switches(Layers& layers, Snapping& snapping);

    const QList<QAction*>& layerActions() const { return layer_actions_; }
    const QList<QAction*>& snappingActions() const { return snapping_actions_; }

    /// The layers' actions are in the order of their enumeration.
    QAction& actionOf(Layer layer) const { return *layer_actions_[static_cast<qsizetype>(layer)]; }

signals:
    void changed();

private:
    QAction* addSwitch(const ActionSpec& spec, bool on, const std::function<void(bool)>& set);

    QList<QAction*> layer_actions_;
    QList<QAction*> snapping_actions_;
};

}  // namespace jostle
