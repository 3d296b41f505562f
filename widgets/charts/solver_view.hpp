#pragma once

#include <QWidget>

#include "widgets/document/forward.hpp"

namespace jostle {

/// How hard the contact solver worked in each step, or where the step's time went.
class SolverView : public QWidget {
    Q_OBJECT

public:
    SolverView(Document& document, Playback& playback, QWidget* parent = nullptr);
};

}  // namespace jostle
