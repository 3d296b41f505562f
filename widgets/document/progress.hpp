#pragma once

#include <QString>
#include <functional>

#include "widgets/document/forward.hpp"

namespace jostle {

/// Hears the share of the work that is done, from 0 to 1. It returns false once the user has cancelled.
using ProgressReport = std::function<bool(double)>;

/// Does the work on another thread, while the window goes on painting but takes no input. Work that lasts gets a
/// dialog with a bar and a Cancel button. Returns false if that was pressed, and throws what the work threw.
bool runWithProgress(QWidget* window, const QString& label, const std::function<void(const ProgressReport&)>& work);

}  // namespace jostle
