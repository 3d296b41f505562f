#include "widgets/charts/plot/series_pool.hpp"

#include <QAreaSeries>
#include <QChart>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>
#include <algorithm>
#include <span>
#include <utility>

namespace jostle {
namespace {

// A chart has its grid at 2, and stacks its series in the order in which they were added.
constexpr double kAreaZ = 1;
constexpr double kLineZ = 4;
constexpr double kDotZ = 4.5;

void empty(QXYSeries* series) {
    series->replace(QList<QPointF>{});
}

void empty(QAreaSeries* area) {
    empty(area->upperSeries());
    empty(area->lowerSeries());
}

}  // namespace

template <class Series>
Series& SeriesPool::next(Stock<Series>& stock, double z) {
    if (stock.used == stock.all.size()) {
        Series* series = stock.all.emplace_back(new Series);
        if constexpr (std::is_same_v<Series, QAreaSeries>) {
            series->setUpperSeries(new QLineSeries{series});
            series->setLowerSeries(new QLineSeries{series});
        }
        const QList<QGraphicsItem*> before = chart_->childItems();
        chart_->addSeries(series);
        // A series does not tell its item. The list is in stacking order, so it first differs where that went in.
        const QList<QGraphicsItem*> after = chart_->childItems();
        (*std::ranges::mismatch(before, after).in2)->setZValue(z);
        series->attachAxis(x_);
        series->attachAxis(y_);
    }
    return *stock.all[stock.used++];
}

void SeriesPool::clear() {
    const auto empty_all = [](auto& stock) {
        for (auto* series : std::span{stock.all}.first(std::exchange(stock.used, 0))) {
            empty(series);
        }
    };
    empty_all(lines_);
    empty_all(areas_);
    empty_all(dots_);
}

void SeriesPool::addLine(const QPolygonF& points, const QPen& pen) {
    QLineSeries& line = next(lines_, kLineZ);
    line.setPen(pen);
    line.replace(points);
}

void SeriesPool::addArea(const QPolygonF& upper, const QPolygonF& lower, const QColor& fill) {
    QAreaSeries& area = next(areas_, kAreaZ);
    area.setPen(Qt::NoPen);
    area.setBrush(fill);
    area.upperSeries()->replace(upper);
    area.lowerSeries()->replace(lower);
}

void SeriesPool::addDots(const QPolygonF& points, double radius, const QPen& pen, const QColor& fill) {
    if (!points.isEmpty()) {
        QScatterSeries& dots = next(dots_, kDotZ);
        dots.setMarkerSize(2 * radius);
        dots.setPen(pen);
        dots.setBrush(fill);
        dots.replace(points);
    }
}

}  // namespace jostle
