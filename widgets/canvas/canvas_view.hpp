#pragma once

#include <QGraphicsView>
#include <QList>
#include <QStringList>
#include <memory>

#include "core/scene/scene.hpp"
#include "widgets/document/forward.hpp"

class QSinglePointEvent;

namespace jostle {

class Camera;

/// The canvas's actions, grouped as menus and tool bars would show them.
struct CanvasActions {
    QList<QAction*> tools;       ///< Exclusive: select, wall, road, hull, node, link, limb, ruler, protractor.
    QList<QAction*> clipboard;   ///< Cut, copy, paste, duplicate, delete.
    QList<QAction*> arrange;     ///< Select all, array, drop onto what is below, turn left and right.
    QList<QAction*> viewpoints;  ///< Exclusive: plan, front, side, turned.
    QList<QAction*> zoom;        ///< In, out, fit all, fit the selection, follow the selection.
    QList<QAction*> snapping;    ///< Checkable: grid, objects, angles.
    QList<QAction*> lab;         ///< Of the layers: forces, motion and trails.
    QList<QAction*> layers;      ///< Checkable, one a layer.
};

/// Shows the document's scene, or the run's frame at the time cursor, and lets the user build in it.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    CanvasView(Document& document, Playback& playback, QWidget* parent = nullptr);
    Q_DISABLE_COPY_MOVE(CanvasView)
    ~CanvasView() override;

    const CanvasActions& actionGroups() const;
    const Camera& camera() const;
    /// What the mouse and the keys would do now.
    QString hint() const;

    /// Shows the fragment under the pointer and takes the focus. A click or Enter places it, the arrow keys move it,
    /// and Escape gives up.
    void arm(const Scene& fragment);
    /// Writes what is in view as SVG if the path ends in ".svg", and else as PNG. Throws Error.
    void exportImage(const QString& path);

    /// What is in view, at another size.
    QImage picture(QSize size);
    /// Whether it shows all that it should of the frame at the cursor.
    bool isUpToDate() const;

signals:
    void hintChanged(const QString& hint);
    /// Such as "x 1.25 m   y −0.50 m". Empty while the pointer is elsewhere.
    void coordinatesChanged(const QString& text);
    /// The armed fragment was placed or given up.
    void disarmed();
    void filesDropped(const QStringList& paths);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;

    void connectParts();
    void showCamera();
    void repaintGround();
    void showAfresh();
    void noteView();
    void showToolState();
    void trackPointer(const QSinglePointEvent& event);
    /// Tells the tool where the pointer is, also after the view has moved under it.
    void resendPointer();
    /// Lets the scene find what is under the pointer.
    void hover(QMouseEvent* event);
    void losePointer();
    void carry(const Scene& fragment, QPointF screen);
    bool handleCanvasKey(const QKeyEvent& event);
    void openMenu(QPoint at);

    std::unique_ptr<Parts> parts_;
};

}  // namespace jostle
