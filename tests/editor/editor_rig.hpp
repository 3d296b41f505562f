#pragma once

#include <QKeySequence>
#include <QTemporaryDir>
#include <memory>

#include "app/editor/session.hpp"
#include "app/editor/window/main_window.hpp"
#include "app/editor/window/notice_bar.hpp"
#include "app/editor/workbench.hpp"
#include "tests/support/widgets/controls.hpp"
#include "tests/support/widgets/mouse.hpp"

namespace jostle {
class CanvasView;
}

namespace jostle::test {

/// One run of the editor, worked as a user would. Destroying it is like a kill: no window is asked to close.
class Editor {
public:
    /// As `jostle PATH...`. Without a path it stays on the start page.
    explicit Editor(const QStringList& paths = {});

    /// Forgets the settings and the unsaved work that earlier runs left.
    static void resetHome();

    Workbench& workbench() { return workbench_; }
    /// The oldest that is open.
    MainWindow& window() const { return *workbench_.windows().front(); }
    Document& document() const { return window().session().document; }
    const Scene& scene() const { return document().scene(); }
    Playback& playback() const { return window().session().playback; }
    CanvasView& canvas() const;
    QString notice(Notice::Topic topic) const { return window().notices().wordsOf(topic); }

    /// By object name. Throws if the action is missing or disabled.
    void trigger(const QString& action) const;
    /// Sent to the widget that has the focus.
    void press(QKeyCombination keys) const;
    /// Types into the inspector's field of that key, such as "mass" or "position.z".
    void type(const QString& key, const QString& text) const;

    /// The mouse over the canvas, and where it shows a point of the world.
    Mouse mouse() const;
    QPointF at(const Vec3& point) const;
    void dragFromPalette(const QString& label, const Vec3& to) const;
    /// A click in the palette and another on the canvas.
    void place(const QString& label, const Vec3& to) const;
    /// Drops the file as a file manager would, on that widget.
    static void dropFile(const QString& path, QWidget& target);

    /// Through the Save As dialog.
    void saveAs(const QString& path) const;
    /// Steps on and waits until the worker has done so.
    void run(Step steps) const;

private:
    Workbench workbench_;
};

QByteArray contentOf(const QString& path);
/// Returns the path.
QString writeFile(const QString& path, const QByteArray& content);
/// The text of a scene file with one box, "crate", of that mass.
QByteArray crateScene(double mass = 1);

}  // namespace jostle::test
