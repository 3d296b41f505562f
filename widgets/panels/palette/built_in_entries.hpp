#pragma once

#include <QCoreApplication>
#include <QString>
#include <vector>

#include "core/scene/scene.hpp"

namespace jostle {

/// Something that the user can put into a scene.
struct PaletteEntry {
    QString key;  ///< The name of its icon.
    QString label;
    QString help;
    Scene fragment;
    QString file;  ///< Where a creature that the user keeps is stored. Empty for what is built in.
};

class BuiltInEntries {
    Q_DECLARE_TR_FUNCTIONS(jostle::BuiltInEntries)

public:
    static std::vector<PaletteEntry> all();
};

}  // namespace jostle
