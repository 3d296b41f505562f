#pragma once

#include "core/traffic/traffic_state.hpp"
#include "widgets/charts/lab/lab_dialog.hpp"

class QChartView;

namespace jostle {

class RowList;

/// Runs one junction under each control over several seeds, and shows the delay by approach with its spread.
class CompareDialog : public LabDialog {
    Q_OBJECT

public:
    CompareDialog(Document& document, const Vec2& junction, QWidget* parent);

private:
    /// Of one control.
    struct Outcome {
        std::vector<std::vector<MovementState>> runs;  ///< One for each seed.
        QString failure;

        /// Each run's mean for one approach, or for all. The least comes first.
        std::vector<double> delays(std::optional<CompassPoint> side) const;
    };

    void compare();
    void showOutcomes();
    void drawBoxes();
    QVariant cell(int row, int column) const;

    Document* document_;
    Vec2 junction_;
    std::vector<CompassPoint> sides_;
    QLineEdit* duration_;
    QSpinBox* seeds_;
    QChartView* chart_;
    RowList* table_;
    std::vector<Outcome> outcomes_;  ///< By controlOptions().
    double hours_{0};
};

}  // namespace jostle
