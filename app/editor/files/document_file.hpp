#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <filesystem>

namespace jostle {

/// Where a document is saved, if anywhere, and whether another program has touched that file since.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(QObject* parent = nullptr);

    /// Empty for a scene that is new, imported or an example.
    const QString& path() const { return path_; }
    /// Without folder and suffix.
    QString name() const;

    /// The document is what that file now holds.
    void attach(const QString& path);
    /// The document has no file. It goes by that name, if any.
    void detach(const QString& name = {});

    bool differsOnDisk() const { return stampOf(path_) != known_; }

signals:
    void renamed();
    void changedOnDisk();

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size{0};

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const QString& path);
    void point(const QString& path, const QString& name);
    void look();

    QString path_;
    QString name_;
    Stamp known_;
    Stamp reported_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

}  // namespace jostle
