#pragma once

#include <QList>
#include <QObject>
#include <optional>
#include <vector>

#include "core/scene/view_setup.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class CanvasScene;

/// Moves the camera: by the mouse, by its actions, and after the selection.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const CanvasScene& canvas, const Selection& selection);

    const Camera& camera() const { return camera_; }
    const QList<QAction*>& viewpointActions() const { return viewpoints_; }
    const QList<QAction*>& zoomActions() const { return zoom_; }

    void resize(QSizeF size);
    /// For a scene that was just opened. It stays fitted, or as it was saved, while the window finds its size, until it
    /// is touched.
    void showAfresh(const std::optional<SavedView>& saved);
    void keepAsItIs() {
        fitted_ = false;
        left_.clear();
    }
    void pan(QPointF pixels);
    void turn(QPointF pixels);
    void zoomAt(QPointF screen, double factor);
    void look(Viewpoint viewpoint);
    /// Zooms out, if need be, until that many metres fit across the view.
    void makeRoomFor(double metres);
    /// Scrolls to the selection if it is out of sight.
    void revealSelection();
    /// Keeps the selection in the middle, if the user has asked for that.
    void follow();

signals:
    void moved();

private:
    void turnAroundSubject(Viewpoint viewpoint);
    void fitSubject();
    void fitAll();
    void fitSelection();
    Box3 selectionBounds() const;
    void announce();

    const CanvasScene& canvas_;
    const Selection& selection_;
    Camera camera_;
    Viewpoint turned_{Viewpoint::turned()};  ///< The last one that was none of the plan, the front and the side.
    Viewpoint aim_;  ///< Where turning has got to. The camera itself stays level over the last few degrees.
    bool fitted_{true};
    std::optional<SavedView> saved_;
    std::vector<Camera> left_;  ///< The views that were left for another, as long as none is moved.
    QList<QAction*> viewpoints_;
    QList<QAction*> zoom_;
    QAction* follow_{nullptr};
};

}  // namespace jostle
