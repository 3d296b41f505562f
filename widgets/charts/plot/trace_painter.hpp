#pragma once

#include <QPen>
#include <QPolygonF>
#include <QRectF>
#include <optional>
#include <span>

#include "widgets/charts/plot/traces.hpp"

class QPainter;

namespace jostle {

/// Places traces in a plot area, and paints what a QLineSeries cannot show: gaps, lone steps, areas and lanes.
/// It also paints dense lines, for which a QLineSeries spends most of a frame on an outline to hit-test.
class TracePainter {
public:
    TracePainter(std::span<const Curve> curves, const Traces& traces, const QRectF& area, const Theme& theme)
        : curves_{curves}, traces_{&traces}, area_{area}, theme_{&theme} {}

    double xOf(double time) const;
    double timeAt(double x) const;
    /// The time of the drawn peak that is near that place, if any.
    std::optional<double> peakNear(const QPointF& place) const;

    /// Whether the trace is one unbroken line of few corners, which the chart draws by itself.
    bool isPlain(const Trace& trace) const;
    QPen penOf(const Trace& trace) const;

    void paintAreas(QPainter& painter) const;
    void paintBrokenLines(QPainter& painter) const;
    /// In the band between those heights, with their labels to the right.
    void paintLanes(QPainter& painter, double top, double height) const;

    /// How many strips the lanes among the curves take.
    static int stripCount(std::span<const Curve> curves);

private:
    QPointF placeOf(const Trace& trace, const Sample& sample) const;
    QPolygonF polygonOf(const Trace& trace, const Stroke& stroke) const;
    bool isJagged(const Trace& trace) const;
    void paintLoneSteps(QPainter& painter, const Trace& trace, const QPolygonF& points) const;
    void paintLane(QPainter& painter, const Trace& trace, const QRectF& strip) const;

    std::span<const Curve> curves_;
    const Traces* traces_;
    QRectF area_;
    const Theme* theme_;
};

}  // namespace jostle
