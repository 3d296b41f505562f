#include "app/editor/files/saver.hpp"

#include <QFileDialog>
#include <QMessageBox>

#include "app/editor/files/recent_files.hpp"
#include "app/editor/session.hpp"
#include "app/editor/window/notice_bar.hpp"
#include "core/io/scene/scene_file.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/progress.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// "png" of "Pictures (*.png)".
QString suffixOf(const QString& filter) {
    return filter.section("*.", -1).chopped(1);
}

}  // namespace

Saver::Saver(Session& session, RecentFiles& recent, NoticeBar& notices, QWidget* window)
    : QObject{window}, session_{&session}, recent_{&recent}, notices_{&notices}, window_{window} {}

bool Saver::save() {
    finishTyping(*window_);
    const QString path = session_->file.path();
    if (path.isEmpty()) {
        return saveAs();
    }
    const bool is_newer = session_->file.differsOnDisk() && QFileInfo::exists(path);
    return (!is_newer || mayOverwriteNewer()) && write(path);
}

bool Saver::saveAs() {
    finishTyping(*window_);
    const QString path = askPath(tr("Save Scene"), {tr("Jostle scenes") + " (*.jostle)"});
    return !path.isEmpty() && write(path);
}

bool Saver::mayLoseChanges() {
    finishTyping(*window_);
    if (!session_->document.isModified()) {
        return true;
    }
    QMessageBox question{QMessageBox::Warning, tr("Unsaved Changes"),
                         tr("Save the changes to “%1”? Otherwise they will be lost.").arg(session_->file.name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_};
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString Saver::askPath(const QString& title, const QStringList& filters) {
    const QString& own = session_->file.path();
    QFileDialog dialog{window_, title, own.isEmpty() ? recent_->lastFolder() : QFileInfo{own}.path()};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    dialog.selectFile(session_->file.name() + '.' + dialog.defaultSuffix());
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&dialog](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString{};
}

bool Saver::write(const QString& path) {
    Scene scene = *session_->document.committed();
    scene.view = session_->document.view();
    try {
        runWithProgress(window_, tr("Saving…"), [&](const ProgressReport&) { saveScene(scene, toPath(path)); });
    } catch (const Error& error) {
        notices_->post({.topic = Notice::Topic::Saving,
                        .text = tr("The scene was not saved. %1").arg(translated(error.message())),
                        .offers = {{tr("Save Elsewhere…"), [this] { saveAs(); }}}});
        return false;
    }
    session_->file.attach(path);
    session_->document.undoStack().setClean();
    recent_->add(path);
    notices_->dismiss(Notice::Topic::Saving);
    notices_->dismiss(Notice::Topic::Disk);
    return true;
}

bool Saver::mayOverwriteNewer() const {
    return ask(window_, QMessageBox::Warning, tr("File Changed"),
               tr("Another program has changed “%1”. Saving replaces those changes with your scene.")
                   .arg(QFileInfo{session_->file.path()}.fileName()),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save;
}

}  // namespace jostle
