#pragma once

#include <QAbstractSlider>

#include "core/analysis/step_range.hpp"

namespace jostle {

class Playback;
class RunOverview;

/// The run from its first step to its last, with the cursor on it. It shows which steps are kept, which did not
/// converge, and where the run leaves its reference.
class ScrubBar : public QAbstractSlider {
    Q_OBJECT

public:
    ScrubBar(Playback& playback, const RunOverview& overview, QWidget* parent = nullptr);

    double xOf(Step step) const;
    QSize sizeHint() const override { return {400, 30}; }
    QSize minimumSizeHint() const override { return {100, 30}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followPlayback();
    QRectF track() const;
    Step stepAt(double x) const;
    QString describe(double x) const;
    void paintTimes(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Playback& playback_;
    const RunOverview& overview_;
};

}  // namespace jostle
