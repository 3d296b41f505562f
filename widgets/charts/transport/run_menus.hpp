#pragma once

#include <QCoreApplication>
#include <QMenu>

#include "core/analysis/step_range.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// The timeline's menus.
class RunMenus {
    Q_DECLARE_TR_FUNCTIONS(jostle::RunMenus)

public:
    /// Sets how much of the disk a recording may take, and remembers it for the next start. It also says what is used.
    static QMenu* diskBudget(Playback& playback, QWidget* parent);
    /// Offers to run some steps again with a higher solver effort. That is an edit of the scene just before them, so it
    /// forks the run there and can be undone.
    static QMenu* effort(Document& document, Playback& playback, const StepRange& steps, QWidget* parent);
};

}  // namespace jostle
