#pragma once

#include <QGraphicsView>
#include <QList>
#include <QStringList>
#include <memory>

#include "core/scene/scene.hpp"

class QAction;

namespace jostle {

class Camera;
class Document;
class Playback;

/// The canvas's actions, grouped as menus and tool bars would show them.
struct CanvasActions {
    QList<QAction*> tools;       ///< Exclusive: select, wall, road, hull, node, link, limb.
    QList<QAction*> clipboard;   ///< Cut, copy, paste, duplicate, delete.
    QList<QAction*> arrange;     ///< Select all, array, drop onto what is below, turn left and right.
    QList<QAction*> viewpoints;  ///< Exclusive: plan, front, side, turned.
    QList<QAction*> zoom;        ///< In, out, fit all, fit the selection, follow the selection.
    QList<QAction*> snapping;    ///< Checkable: grid, objects, angles.
    QList<QAction*> layers;      ///< Checkable, one a layer.
};

/// Shows the document's scene, or the run's frame at the time cursor, and lets the user build in it.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    CanvasView(Document& document, Playback& playback, QWidget* parent = nullptr);
    ~CanvasView() override;

    const CanvasActions& actionGroups() const;
    const Camera& camera() const;
    /// What the mouse and the keys would do now.
    QString hint() const;

    /// Shows the fragment under the pointer and takes the focus. A click or Enter places it, the arrow keys move it,
    /// and Escape gives up.
    void arm(const Scene& fragment);
    /// Scrolls to the selection if it is out of sight.
    void revealSelection();
    /// Writes what is in view as SVG if the path ends in ".svg", and else as PNG. Throws Error.
    void exportImage(const QString& path);

signals:
    void hintChanged(const QString& hint);
    /// Such as "x 1.25 m   y −0.50 m". Empty while the pointer is elsewhere.
    void coordinatesChanged(const QString& text);
    /// The armed fragment was placed or given up.
    void disarmed();
    void filesDropped(const QStringList& paths);
};

}  // namespace jostle
