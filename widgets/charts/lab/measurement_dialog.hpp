#pragma once

#include <optional>
#include <vector>

#include "core/io/measured/column_roles.hpp"
#include "widgets/charts/lab/lab_dialog.hpp"

namespace jostle {

/// Asks what the columns of a data file hold.
class MeasurementDialog : public LabDialog {
    Q_OBJECT

public:
    /// Lays the file over that one of the scene's charts, or over a new one, and runs as far as it reaches. It asks
    /// only if a heading does not say what its column holds.
    static void import(const QString& path, Document& document, Playback& playback, std::optional<std::size_t> chart,
                       QWidget& asker);
    static void askAndImport(Document& document, Playback& playback, std::optional<std::size_t> chart, QWidget& asker);

private:
    MeasurementDialog(DataFile file, const Document& document, QWidget* parent);

    /// False, with the cause shown, if the choices give no measurements.
    bool read();

    DataFile file_;
    const Document* document_;
    std::vector<QComboBox*> boxes_;  ///< One for each column.
    std::vector<Measurement> measurements_;
};

}  // namespace jostle
