#include "app/editor/files/opener.hpp"

#include <QFileDialog>

#include "app/editor/files/import_dialog.hpp"
#include "app/editor/files/recent_files.hpp"
#include "app/editor/files/recovery_slot.hpp"
#include "app/editor/files/saver.hpp"
#include "app/editor/session.hpp"
#include "core/analysis/comparison.hpp"
#include "core/io/recording/recording_file.hpp"
#include "core/io/recording/temporary_store.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/picture_file.hpp"
#include "widgets/document/progress.hpp"
#include "widgets/document/scene_source.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

using Topic = Notice::Topic;
using Tone = Notice::Tone;

namespace {

bool isMesh(std::optional<ImportFormat> format) {
    return format == ImportFormat::Obj || format == ImportFormat::Stl;
}

}  // namespace

Opener::Opener(Session& session, Saver& saver, RecentFiles& recent, NoticeBar& notices, QWidget* window)
    : QObject{window}, session_{&session}, saver_{&saver}, recent_{&recent}, notices_{&notices}, window_{window} {
    connect(&session.file, &DocumentFile::changedOnDisk, this, &Opener::noteDiskChange);
    connect(&replay_check_, &BackgroundTask::failed, this, [this](const Message& why) { warn(Topic::Replay, why); });
}

void Opener::startNew(std::optional<Plane> plane) {
    if (saver_->mayLoseChanges()) {
        session_->file.detach();
        Scene scene;
        scene.world.plane = plane;
        replace(std::move(scene));
    }
}

void Opener::open(const QString& path) {
    if (const std::optional<ImportFormat> format = importFormatOf(toPath(path))) {
        import(path, isMesh(format) ? askForMeshOptions(path, *format, window_) : ImportOptions{});
    } else if (QStringList{"png", "jpg", "jpeg"}.contains(QFileInfo{path}.suffix(), Qt::CaseInsensitive)) {
        if (Scene fragment; read(path, [&] { fragment.add(readPicture(path)); })) {
            addImported(fragment);
        }
    } else if (looksLikeRecording(toPath(path)) || path.endsWith(".jostlerec", Qt::CaseInsensitive)) {
        openSavedRun(path);
    } else {
        openScene(path, Unrunnable::Refuse);
    }
}

void Opener::askAndOpen() {
    const QStringList filters{tr("Scenes and recordings") + " (*.jostle *.jostlerec)", tr("All files") + " (*)"};
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open"), recent_->lastFolder(), filters.join(";;"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void Opener::askAndImport() {
    const auto patterns = [](std::initializer_list<ImportFormat> formats) {
        QStringList list;
        for (const ImportFormat format : formats) {
            for (const std::string_view ending : endingsOf(format)) {
                list << QString{"*%1 *%1.gz"}.arg(QString::fromUtf8(QByteArrayView{ending}));
            }
        }
        return list.join(' ');
    };
    using enum ImportFormat;
    const QString sumo = patterns({SumoConfiguration, SumoNetwork, SumoRoutes});
    const QString map = patterns({OpenStreetMap});
    const QString mesh = patterns({Obj, Stl});
    const QString picture = "*.png *.jpg *.jpeg";
    const QStringList filters{tr("All that can be imported") + QString{" (%1 %2 %3 %4)"}.arg(sumo, map, mesh, picture),
                              "SUMO (" + sumo + ')',
                              "OpenStreetMap (" + map + ')',
                              tr("Meshes") + " (" + mesh + ')',
                              tr("Pictures") + " (" + picture + ')',
                              tr("All files") + " (*)"};
    const QString path = QFileDialog::getOpenFileName(window_, tr("Import"), recent_->lastFolder(), filters.join(";;"),
                                                      nullptr, QFileDialog::HideNameFilterDetails);
    if (importFormatOf(toPath(path)) == OpenStreetMap) {
        import(path, askForMapOptions(window_));
    } else if (!path.isEmpty()) {
        open(path);
    }
}

void Opener::takeUnsaved(Scene scene, const QString& name) {
    session_->file.detach(name);
    replace(std::move(scene));
    session_->document.undoStack().resetClean();
}

void Opener::recover(const std::shared_ptr<RecoverySlot>& slot) {
    Scene scene;
    if (!read(slot->sceneFile(), [&] { scene = readScene(slot->sceneFile(), Unrunnable::Keep).scene; })) {
        return;
    }
    const SlotOrigin origin = slot->origin();
    // Save must not replace a file that was written after the work was left behind.
    const QFileInfo file{origin.path};
    const bool belongs = file.isFile() && file.lastModified() <= slot->written();
    belongs ? session_->file.attach(origin.path) : session_->file.detach(origin.name);
    replace(std::move(scene));
    session_->autosave.adopt(slot);
    session_->document.undoStack().resetClean();
}

void Opener::openScene(const QString& path, Unrunnable unrunnable) {
    LoadedScene loaded;
    const int edits = session_->document.undoStack().cleanIndex();
    if (!read(path, [&] { loaded = readScene(path, unrunnable); }) || !saver_->mayLoseChanges()) {
        return;
    }
    if (session_->document.undoStack().cleanIndex() != edits && QFileInfo{path} == QFileInfo{session_->file.path()}) {
        return;  // The user has just saved over what was read.
    }
    if (isExample(path)) {
        session_->file.detach(QFileInfo{path}.completeBaseName());
    } else {
        session_->file.attach(path);
        recent_->add(path);
    }
    replace(std::move(loaded.scene));
    list(tr("The file has keys that this version does not know. They are kept when you save."), loaded.warnings);
}

void Opener::openSavedRun(const QString& path) {
    OpenedRecording opened;
    if (!read(path, [&] { opened = readRecording(toPath(path), {temporaryStore()}); }) || !saver_->mayLoseChanges()) {
        return;
    }
    session_->file.detach(QFileInfo{path}.completeBaseName());
    recent_->add(path);
    dismissOldNotices();
    session_->playback.open(opened.recording);
    for (const Message& warning : opened.warnings) {
        warn(Topic::Opening, warning);
    }
    replay_check_.start([this, recording = opened.recording](BackgroundTask::Promise& promise) {
        if (const auto warning = replayWarning(*recording, [&] { return !promise.isCanceled(); })) {
            promise.addResult([this, warning] { warn(Topic::Replay, *warning); });
        }
    });
}

void Opener::warn(Topic topic, const Message& words) {
    const QString text = notices_->wordsOf(topic) + ' ' + translated(words);
    notices_->post({.topic = topic, .tone = Tone::Warning, .text = text.trimmed()});
}

void Opener::import(const QString& path, const std::optional<ImportOptions>& options) {
    const bool is_mesh = isMesh(importFormatOf(toPath(path)));
    if (!options) {
        return;
    }
    ImportedScene imported;
    if (!read(path, [&] { imported = importScene(toPath(path), *options); }) ||
        (!is_mesh && !saver_->mayLoseChanges())) {
        return;
    }
    is_mesh ? addImported(imported.scene) : takeUnsaved(std::move(imported.scene), QFileInfo{path}.baseName());
    for (const Message& line : imported.left_out) {
        imported.warnings.emplace_back("Left out: %1"_tr, line);
    }
    list(tr("“%1” was imported, but not all of it as it stands.").arg(QFileInfo{path}.fileName()), imported.warnings);
}

void Opener::addImported(const Scene& fragment) {
    Document& document = session_->document;
    std::set<ItemId> added;
    notices_->dismiss(Topic::Opening);
    document.edit(tr("Import"), [&](Scene& scene) { added = insertFragment(scene, fragment); });
    document.selection().selectItems(added);
    emit document.revealRequested();
}

void Opener::noteDiskChange() {
    const QFileInfo file{session_->file.path()};
    const auto keep_mine = [this] {
        session_->file.attach(session_->file.path());
        session_->document.undoStack().resetClean();
    };
    if (file.exists()) {
        notices_->post({.topic = Topic::Disk,
                        .tone = Tone::Warning,
                        .text = tr("Another program has changed “%1”.").arg(file.fileName()),
                        .offers = {{tr("Reload"), [this] { reload(); }}, {tr("Keep Mine"), keep_mine}}});
    } else {
        session_->document.undoStack().resetClean();
        notices_->post({.topic = Topic::Disk,
                        .tone = Tone::Warning,
                        .text = tr("“%1” is no longer on the disk.").arg(file.fileName()),
                        .offers = {{tr("Save It Again"), [this] { saver_->save(); }}}});
    }
}

void Opener::reload() {
    const QString path = session_->file.path();
    Scene loaded;
    if (!read(path, [&] { loaded = readScene(path, Unrunnable::Keep).scene; })) {
        return;
    }
    // As an edit, so that Undo brings back what was here.
    session_->playback.reset();
    session_->document.edit(tr("Reload"), [&](Scene& scene) {
        loaded.ids_used = scene.ids_used;
        forEachItem(loaded, [&](Item& item) { item.id = ItemId{++loaded.ids_used}; });
        scene = std::move(loaded);
    });
    session_->file.attach(path);
    session_->document.undoStack().setClean();
    notices_->dismiss(Topic::Opening);
}

bool Opener::read(const QString& path, const std::function<void()>& work) {
    Notice notice{.topic = Topic::Opening};
    try {
        const QString label = tr("Reading “%1”…").arg(QFileInfo{path}.fileName());
        return runWithProgress(window_, label, [&](const ProgressReport&) { work(); });
    } catch (const UnrunnableScene& error) {
        notice.text = translated(error.message());
        notice.offers = {{tr("Open Anyway"), [this, path] { openScene(path, Unrunnable::Keep); }}};
    } catch (const Error& error) {
        notice.text = translated(error.message());
    } catch (const std::bad_alloc&) {
        notice.text = tr("There is not enough memory to read “%1”.").arg(path);
    }
    notices_->post(notice);
    return false;
}

void Opener::replace(Scene scene) {
    dismissOldNotices();
    session_->document.replace(std::move(scene));
}

void Opener::dismissOldNotices() {
    replay_check_.cancel();
    for (const Topic topic : {Topic::Opening, Topic::Replay, Topic::Saving, Topic::Disk, Topic::Run, Topic::Other}) {
        notices_->dismiss(topic);
    }
}

void Opener::list(const QString& heading, const std::vector<Message>& lines) {
    Notice notice{.topic = Topic::Opening, .tone = Tone::Information, .text = heading};
    for (const Message& line : lines) {
        notice.details.push_back(translated(line));
    }
    if (!lines.empty()) {
        notices_->post(notice);
    }
}

}  // namespace jostle
