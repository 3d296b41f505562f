#include "app/editor/window/commands.hpp"

#include <QAction>
#include <QApplication>
#include <QMessageBox>

#include "app/editor/files/opener.hpp"
#include "app/editor/files/saver.hpp"
#include "app/editor/session.hpp"
#include "app/editor/window/main_window.hpp"
#include "app/editor/window/manual.hpp"
#include "app/editor/window/notice_bar.hpp"
#include "app/editor/window/video_dialog.hpp"
#include "app/editor/window/workspace.hpp"
#include "app/editor/workbench.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/shortcuts_dialog.hpp"

namespace jostle {

Commands::Commands(MainWindow& window) : QObject{&window}, window_{&window} {
    makeFileCommands();
    makeUndoCommands();
    makeWindowCommands();
}

void Commands::makeFileCommands() {
    new_scene = makeAction(this, {"new", tr("&New Scene"), tr("Start with an empty floor"), "new", QKeySequence::New},
                           [this] { window_->opener().startNew(); });
    new_flat_scene = makeAction(
        this,
        {"new_flat", tr("New &Flat Scene"), tr("Start with an upright plane that all bodies keep to"), "view-front"},
        [this] { window_->opener().startNew(Plane::Xz); });
    open = makeAction(this, {"open", tr("&Open…"), tr("Open a scene or a recording"), "open", QKeySequence::Open},
                      [this] { window_->opener().askAndOpen(); });
    import =
        makeAction(this,
                   {"import", tr("&Import…"), tr("Bring in a SUMO network, a street map, a mesh or a picture to trace"),
                    "import", Qt::CTRL | Qt::Key_I},
                   [this] { window_->opener().askAndImport(); });
    save = makeAction(
        this,
        {"save", tr("&Save"), tr("Save the scene as you built it, also during a run"), "save", QKeySequence::Save},
        [this] { window_->saver().save(); });
    save_as = makeAction(
        this, {"save_as", tr("Save &As…"), tr("Save the scene in another file"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        [this] { window_->saver().saveAs(); });
    export_picture = makeAction(
        this, {"export_picture", tr("Export &Picture…"), tr("Save what the canvas shows as PNG or SVG"), "image"},
        [this] { exportPicture(); });
    export_video = makeAction(
        this,
        {"export_video", tr("Export &Video…"), tr("Save a part of the run as MP4, GIF or numbered pictures"), "record"},
        [this] { exportVideo(); });
}

void Commands::makeUndoCommands() {
    Document& document = window_->session().document;
    undo = makeAction(this, {"undo", {}, tr("Take back the last edit"), "undo"}, [&document] { document.undo(); });
    redo =
        makeAction(this, {"redo", {}, tr("Make the edit again"), "redo"}, [&document] { document.undoStack().redo(); });
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto update = [this, &document] { nameUndoSteps(document); };
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, update);
    connect(&document, &Document::changed, this, update);
    update();
}

void Commands::nameUndoSteps(Document& document) {
    const QUndoStack& steps = document.undoStack();
    const bool undoes_step = steps.canUndo() && !document.hasGesture();
    undo->setEnabled(steps.canUndo() || document.hasGesture());
    undo->setText(undoes_step ? tr("&Undo %1").arg(withoutMnemonics(steps.undoText())) : tr("&Undo"));
    redo->setEnabled(steps.canRedo());
    redo->setText(steps.canRedo() ? tr("&Redo %1").arg(withoutMnemonics(steps.redoText())) : tr("&Redo"));
    for (QAction* action : {undo, redo}) {
        action->setToolTip(plainToolTip(action->iconText()));
    }
}

void Commands::makeWindowCommands() {
    new_window = makeAction(
        this, {"new_window", tr("New &Window"), tr("Work on a second scene"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { window_->workbench().openWindow(); });
    close =
        makeAction(this, {"close", tr("&Close Window"), {}, {}, Qt::CTRL | Qt::Key_W}, [this] { window_->close(); });
    quit = makeAction(this, {"quit", tr("&Quit"), {}, {}, Qt::CTRL | Qt::Key_Q},
                      [this] { window_->workbench().closeAll(); });
    reset_layout = makeAction(this, {"reset_layout", tr("&Reset Layout"), tr("Put every panel back in its place")},
                              [this] { window_->workspace().resetLayout(); });
    full_screen = makeAction(this, {"full_screen", tr("F&ull Screen"), {}, {}, Qt::Key_F11},
                             [this] { window_->setWindowState(window_->windowState() ^ Qt::WindowFullScreen); });
    start_page = makeAction(this, {"start", tr("Start &Page"), tr("Show the examples and the recent files"), "home"},
                            [this] { window_->showStartPage(); });
    manual = makeAction(
        this, {"manual", tr("&Manual"), tr("Read the tutorials and the reference"), "file", Qt::SHIFT | Qt::Key_F1},
        [this] { (new Manual{window_})->show(); });
    shortcuts = makeAction(this, {"shortcuts", tr("&Keyboard Shortcuts"), {}, "keyboard", Qt::Key_F1},
                           [this] { transient(new ShortcutsDialog{*window_->menuBar(), window_})->show(); });
    about = makeAction(this, {"about", tr("&About Jostle"), {}, "info"}, [this] { showAbout(); });
}

void Commands::exportPicture() {
    const QString path = window_->saver().askPath(tr("Export Picture"),
                                                  {tr("PNG pictures") + " (*.png)", tr("SVG drawings") + " (*.svg)"});
    try {
        if (!path.isEmpty()) {
            window_->workspace().canvas().exportImage(path);
        }
    } catch (const Error& error) {
        window_->notices().post({.text = translated(error.message())});
    }
}

void Commands::exportVideo() {
    Playback& playback = window_->session().playback;
    playback.pause();
    if (!playback.recording()) {
        window_->notices().post(
            {.tone = Notice::Tone::Warning, .text = tr("Play the scene first. The video is made from its recording.")});
        return;
    }
    transient(new VideoDialog{*window_})->open();
}

void Commands::showAbout() {
    const QStringList paragraphs{
        "<b>Jostle " + QApplication::applicationVersion() + "</b>",
        tr("A workbench for things that bump into each other."),
        tr("Free software under the GNU General Public License, version 3 or later. Built with Qt %1.").arg(qVersion()),
        tr("The German translation was made by a language model.")};
    QMessageBox::about(window_, tr("About Jostle"), "<p>" + paragraphs.join("</p><p>") + "</p>");
}

}  // namespace jostle
