#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "app/editor/window/notice_bar.hpp"
#include "core/io/import/import.hpp"
#include "core/io/scene/scene_file.hpp"
#include "widgets/document/background_task.hpp"

namespace jostle {

class RecentFiles;
class RecoverySlot;
class Saver;
struct Session;

/// Brings scenes into a session. A file is read in full before the open scene is given up, so a bad one costs nothing.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Session& session, Saver& saver, RecentFiles& recent, NoticeBar& notices, QWidget* window);

    void startNew(std::optional<Plane> plane = std::nullopt);
    /// A scene, an example, a recording, or anything that can be imported.
    void open(const QString& path);
    void askAndOpen();
    void askAndImport();
    /// Takes a scene that is saved nowhere, and so counts as modified.
    void takeUnsaved(Scene scene, const QString& name);
    /// The open scene must have nothing to lose.
    void recover(const std::shared_ptr<RecoverySlot>& slot);

private:
    void openScene(const QString& path, Unrunnable unrunnable);
    void openSavedRun(const QString& path);
    void import(const QString& path, const std::optional<ImportOptions>& options);
    void addImported(const Scene& fragment);
    void noteDiskChange();
    void reload();
    /// Reads on another thread. Returns false if it was cancelled, or failed and said so.
    bool read(const QString& path, const std::function<void()>& work);
    void replace(Scene scene);
    void dismissOldNotices();
    /// Adds to the topic's notice.
    void warn(Notice::Topic topic, const Message& words);
    void list(const QString& heading, const std::vector<Message>& lines);

    Session* session_;
    Saver* saver_;
    RecentFiles* recent_;
    NoticeBar* notices_;
    QWidget* window_;
    BackgroundTask replay_check_{BackgroundTask::Order::Serial};  ///< Simulates an opened recording again.
};

}  // namespace jostle
