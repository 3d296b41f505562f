#pragma once

#include <QObject>
#include <QStringList>

namespace jostle {

/// The files that were last opened or saved, the newest first.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Only those that are there at present.
    QStringList paths() const;
    /// Where a file dialog should start.
    QString lastFolder() const;
    void add(const QString& path);
    void clear();

signals:
    void changed();
};

}  // namespace jostle
