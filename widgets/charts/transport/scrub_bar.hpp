#pragma once

#include <QAbstractSlider>
#include <optional>

#include "core/analysis/step_range.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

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

signals:
    /// The user clicked the mark of those steps, at that place on the screen.
    void unconvergedClicked(const jostle::StepRange& steps, const QPoint& place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void followPlayback();
    QRectF track() const;
    Step stepAt(double x) const;
    /// The unconverged steps whose marks run together into the one at that place, if there is one.
    std::optional<StepRange> unconvergedAt(double x) const;
    std::optional<StepRange> markAt(const QPointF& place) const;
    QString describe(double x) const;
    void paintTimes(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Playback& playback_;
    const RunOverview& overview_;
    std::optional<QPointF> pressed_;  ///< Until the press becomes a drag.
};

}  // namespace jostle
