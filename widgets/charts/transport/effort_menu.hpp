#pragma once

#include <QMenu>

#include "core/analysis/step_range.hpp"

namespace jostle {

class Document;
class Playback;

/// Offers to run some steps again with a higher solver effort. That is an edit of the scene just before them, so it
/// forks the run there and can be undone.
class EffortMenu : public QMenu {
    Q_OBJECT

public:
    EffortMenu(Document& document, Playback& playback, const StepRange& steps, QWidget* parent);
};

}  // namespace jostle
