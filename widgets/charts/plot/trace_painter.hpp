#pragma once

#include <QPen>
#include <QPolygonF>
#include <QRectF>
#include <functional>
#include <optional>
#include <span>

#include "widgets/charts/plot/traces.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// The lines, areas and dots that show one trace.
struct TraceMarks {
    static constexpr double kDotRadius = 2.4;  // px

    QPen pen;
    QColor area_fill;
    QColor dot_fill;
    std::vector<QPolygonF> lines;                        ///< Each stretch between two gaps, and each lone step's stem.
    std::vector<std::pair<QPolygonF, QPolygonF>> areas;  ///< Two edges each, both from left to right.
    QPolygonF dots;
};

/// Places traces in a plot area, and paints those that are not series: lanes, and what is too dense for one frame.
class TracePainter {
public:
    TracePainter(std::span<const Curve> curves, const Traces& traces, const QRectF& area, const Theme& theme)
        : curves_{curves}, traces_{&traces}, area_{area}, theme_{&theme} {}

    double xOf(double time) const;
    double timeAt(double x) const;
    /// The time of the drawn peak that is near that place, if any.
    std::optional<double> peakNear(const QPointF& place) const;

    /// In the coordinates that `place` gives.
    TraceMarks marksOf(const Trace& trace, const std::function<QPointF(const Sample&)>& place) const;

    void paintDenseAreas(QPainter& painter) const;
    void paintDenseLines(QPainter& painter) const;
    /// In the band between those heights, with their labels to the right.
    void paintLanes(QPainter& painter, double top, double height) const;

    /// How many strips the lanes among the curves take.
    static int stripCount(std::span<const Curve> curves);

private:
    QPointF placeOf(const Trace& trace, const Sample& sample) const;
    QPen penOf(const Trace& trace) const;
    TraceMarks marksInPixels(const Trace& trace) const;
    bool isJagged(const Trace& trace) const;
    void paintLane(QPainter& painter, const Trace& trace, const QRectF& strip) const;

    std::span<const Curve> curves_;
    const Traces* traces_;
    QRectF area_;
    const Theme* theme_;
};

}  // namespace jostle
