#pragma once

#include "widgets/panels/inspector/lists/table_editor.hpp"

namespace jostle {

class PhaseModel;

/// A light's phase table. A click on a lamp, or Enter, switches it.
class PhaseEditor : public TableEditor {
    Q_OBJECT

public:
    PhaseEditor(Subject& subject, const Field& field);

    static bool edits(const Field& field);
    void showValues(const std::vector<Value>& values) override;

private:
    /// The last one, if the user has not chosen any.
    int currentPhase() const;

    PhaseModel* model_;
    QToolButton* add_;
    QToolButton* remove_;
    QToolButton* reset_;
    QLabel* hint_;
};

}  // namespace jostle
