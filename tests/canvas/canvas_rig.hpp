#pragma once

#include <QImage>
#include <QWidget>
#include <functional>
#include <memory>

#include "tests/support/widgets/mouse.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

class QMimeData;

namespace jostle::test {

Body crate(const std::string& name, const Vec3& position, const Vec3& size = Vec3::Ones());
Body ball(const std::string& name, const Vec3& position, double radius = 0.5);
/// Static, 4 m long and 2 m wide around the origin, and falling from 2 m at x = -2 to the floor at x = 2.
Body ramp();
Road road(const std::string& name, std::vector<Vec2> points);

template <class... Items>
Scene sceneOf(Items... items) {
    Scene scene;
    (scene.add(std::move(items)), ...);
    return scene;
}

/// A shown canvas with its document and playback, beside a strip from which anything can be dragged.
///
/// It starts in the plan view around the origin, at a zoom where the grid has squares of 0.5 m.
class CanvasRig {
public:
    explicit CanvasRig(Scene scene = {});

    Document document;
    Playback playback{document};
    QWidget window;
    CanvasView view{document, playback, &window};
    Mouse mouse{*view.viewport()};

    CanvasScene& canvas() const { return static_cast<CanvasScene&>(*view.scene()); }
    const Scene& scene() const { return document.scene(); }
    const std::set<ItemId>& selected() const { return document.selection().items(); }
    int undoSteps() { return document.undoStack().index(); }
    QPointF at(double x, double y, double z = 0) const { return view.camera().toScreen({x, y, z}); }

    /// By its object name.
    void trigger(const char* action);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Turns the wheel until about that many pixels make a metre, and pans that point to the middle.
    void lookAt(const Vec3& centre, double scale);
    /// Moves the pointer about until the hint holds those words, and says where that was. Null if it never does.
    QPointF findHandle(const QString& words, QPointF near, int reach = 64);
    void drop(const Scene& fragment, QPointF to, const std::function<void()>& before_drop = {});
    void drop(std::unique_ptr<QMimeData> data, QPointF to, const std::function<void()>& before_drop = {});
    /// Steps the run, and waits for the frame.
    [[nodiscard]] bool step(Step steps);
    QImage picture();
    QColor colourAt(QPointF place) { return picture().pixelColor(place.toPoint()); }
};

}  // namespace jostle::test
