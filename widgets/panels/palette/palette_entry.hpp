#pragma once

#include <QString>
#include <vector>

#include "core/scene/scene.hpp"

namespace jostle {

/// Something that the user can put into a scene.
struct PaletteEntry {
    PaletteGroup group{PaletteGroup::Bodies};
    QString icon;
    QString label;
    QString help;
    Scene fragment;
    QString file;  ///< Where a creature that the user keeps is stored. Empty for what is built in.
};

/// Every kind's prefabs, group by group.
std::vector<PaletteEntry> builtInEntries();

}  // namespace jostle
