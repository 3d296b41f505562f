#pragma once

#include <QFont>
#include <vector>

#include "widgets/charts/plot/trace_painter.hpp"

class QChart;
class QLineSeries;
class QValueAxis;

namespace jostle {

/// Keeps a QChart's axes, grid and line series in step with some traces. The chart owns all that is made here.
class TimeAxes {
public:
    explicit TimeAxes(QChart& chart);

    void setLook(const QFont& font, const Theme& theme);
    void setScales(const Traces& traces, int width);
    /// After setScales(), once the plot area is known.
    void setLines(const Traces& traces, const TracePainter& painter);

private:
    void dress(QValueAxis& axis, bool with_grid) const;
    void setTimes(const TimeSpan& span, int width);
    QLineSeries& lineOn(std::size_t index, QValueAxis& axis);

    QChart* chart_;
    QValueAxis* time_axis_;
    std::vector<QValueAxis*> value_axes_;
    std::vector<QLineSeries*> lines_;
    QFont font_;
    const Theme* theme_{&lightTheme()};
};

}  // namespace jostle
