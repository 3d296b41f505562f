#include "tests/editor/editor_rig.hpp"

#include <QApplication>
#include <QDrag>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

#include "app/editor/window/workspace.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/view/camera.hpp"

namespace jostle::test {
namespace {

constexpr int kLongestWait = 60'000;

/// Stands for a file manager.
class FileSource : public QWidget {
public:
    FileSource(const QString& path, QWidget* parent) : QWidget{parent}, url_{QUrl::fromLocalFile(path)} {}

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}

    void mouseMoveEvent(QMouseEvent* /*event*/) override {
        auto* drag = new QDrag{this};
        drag->setMimeData(new QMimeData);
        drag->mimeData()->setUrls({url_});
        drag->exec(Qt::CopyAction);
    }

private:
    QUrl url_;
};

}  // namespace

Editor::Editor(const QStringList& paths) {
    MainWindow& first = workbench_.start(paths);
    first.resize(1600, 900);
    showActive(first);
}

void Editor::resetHome() {
    QSettings{}.clear();
    QDir{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)}.removeRecursively();
}

CanvasView& Editor::canvas() const {
    return window().workspace().canvas();
}

void Editor::trigger(const QString& action) const {
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        for (QAction* entry : menu->actions()) {
            if (entry->objectName() == action && entry->isEnabled()) {
                entry->trigger();
                QApplication::processEvents();
                return;
            }
        }
    }
    throw std::runtime_error{"No menu offers " + action.toStdString()};
}

void Editor::press(QKeyCombination keys) const {
    QApplication::setActiveWindow(&window());
    QWidget* focus = window().focusWidget();
    QTest::keyClick(focus != nullptr ? focus : &window(), keys.key(), keys.keyboardModifiers());
    QApplication::processEvents();
}

void Editor::type(const QString& key, const QString& text) const {
    typeInto(child<QLineEdit>(child<QWidget>(window(), "inspector"), key), text);
    canvas().setFocus();
}

Mouse Editor::mouse() const {
    return Mouse{*canvas().viewport()};
}

QPointF Editor::at(const Vec3& point) const {
    return canvas().camera().toScreen(point);
}

void Editor::dragFromPalette(const QString& label, const Vec3& to) const {
    auto& palette = child<QListView>(window(), "palette");
    const QPoint from = placeOf(palette, label);
    dragAndDrop(*palette.viewport(), from, *canvas().viewport(), at(to));
}

void Editor::place(const QString& label, const Vec3& to) const {
    auto& palette = child<QListView>(window(), "palette");
    Mouse{*palette.viewport()}.click(placeOf(palette, label));
    mouse().click(at(to));
}

void Editor::dropFile(const QString& path, QWidget& target) {
    FileSource source{path, target.window()};
    source.setGeometry(0, 0, 60, 20);
    source.show();
    dragAndDrop(source, {5, 5}, target, target.rect().center());
    QApplication::processEvents();
}

void Editor::saveAs(const QString& path) const {
    const DialogAnswers answers{{choosingFile(path)}};
    trigger("save_as");
}

void Editor::run(Step steps) const {
    playback().stepBy(steps);
    if (!QTest::qWaitFor([this] { return playback().isSettled(); }, kLongestWait)) {
        throw std::runtime_error{"The run did not settle"};
    }
}

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

QString writeFile(const QString& path, const QByteArray& content) {
    QFile file{path};
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw std::runtime_error{"Cannot write " + path.toStdString()};
    }
    return path;
}

QByteArray crateScene(double mass) {
    return R"({"format": "jostle-scene", "version": 1, "bodies": [
        {"name": "crate", "shape": {"type": "box"}, "position": [0, 0, 2], "mass": )" +
           QByteArray::number(mass) + "}]}";
}

}  // namespace jostle::test
