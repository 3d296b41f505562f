#include "tests/support/widgets/mouse.hpp"

#include <QApplication>
#include <QEventLoop>
#include <QTest>
#include <QTimer>
#include <QWheelEvent>
#include <QWidget>
#include <QWindow>
#include <vector>

namespace jostle::test {
namespace {

constexpr int kDragSteps = 4;

QWindow* windowOf(const QWidget* widget) {
    return widget->window()->windowHandle();
}

}  // namespace

QPoint Mouse::inWindow(QPointF place) const {
    return widget_->mapTo(widget_->window(), place.toPoint());
}

void Mouse::move(QPointF to) const {
    QTest::mouseEvent(QTest::MouseMove, windowOf(widget_), Qt::NoButton, modifiers_, inWindow(to));
}

void Mouse::press(QPointF at) const {
    move(at);
    QTest::mousePress(windowOf(widget_), button_, modifiers_, inWindow(at));
}

void Mouse::release(QPointF at) const {
    QTest::mouseRelease(windowOf(widget_), button_, modifiers_, inWindow(at));
}

void Mouse::click(QPointF at) const {
    press(at);
    release(at);
}

void Mouse::doubleClick(QPointF at) const {
    move(at);
    QTest::mouseDClick(windowOf(widget_), button_, modifiers_, inWindow(at));
}

void Mouse::beginDrag(QPointF from, QPointF to) const {
    press(from);
    for (int step = 1; step <= kDragSteps; ++step) {
        move(from + (to - from) * step / kDragSteps);
    }
}

void Mouse::drag(QPointF from, QPointF to) const {
    beginDrag(from, to);
    release(to);
}

void Mouse::wheel(QPointF at, int notches) const {
    move(at);
    const QPoint angle{0, notches * QWheelEvent::DefaultDeltasPerStep};
    QWheelEvent event{at, widget_->mapToGlobal(at), {}, angle, Qt::NoButton, modifiers_, Qt::NoScrollPhase, false};
    QApplication::sendEvent(widget_, &event);
}

void dragAndDrop(QWidget& source, QPointF from, QWidget& target, QPointF to, const std::function<void()>& before_drop) {
    const Mouse on_source{source};
    const Mouse on_target{target};
    const QPointF tug{QApplication::startDragDistance() + 2.0, 0};
    const std::vector<std::function<void()>> steps{
        [&] { on_source.press(from); },
        [&] { on_source.move(from + QPointF{2, 0}); },
        [&] { on_source.move(from + tug); },
        [&] { on_source.move(from + 2 * tug); },
        [&] { on_target.move(to - QPointF{2, 2}); },
        [&] { on_target.move(to); },
        before_drop ? before_drop : [] {},
        [&] { on_target.release(to); },
    };

    // The move that starts the drag does not return until the drop, so each step has a timer of its own, which is
    // set before the step ahead of it runs.
    QEventLoop loop;
    std::function<void(std::size_t)> run = [&](std::size_t step) {
        if (step == steps.size()) {
            loop.quit();
            return;
        }
        QTimer::singleShot(1, &loop, [&run, step] { run(step + 1); });
        steps[step]();
    };
    QTimer::singleShot(0, &loop, [&run] { run(0); });
    loop.exec();
}

}  // namespace jostle::test
