#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QString>
#include <memory>
#include <vector>

#include "widgets/document/forward.hpp"

namespace jostle {

/// Which document a recovery slot holds.
struct SlotOrigin {
    QString path;  ///< Empty if it was never saved.
    QString name;
};

/// A place in the user's data folder for the unsaved work of one document. It is locked for as long as this object
/// lives. Its files outlive the object, and the process, until they are cleared.
class RecoverySlot {
public:
    /// A new, empty one.
    RecoverySlot();

    /// Takes the slots that hold work and that no living process has locked, the newest first.
    static std::vector<std::shared_ptr<RecoverySlot>> claimAbandoned();

    /// Throws an Error if the disk refuses.
    void write(const Scene& scene, const SlotOrigin& origin);
    void clear();

    QString sceneFile() const { return stem_ + ".jostle"; }
    SlotOrigin origin() const;
    QDateTime written() const;

private:
    explicit RecoverySlot(const QString& stem);

    QString originFile() const { return stem_ + ".ini"; }

    QString stem_;
    QLockFile lock_;
};

}  // namespace jostle
