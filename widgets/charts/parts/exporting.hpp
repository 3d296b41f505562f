#pragma once

#include <QCoreApplication>
#include <QString>
#include <functional>

#include "widgets/document/progress.hpp"

class QGraphicsView;

namespace jostle {

/// What the charts and the timeline share when they write a file.
class Exporting {
    Q_DECLARE_TR_FUNCTIONS(jostle::Exporting)

public:
    /// Each starts in the folder that was used last. Empty if the user cancels.
    static QString askForFile(QWidget& asker, const QString& title, const QString& kind, const QString& suggestion);
    static QString askForFolder(QWidget& asker, const QString& title);

    /// Does the work behind a progress dialog. If it fails, a message under that title says why.
    static void run(QWidget& asker, const QString& label, const std::function<void(const ProgressReport&)>& work,
                    const QString& failure = tr("Nothing was written"));

    /// The view under a title: as SVG if the path ends so, and else as PNG at twice the size.
    /// Throws an Error.
    static void writePicture(const QString& path, QGraphicsView& view, const QString& title);
    /// Asks where, and says so if it fails.
    static void askAndWritePicture(QGraphicsView& view, const QString& suffix, const QString& title);
};

}  // namespace jostle
