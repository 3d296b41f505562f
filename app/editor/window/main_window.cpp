#include "app/editor/window/main_window.hpp"

#include <QCloseEvent>
#include <QSettings>
#include <QStackedWidget>

#include "app/editor/files/opener.hpp"
#include "app/editor/files/saver.hpp"
#include "app/editor/session.hpp"
#include "app/editor/window/commands.hpp"
#include "app/editor/window/menus.hpp"
#include "app/editor/window/notice_bar.hpp"
#include "app/editor/window/status_bar.hpp"
#include "app/editor/window/workspace.hpp"
#include "app/editor/workbench.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/thumbnail.hpp"
#include "widgets/charts/timeline.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/palette/palette_panel.hpp"
#include "widgets/panels/start_page.hpp"

namespace jostle {
namespace {

constexpr const char* kGeometrySetting = "window/geometry";
constexpr QSize kFirstSize{1600, 900};

}  // namespace

MainWindow::MainWindow(Workbench& workbench, std::shared_ptr<Session> session)
    : workbench_{&workbench},
      session_{std::move(session)},
      notices_{new NoticeBar},
      workspace_{new Workspace{*session_}},
      saver_{new Saver{*session_, workbench.recentFiles(), *notices_, this}},
      opener_{new Opener{*session_, *saver_, workbench.recentFiles(), *notices_, this}},
      pages_{new QStackedWidget} {
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    const auto* commands = new Commands{*this};
    menus_ = new Menus{*this, *commands};
    buildPages(*commands);
    auto* status = new StatusBar{session_->document, workspace_->canvas()};
    workspace_->setStatusBar(status);
    reportTrouble();

    connect(status, &StatusBar::problemsRequested, workspace_, &Workspace::showProblems);
    connect(&workspace_->canvas(), &CanvasView::filesDropped, this, &MainWindow::openDropped);
    connect(&workspace_->timeline(), &Timeline::sceneCaptured, this, [this](const Scene& scene) {
        workbench_->openWindow().opener().takeUnsaved(scene, tr("%1, continued").arg(session_->file.name()));
    });
    connect(&session_->document, &Document::changed, this, &MainWindow::showWorkspace);
    connect(&session_->document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&session_->file, &DocumentFile::renamed, this, &MainWindow::updateTitle);

    if (!restoreGeometry(QSettings{}.value(kGeometrySetting).toByteArray())) {
        // With room for the frame, whose size is not yet known.
        resize(kFirstSize.boundedTo(screen()->availableSize() - QSize{8, 40}));
    }
    menus_->setSceneShown(false);
    updateTitle();
}

MainWindow::~MainWindow() {
    // Every part refers to the session, which would otherwise go first.
    session_->document.disconnect(this);
    session_->document.undoStack().disconnect(this);
    delete takeCentralWidget();
    qDeleteAll(findChildren<Commands*>());
}

void MainWindow::buildPages(const Commands& commands) {
    back_ = makeAction(this, {"back", tr("Back to the Scene"), {}, "chevron-left"}, [this] { showWorkspace(); });
    back_->setEnabled(false);
    start_page_ = new StartPage{{commands.new_scene, commands.new_flat_scene, commands.open, commands.import, back_},
                                exampleGroups(),
                                renderThumbnail};
    const auto list_recent = [this] { start_page_->setRecentFiles(workbench_->recentFiles().paths()); };
    list_recent();
    connect(&workbench_->recentFiles(), &RecentFiles::changed, start_page_, list_recent, Qt::QueuedConnection);
    connect(start_page_, &StartPage::openRequested, opener_, &Opener::open, Qt::QueuedConnection);
    pages_->addWidget(start_page_);
    pages_->addWidget(workspace_);

    setCentralWidget(widgetOf(columnOf({notices_, {pages_, 1}}, 0)));
}

void MainWindow::reportTrouble() {
    const auto report = [this](const QString& why) { notices_->post({.text = why}); };
    connect(&workspace_->palettePanel(), &PalettePanel::failed, notices_, report);
    connect(&session_->document, &Document::refused, notices_, report);
    connect(&session_->playback, &Playback::failed, notices_,
            [this](const Message& why) { notices_->post({.topic = Notice::Topic::Run, .text = translated(why)}); });
    connect(&session_->playback, &Playback::runChanged, notices_, [this] {
        if (session_->playback.recording()) {
            notices_->dismiss(Notice::Topic::Run);
        }
    });
    connect(&session_->autosave, &Autosave::failed, notices_, [this](const QString& why) {
        notices_->post({.topic = Notice::Topic::Autosave,
                        .tone = Notice::Tone::Warning,
                        .text = tr("Your changes could not be kept safe from a crash, so save soon. %1").arg(why)});
    });
}

bool MainWindow::showsStartPage() const {
    return pages_->currentWidget() == start_page_;
}

void MainWindow::showStartPage() {
    session_->playback.pause();
    pages_->setCurrentWidget(start_page_);
    menus_->setSceneShown(false);
}

void MainWindow::showWorkspace() {
    if (showsStartPage()) {
        pages_->setCurrentWidget(workspace_);
        workspace_->canvas().setFocus();
        menus_->setSceneShown(true);
        back_->setEnabled(true);
        updateTitle();
    }
}

void MainWindow::remember() const {
    QSettings{}.setValue(kGeometrySetting, saveGeometry());
    workspace_->rememberLayout();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(saver_->mayLoseChanges());
    if (event->isAccepted()) {
        session_->autosave.discard();
        remember();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openDropped(localFiles(*event->mimeData()));
}

void MainWindow::openDropped(const QStringList& paths) {
    // Later, since the program that started the drag waits until the drop has returned.
    QMetaObject::invokeMethod(this, [this, paths] { workbench_->openFiles(*this, paths); }, Qt::QueuedConnection);
}

void MainWindow::updateTitle() {
    // Qt takes "[*]" for the place of the mark, unless it is doubled.
    const QString name = session_->file.name().replace("[*]", "[*][*]");
    setWindowTitle(back_->isEnabled() ? name + "[*] – Jostle" : "Jostle[*]");
    setWindowModified(session_->document.isModified());
}

}  // namespace jostle
