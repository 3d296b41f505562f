#include "tests/canvas/canvas_rig.hpp"

#include <QAction>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>
#include <QTest>

#include "widgets/document/fragment.hpp"

namespace jostle::test {
namespace {

constexpr int kStripWidth = 60;
constexpr QSize kViewSize{800, 600};

class DragSource : public QWidget {
public:
    DragSource(std::unique_ptr<QMimeData> carried, QWidget* parent) : QWidget{parent}, carried_{std::move(carried)} {}

protected:
    void mousePressEvent(QMouseEvent* event) override { event->accept(); }

    void mouseMoveEvent(QMouseEvent* /*event*/) override {
        if (carried_) {
            auto* drag = new QDrag{this};
            drag->setMimeData(carried_.release());
            drag->exec(Qt::CopyAction);
        }
    }

private:
    std::unique_ptr<QMimeData> carried_;
};

}  // namespace

Body crate(const std::string& name, const Vec3& position, const Vec3& size) {
    Body body;
    body.name = name;
    body.shape = BoxShape{size};
    body.position = position;
    return body;
}

Body ball(const std::string& name, const Vec3& position, double radius) {
    Body body = crate(name, position);
    body.shape = SphereShape{radius};
    return body;
}

Body ramp() {
    Body body = crate("ramp", Vec3::Zero());
    body.shape = HullShape{{{-2, -1, 0}, {2, -1, 0}, {-2, -1, 2}, {-2, 1, 0}, {2, 1, 0}, {-2, 1, 2}}};
    body.is_static = true;
    return body;
}

Road road(const std::string& name, std::vector<Vec2> points) {
    Road made;
    made.name = name;
    made.points = std::move(points);
    return made;
}

CanvasRig::CanvasRig(Scene scene) {
    window.resize(kViewSize + QSize{kStripWidth, 0});
    view.setGeometry(QRect{QPoint{kStripWidth, 0}, kViewSize});
    window.show();
    window.activateWindow();
    static_cast<void>(QTest::qWaitForWindowActive(&window));
    view.setFocus();
    document.replace(std::move(scene));
    trigger("view_plan");
    lookAt(Vec3::Zero(), 40);
}

void CanvasRig::trigger(const char* action) {
    const CanvasActions& groups = view.actionGroups();
    const QList<QAction*> all = view.actions() + groups.snapping + groups.layers;
    const auto found = std::ranges::find(all, QLatin1String{action}, &QAction::objectName);
    QVERIFY2(found != all.end(), action);
    (*found)->trigger();
}

void CanvasRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&view, key, modifiers);
}

void CanvasRig::lookAt(const Vec3& centre, double scale) {
    const QPointF middle = view.camera().viewport().center();
    mouse.wheel(middle, static_cast<int>(std::lround(std::log(scale / view.camera().scale()) / std::log(1.2))));
    for (int pull = 0; pull < 4; ++pull) {
        const QPointF travel = middle - view.camera().toScreen(centre);
        if (travel.manhattanLength() > 12) {
            mouse.with(Qt::MiddleButton).drag(middle, middle + travel * std::min(1.0, 250 / travel.manhattanLength()));
        }
    }
}

QPointF CanvasRig::findHandle(const QString& words, QPointF near, int reach) {
    QPointF sum;
    int count = 0;
    for (int y = -reach; y <= reach; y += 4) {
        for (int x = -reach; x <= reach; x += 4) {
            // Sent straight to the widget, so that the canvas is not painted a thousand times.
            const QPointF place = near + QPointF{QPoint{x, y}};
            QMouseEvent move{QEvent::MouseMove, place, view.viewport()->mapToGlobal(place), Qt::NoButton, {}, {}};
            QCoreApplication::sendEvent(view.viewport(), &move);
            if (view.hint().contains(words)) {
                sum += place;
                ++count;
            }
        }
    }
    return count > 0 ? sum / count : QPointF{};
}

void CanvasRig::drop(const Scene& fragment, QPointF to, const std::function<void()>& before_drop) {
    drop(toMimeData(fragment), to, before_drop);
}

void CanvasRig::drop(std::unique_ptr<QMimeData> data, QPointF to, const std::function<void()>& before_drop) {
    DragSource source{std::move(data), &window};
    source.setGeometry(0, 0, kStripWidth, kStripWidth);
    source.show();
    dragAndDrop(source, {10, 10}, *view.viewport(), to, before_drop);
}

bool CanvasRig::step(Step steps) {
    playback.stepBy(steps);
    return QTest::qWaitFor([this] { return playback.isSettled() && playback.frame(); }, 60'000);
}

QImage CanvasRig::picture() {
    return view.viewport()->grab().toImage();
}

}  // namespace jostle::test
