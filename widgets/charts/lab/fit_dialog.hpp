#pragma once

#include <vector>

#include "core/analysis/fit/fit.hpp"
#include "widgets/charts/lab/lab_dialog.hpp"

namespace jostle {

class RangeRow;

/// Finds the values with which the scene matches its measurements, and applies them as one undo step.
class FitDialog : public LabDialog {
    Q_OBJECT

public:
    FitDialog(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    /// There is always a blank row to add a property in.
    void followRows();
    void search();
    void apply();

    Document* document_;
    Playback* playback_;
    QVBoxLayout* row_layout_;
    std::vector<RangeRow*> rows_;
    QPushButton* apply_{nullptr};
    std::vector<FitRange> ranges_;
    std::vector<double> values_;  ///< What the last search found within ranges_.
};

}  // namespace jostle
