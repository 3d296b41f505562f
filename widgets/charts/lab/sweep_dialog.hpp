#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "widgets/charts/lab/lab_dialog.hpp"

namespace jostle {

class RangeRow;
class XyPlot;

/// Plots a measure of the run against a property, with a dot for each seed. A click on a dot opens that run.
class SweepDialog : public LabDialog {
    Q_OBJECT

public:
    SweepDialog(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    struct Trial {
        std::string path;
        double value{0};
        std::uint64_t seed{0};
        double duration{0};
        double measure{0};

        void applyTo(Scene& scene) const;
    };

    std::vector<Trial> plannedTrials() const;
    void sweep();
    void showTrials(const QString& label, const QString& unit);
    void openTrial(const Trial& trial);

    Document* document_;
    Playback* playback_;
    RangeRow* range_;
    QSpinBox* points_;
    QSpinBox* seeds_;
    QLineEdit* duration_;
    QComboBox* statistic_;
    QComboBox* series_;
    XyPlot* plot_;
    std::vector<Trial> trials_;  ///< By value, and then by seed.
};

}  // namespace jostle
