#pragma once

#include <QStringList>

#include "core/io/scene/scene_file.hpp"

namespace jostle {

/// The paths of the examples that are built into the program.
QStringList examplePaths();

/// Whether that is a built-in example, or the file from which one was built. Saving never replaces either.
bool isExample(const QString& path);

/// loadScene() that also takes the path of a built-in example.
LoadedScene readScene(const QString& path, Unrunnable unrunnable);

}  // namespace jostle
