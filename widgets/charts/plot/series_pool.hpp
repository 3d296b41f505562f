#pragma once

#include <QPen>
#include <QPolygonF>
#include <vector>

class QAreaSeries;
class QChart;
class QLineSeries;
class QScatterSeries;
class QValueAxis;

namespace jostle {

/// The series of one pair of axes. They are used again from one redraw to the next, as adding one to a chart costs
/// more than filling it. The chart owns them. Areas lie under the grid, lines over it, and dots on top.
class SeriesPool {
public:
    SeriesPool(QChart& chart, QValueAxis& x, QValueAxis& y) : chart_{&chart}, x_{&x}, y_{&y} {}

    QValueAxis& valueAxis() const { return *y_; }

    /// Empties them all. Do this before the axes change, as each change lays out every point again.
    void clear();
    void addLine(const QPolygonF& points, const QPen& pen);
    void addArea(const QPolygonF& upper, const QPolygonF& lower, const QColor& fill);
    void addDots(const QPolygonF& points, double radius, const QPen& pen, const QColor& fill);

private:
    template <class Series>
    struct Stock {
        std::vector<Series*> all;
        std::size_t used{0};
    };

    template <class Series>
    Series& next(Stock<Series>& stock, double z);

    QChart* chart_;
    QValueAxis* x_;
    QValueAxis* y_;
    Stock<QLineSeries> lines_;
    Stock<QAreaSeries> areas_;
    Stock<QScatterSeries> dots_;
};

}  // namespace jostle
