#pragma once

#include <QObject>

namespace jostle {

class NoticeBar;
class RecentFiles;
struct Session;

/// Saves a session's scene, and asks before anything would be lost. Each function returns whether to go on.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Session& session, RecentFiles& recent, NoticeBar& notices, QWidget* window);

    bool save();
    bool saveAs();
    /// Offers to save a modified scene that is about to be closed or replaced.
    bool mayLoseChanges();

    /// A path for a file that goes with the scene, or an empty one if the user cancels.
    QString askPath(const QString& title, const QStringList& filters);

private:
    bool write(const QString& path);
    bool mayOverwriteNewer() const;

    Session* session_;
    RecentFiles* recent_;
    NoticeBar* notices_;
    QWidget* window_;
};

}  // namespace jostle
