#include "widgets/charts/parts/exporting.hpp"

#include <QFileDialog>
#include <QGraphicsView>
#include <QMessageBox>
#include <QPainter>
#include <QSettings>

#include "widgets/document/controls.hpp"
#include "widgets/document/picture_file.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr const char* kFolderKey = "export/folder";

void reportFailure(QWidget& asker, const QString& title, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        ask(asker.window(), QMessageBox::Warning, title, translated(error.message()));
    }
}

}  // namespace

QString Exporting::askForFile(QWidget& asker, const QString& title, const QString& kind, const QString& suggestion) {
    const QString suffix = QFileInfo{suggestion}.suffix();
    QFileDialog dialog{asker.window(), title, QSettings{}.value(kFolderKey).toString(),
                       QString{"%1 (*.%2)"}.arg(kind, suffix)};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings{}.setValue(kFolderKey, QFileInfo{path}.path());
    return path;
}

QString Exporting::askForFolder(QWidget& asker, const QString& title) {
    QString folder = QFileDialog::getExistingDirectory(asker.window(), title, QSettings{}.value(kFolderKey).toString());
    if (!folder.isEmpty()) {
        QSettings{}.setValue(kFolderKey, folder);
    }
    return folder;
}

void Exporting::run(QWidget& asker, const QString& label, const std::function<void(const ProgressReport&)>& work,
                    const QString& failure) {
    reportFailure(asker, failure, [&] { runWithProgress(asker.window(), label, work); });
}

void Exporting::writePicture(const QString& path, QGraphicsView& view, const QString& title) {
    const int title_height = 2 * view.fontMetrics().height();
    const QSize size = view.size() + QSize{0, title_height};
    writePictureFile(path, size, [&](QPainter& painter) {
        painter.fillRect(QRect{{}, size}, themeOf(view).base);
        painter.setFont(view.font());
        painter.setPen(themeOf(view).text);
        painter.drawText(QRect{8, 0, size.width(), title_height}, Qt::AlignVCenter | Qt::TextSingleLine, title);
        painter.translate(0, title_height);
        view.render(&painter, view.rect(), view.rect());
    });
}

void Exporting::askAndWritePicture(QGraphicsView& view, const QString& suffix, const QString& title) {
    const QString path =
        askForFile(view, tr("Export picture"), tr("%1 picture").arg(suffix.toUpper()), tr("chart") + '.' + suffix);
    if (!path.isEmpty()) {
        reportFailure(view, tr("Nothing was written"), [&] { writePicture(path, view, title); });
    }
}

}  // namespace jostle
