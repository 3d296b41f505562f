#pragma once

#include "widgets/charts/lab/lab_dialog.hpp"

namespace jostle {

class MainWindow;
class TimeChart;

/// Writes a time range of the recording as a video. Each picture is drawn from its step, however long that takes.
class VideoDialog : public LabDialog {
    Q_OBJECT

public:
    explicit VideoDialog(MainWindow& window);

private:
    void write();
    /// False if the user cancels.
    bool film(const QString& path, double from, double to);
    void goTo(double time, const QList<TimeChart*>& charts);
    QImage picture(const QList<TimeChart*>& charts);

    MainWindow* window_;
    QComboBox* format_;
    QLineEdit* from_;
    QLineEdit* to_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* rate_;
    QCheckBox* with_charts_;
};

}  // namespace jostle
