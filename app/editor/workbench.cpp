#include "app/editor/workbench.hpp"

#include "app/editor/files/opener.hpp"
#include "app/editor/files/recovery_slot.hpp"
#include "app/editor/session.hpp"
#include "app/editor/window/main_window.hpp"
#include "app/editor/window/notice_bar.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

Workbench::Workbench() {
    // Queued, because the menu that asked belongs to a window that is about to go.
    connect(&appearance_, &Appearance::languageChanged, this, &Workbench::rebuildWindows, Qt::QueuedConnection);
}

Workbench::~Workbench() {
    for (MainWindow* window : windows()) {
        window->session().autosave.flush();
    }
    qDeleteAll(windows_);
}

QList<MainWindow*> Workbench::windows() const {
    QList<MainWindow*> open;
    // One that was closed lingers until the event loop deletes it.
    std::ranges::copy_if(windows_, std::back_inserter(open),
                         [](MainWindow* window) { return window && !window->isHidden(); });
    return open;
}

MainWindow& Workbench::start(const QStringList& paths) {
    MainWindow& window = openWindow();
    abandoned_ = RecoverySlot::claimAbandoned();
    offerRecovery(window);
    openFiles(window, paths);
    return window;
}

MainWindow& Workbench::openWindow() {
    return openWindowOn(std::make_shared<Session>());
}

MainWindow& Workbench::openWindowOn(std::shared_ptr<Session> session) {
    auto* window = new MainWindow{*this, std::move(session)};
    windows_.removeAll(nullptr);
    windows_.push_back(window);
    window->show();
    return *window;
}

void Workbench::openFiles(MainWindow& window, const QStringList& paths) {
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const std::optional<ImportFormat> format = importFormatOf(toPath(paths[index]));
        const bool joins = index == 0 || format == ImportFormat::Obj || format == ImportFormat::Stl;
        (joins ? window : openWindow()).opener().open(paths[index]);
    }
}

void Workbench::closeAll() {
    for (MainWindow* window : windows()) {
        window->activateWindow();
        if (!window->close()) {
            return;
        }
    }
}

void Workbench::offerRecovery(MainWindow& window) {
    if (abandoned_.empty()) {
        return;
    }
    const auto take = [this] {
        const std::shared_ptr<RecoverySlot> slot = abandoned_.front();
        abandoned_.erase(abandoned_.begin());
        return slot;
    };
    const auto recover = [this, take, &window] {
        (window.session().document.isModified() ? openWindow() : window).opener().recover(take());
        offerRecovery(window);
    };
    const auto discard = [this, take, &window] {
        take()->clear();
        offerRecovery(window);
    };
    const RecoverySlot& slot = *abandoned_.front();
    window.notices().post(
        {.topic = Notice::Topic::Recovery,
         .tone = Notice::Tone::Warning,
         .text = tr("Jostle ended before “%1” was saved. Your work up to %2 was kept.")
                     .arg(slot.origin().name, QLocale{}.toString(slot.written(), QLocale::ShortFormat)),
         .offers = {{tr("Recover"), recover}, {tr("Discard"), discard}}});
}

void Workbench::rebuildWindows() {
    for (MainWindow* old : windows()) {
        old->session().document.abortGesture();
        old->remember();
        MainWindow& window = openWindowOn(old->sharedSession());
        if (!old->showsStartPage() || old->session().document.isModified()) {
            window.showWorkspace();
        }
        delete old;
    }
    offerRecovery(*windows().front());
}

}  // namespace jostle
