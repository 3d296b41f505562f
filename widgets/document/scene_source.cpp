#include "widgets/document/scene_source.hpp"

#include <QDir>

#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr const char* kExampleFolder = ":/examples/";

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

}  // namespace

QStringList examplePaths() {
    QStringList paths;
    for (const QString& name : QDir{kExampleFolder}.entryList({"*.jostle"}, QDir::Files, QDir::Name)) {
        paths.push_back(kExampleFolder + name);
    }
    // The town shows the most, so it comes first.
    std::ranges::stable_partition(paths, [](const QString& path) { return path.endsWith("/town.jostle"); });
    return paths;
}

bool isExample(const QString& path) {
    const QFileInfo file{path};
    const QFileInfo built_in{kExampleFolder + file.fileName()};
    return file.dir().dirName() == "examples" && built_in.isFile() && built_in.size() == file.size() &&
           contentOf(built_in.filePath()) == contentOf(path);
}

LoadedScene readScene(const QString& path, Unrunnable unrunnable) {
    if (path.startsWith(kExampleFolder)) {
        return parseScene(contentOf(path).toStdString(), QFileInfo{path}.fileName().toStdString(), unrunnable);
    }
    return loadScene(toPath(path), unrunnable);
}

}  // namespace jostle
