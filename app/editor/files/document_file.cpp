#include "app/editor/files/document_file.hpp"

#include <QFileInfo>

#include "widgets/document/words.hpp"

namespace jostle {

DocumentFile::DocumentFile(QObject* parent) : QObject{parent} {
    // Other programs save in several moves, and may take the file away for a moment.
    settling_.setInterval(std::chrono::milliseconds{200});
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &DocumentFile::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settling_.isActive()) {
            settling_.start();
        }
    });
}

QString DocumentFile::name() const {
    return name_.isEmpty() ? tr("Untitled") : name_;
}

void DocumentFile::attach(const QString& path) {
    const QFileInfo file{path};
    point(file.absoluteFilePath(), file.completeBaseName());
}

void DocumentFile::detach(const QString& name) {
    point({}, name);
}

void DocumentFile::point(const QString& path, const QString& name) {
    path_ = path;
    name_ = name;
    known_ = stampOf(path);
    reported_ = known_;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!path.isEmpty()) {
        watcher_.addPaths({path, QFileInfo{path}.path()});
    }
    emit renamed();
}

DocumentFile::Stamp DocumentFile::stampOf(const QString& path) {
    std::error_code missing;
    const Stamp stamp{std::filesystem::last_write_time(toPath(path), missing),
                      std::filesystem::file_size(toPath(path), missing)};
    return missing ? Stamp{} : stamp;
}

void DocumentFile::look() {
    // A file that was replaced is no longer watched.
    if (watcher_.files().isEmpty() && QFileInfo::exists(path_)) {
        watcher_.addPath(path_);
    }
    if (const Stamp now = stampOf(path_); std::exchange(reported_, now) != now && now != known_) {
        emit changedOnDisk();
    }
}

}  // namespace jostle
