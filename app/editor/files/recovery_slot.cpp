#include "app/editor/files/recovery_slot.hpp"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "core/io/scene/scene_file.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

}  // namespace

RecoverySlot::RecoverySlot() : RecoverySlot{recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))} {}

RecoverySlot::RecoverySlot(const QString& stem) : stem_{stem}, lock_{stem + ".lock"} {
    // Only the death of its process frees a lock, never its age.
    lock_.setStaleLockTime(0);
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::claimAbandoned() {
    std::vector<std::shared_ptr<RecoverySlot>> claimed;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.jostle"}, QDir::Files, QDir::Time)) {
        std::shared_ptr<RecoverySlot> slot{new RecoverySlot{file.dir().filePath(file.completeBaseName())}};
        if (slot->lock_.tryLock()) {
            claimed.push_back(std::move(slot));
        }
    }
    return claimed;
}

void RecoverySlot::write(const Scene& scene, const SlotOrigin& origin) {
    recoveryFolder().mkpath(".");
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    QSettings note{originFile(), QSettings::IniFormat};
    note.setValue("path", origin.path);
    note.setValue("name", origin.name);
    note.sync();
    saveScene(scene, toPath(sceneFile()));
}

void RecoverySlot::clear() {
    QFile::remove(sceneFile());
    QFile::remove(originFile());
    lock_.unlock();
}

SlotOrigin RecoverySlot::origin() const {
    const QSettings note{originFile(), QSettings::IniFormat};
    return {note.value("path").toString(), note.value("name").toString()};
}

QDateTime RecoverySlot::written() const {
    return QFileInfo{sceneFile()}.lastModified();
}

}  // namespace jostle
