// How long the canvas takes for a frame and for an input, with software rendering at 1600 × 900.
// With a folder as its argument, it saves there a picture of each case.

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QMouseEvent>
#include <QTimer>
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <random>

#include "core/io/scene/scene_file.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

using namespace jostle;

namespace {

constexpr int kSamples = 40;

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Tumbling boxes and balls, two to one, in layers that fall onto each other.
Scene shower(int columns, int rows, int layers) {
    std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): every run times the same scene.
    const auto jitter = [&] {
        return Vec3::NullaryExpr([&] { return static_cast<double>(random() % 2001) / 1000 - 1; }).eval();
    };
    Scene scene;
    scene.world.sleep = false;
    for (int index = 0; index < columns * rows * layers; ++index) {
        Body body;
        body.name = "body " + std::to_string(index);
        body.shape = index % 3 == 0 ? Shape{SphereShape{}} : Shape{BoxShape{}};
        const Eigen::Vector3i cell{index % columns, index / columns % rows, index / columns / rows};
        body.position = 2 * cell.cast<double>() + Vec3::UnitZ() + 0.1 * jitter();
        body.orientation = Eigen::AngleAxisd{1, jitter().normalized()};
        body.velocity = jitter();
        body.angular_velocity = 3 * jitter();
        scene.add(body);
    }
    return scene;
}

Scene example(const QString& name) {
    QFile file{":/examples/" + name + ".jostle"};
    return parseScene(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "", name.toStdString()).scene;
}

struct Window {
    Document document;
    Playback playback{document};
    CanvasView view{document, playback};

    explicit Window(Scene scene) {
        view.resize(1600, 900);
        view.show();
        document.replace(std::move(scene));
    }

    void trigger(const char* name) const {
        const QList<QAction*> actions = view.actions();
        (*std::ranges::find(actions, QLatin1String{name}, &QAction::objectName))->trigger();
    }

    void settle() const {
        while (!playback.isSettled()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
};

void report(const QString& what, std::vector<double> milliseconds, double target) {
    std::ranges::sort(milliseconds);
    std::printf("%-52s median %6.1f ms   worst %6.1f ms   target %2.0f ms\n", qPrintable(what),
                milliseconds[milliseconds.size() / 2], milliseconds.back(), target);
}

/// The CPU time from the announcement of a frame until it is painted.
void measureFrames(const QString& what, Window& window, const char* viewpoint, double target) {
    window.trigger(viewpoint);
    window.trigger("fit_all");
    std::vector<double> milliseconds;
    for (int sample = 0; sample < kSamples; ++sample) {
        window.playback.seek(window.playback.lastStep() - sample);
        window.settle();
        const double start = threadMilliseconds();
        emit window.playback.frameChanged();
        window.view.viewport()->repaint();
        milliseconds.push_back(threadMilliseconds() - start);
    }
    report(what, milliseconds, target);
    if (QApplication::arguments().size() > 1) {
        window.view.grab().save(QDir{QApplication::arguments()[1]}.filePath(what + ".png"));
    }
}

/// The CPU time from a move of the pointer across the view until what it hovers over is painted.
void measureHover(const QString& what, Window& window, double target) {
    std::vector<double> milliseconds;
    for (int sample = 0; sample < kSamples; ++sample) {
        const QPointF pointer{400.0 + 20 * sample, 450};
        QMouseEvent move{QEvent::MouseMove, pointer, pointer, Qt::NoButton, {}, {}};
        const double start = threadMilliseconds();
        QApplication::sendEvent(window.view.viewport(), &move);
        window.view.viewport()->repaint();
        milliseconds.push_back(threadMilliseconds() - start);
    }
    report(what, milliseconds, target);
}

void measureScene(const QString& name, Scene scene, Step steps, double target) {
    Window window{std::move(scene)};
    window.view.setUpdatesEnabled(false);
    window.playback.stepBy(steps);
    window.settle();
    window.view.setUpdatesEnabled(true);
    measureFrames(name + ", plan", window, "view_plan", target);
    measureFrames(name + ", turned", window, "view_turned", target);
    measureHover(name + ", hover", window, target);
}

/// From the moment at which a turn of the wheel is due until its picture is painted, so the wait behind the frame in
/// hand counts too.
void measureInput() {
    Window window{shower(20, 10, 5)};
    window.playback.setSpeed(Playback::kFlatOut);
    window.playback.play();
    std::vector<double> wall;
    std::vector<double> cpu;
    for (int sample = 0; sample < kSamples; ++sample) {
        const int due = 20 + sample % 16;
        QElapsedTimer clock;
        clock.start();
        QEventLoop loop;
        QTimer::singleShot(due, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        const double start = threadMilliseconds();
        const QPointF pointer{800, 450};
        QWheelEvent wheel{pointer, pointer, {}, {0, sample % 2 == 0 ? 120 : -120}, {}, {}, Qt::NoScrollPhase, false};
        QApplication::sendEvent(window.view.viewport(), &wheel);
        window.view.viewport()->repaint();
        cpu.push_back(threadMilliseconds() - start);
        wall.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6 - due);
    }
    report("input with the worker flat out, by the clock", wall, 50);
    report("input with the worker flat out, CPU time", cpu, 50);
}

}  // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application{argc, argv};
    measureScene("1,000 bodies", shower(20, 10, 5), 100, 16);
    measureScene("10,000 bodies", shower(125, 80, 1), kSamples, 33);
    measureScene("terrarium", example("terrarium"), 200, 16);
    measureScene("town", example("town"), 1000, 16);
    measureScene("district", example("district"), 3000, 16);
    measureInput();
}
