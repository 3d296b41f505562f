#pragma once

#include <QObject>
#include <QTimer>
#include <memory>

#include "widgets/document/background_task.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class DocumentFile;
class RecoverySlot;

/// Keeps a modified document in a recovery slot, at most a second behind, and writes it on another thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const DocumentFile& file);

    /// Goes on in the slot that the document was just recovered from, so that its work is on disk without a gap.
    void adopt(std::shared_ptr<RecoverySlot> slot);
    /// Returns once the disk is up to date.
    void flush();
    /// The user has given up the changes.
    void discard();

signals:
    /// Once, until a write succeeds again.
    void failed(const QString& why);

private:
    void update();

    Document* document_;
    const DocumentFile* file_;
    std::shared_ptr<RecoverySlot> slot_;
    QTimer delay_;
    bool failing_{false};
    BackgroundTask writer_{BackgroundTask::Order::Serial};
};

}  // namespace jostle
