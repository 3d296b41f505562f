#pragma once

#include <QWidget>

#include "core/io/import/import.hpp"

// Each asks what a file does not say, and gives nothing if the user cancels.

namespace jostle {

/// Its unit, which way is up, and what it is made of.
std::optional<ImportOptions> askForMeshOptions(const QString& path, ImportFormat format, QWidget* parent);

/// The side that traffic keeps to, how much of it there is, and the time whose rules hold.
std::optional<ImportOptions> askForMapOptions(QWidget* parent);

}  // namespace jostle
