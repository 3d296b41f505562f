#include "app/editor/files/recent_files.hpp"

#include <QDir>
#include <QSettings>

namespace jostle {
namespace {

constexpr const char* kSetting = "files/recent";
constexpr qsizetype kMostFiles = 10;

}  // namespace

QStringList RecentFiles::paths() const {
    QStringList paths = QSettings{}.value(kSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

QString RecentFiles::lastFolder() const {
    const QStringList known = paths();
    return known.isEmpty() ? QDir::homePath() : QFileInfo{known.front()}.path();
}

void RecentFiles::add(const QString& path) {
    QStringList paths = QSettings{}.value(kSetting).toStringList();
    const QString absolute = QFileInfo{path}.absoluteFilePath();
    paths.removeAll(absolute);
    paths.push_front(absolute);
    QSettings{}.setValue(kSetting, paths.mid(0, kMostFiles));
    emit changed();
}

void RecentFiles::clear() {
    QSettings{}.remove(kSetting);
    emit changed();
}

}  // namespace jostle
