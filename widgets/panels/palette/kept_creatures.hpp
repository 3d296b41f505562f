#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <vector>

#include "widgets/panels/palette/palette_entry.hpp"

namespace jostle {

/// The creatures that the user keeps for other scenes: one scene file each, in a folder of the user's data.
class KeptCreatures : public QObject {
    Q_OBJECT

public:
    explicit KeptCreatures(QObject* parent = nullptr);

    /// By name. A file that cannot be read is left out.
    std::vector<PaletteEntry> entries() const;
    /// Never replaces an earlier one. Throws an Error if it cannot be written.
    void keep(Scene fragment);
    void remove(const PaletteEntry& entry);

signals:
    /// Also when another window did it.
    void changed();

private:
    QString folder_;
    QFileSystemWatcher watcher_;
};

}  // namespace jostle
