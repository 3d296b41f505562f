#include "widgets/panels/palette/kept_creatures.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/io/scene/scene_file.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

KeptCreatures::KeptCreatures(QObject* parent)
    : QObject{parent}, folder_{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/creatures"} {
    if (QDir{}.mkpath(folder_)) {
        watcher_.addPath(folder_);
    }
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &KeptCreatures::changed);
}

std::vector<PaletteEntry> KeptCreatures::entries() const {
    std::vector<PaletteEntry> entries;
    for (const QFileInfo& file : QDir{folder_}.entryInfoList({"*.jostle"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        try {
            Scene fragment = loadScene(toPath(file.filePath()), Unrunnable::Keep).scene;
            if (!fragment.creatures.empty()) {
                const QString name = QString::fromStdString(fragment.creatures.front().name);
                entries.push_back({PaletteGroup::Creatures, "creature", name, tr("A creature of your own."),
                                   std::move(fragment), file.filePath()});
            }
        } catch (const Error& error) {
            qWarning("%s", error.what());
        }
    }
    std::ranges::stable_sort(entries, {}, &PaletteEntry::label);
    return entries;
}

void KeptCreatures::keep(Scene fragment) {
    for (Creature& creature : fragment.creatures) {
        creature.hidden = false;
        creature.locked = false;
    }
    saveScene(fragment, toPath(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".jostle"));
    emit changed();
}

void KeptCreatures::remove(const PaletteEntry& entry) {
    QFile::remove(entry.file);
    emit changed();
}

}  // namespace jostle
