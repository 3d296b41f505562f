#include "widgets/charts/plot/xy_plot.hpp"

#include <QMouseEvent>
#include <QValueAxis>

#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/plot/axis_look.hpp"

namespace jostle {
namespace {

bool isFinitePoint(const QPointF& point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

}  // namespace

XyPlot::XyPlot(QWidget* parent)
    : QChartView{parent}, axes_{new QValueAxis, new QValueAxis}, series_{*chart(), *axes_[0], *axes_[1]} {
    makeBare(*this);
    chart()->addAxis(axes_[0], Qt::AlignBottom);
    chart()->addAxis(axes_[1], Qt::AlignLeft);
    chart()->setMargins({2, 6, 10, 0});
    setContextMenuPolicy(Qt::NoContextMenu);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(180, 90);
    onThemeChange(*this, [this](const Theme& /*theme*/) { redraw(); });
    redraw();
}

void XyPlot::setDatasets(std::vector<Dataset> datasets, const Axis& x, const Axis& y) {
    datasets_ = std::move(datasets);
    names_ = {x, y};
    redraw();
}

void XyPlot::setHint(const QString& hint) {
    hint_ = hint;
    viewport()->update();
}

QPointF XyPlot::placeOf(const QPointF& point) const {
    const QRectF area = chart()->plotArea();
    return {area.left() + area.width() * (point.x() - scales_[0].least) / scales_[0].span(),
            area.bottom() - area.height() * (point.y() - scales_[1].least) / scales_[1].span()};
}

/// False if there is no point.
bool XyPlot::chooseScales() {
    Eigen::AlignedBox2d bounds;
    const auto hold = [&](const QPolygonF& points) {
        for (const QPointF& point : points) {
            if (isFinitePoint(point)) {
                bounds.extend(Vec2{point.x(), point.y()});
            }
        }
    };
    for (const Dataset& dataset : datasets_) {
        std::ranges::for_each(dataset.lines, hold);
        hold(dataset.dots);
    }
    const std::array steps{std::clamp(width() / 70, 2, 10), std::clamp(height() / 34, 2, 8)};
    for (int side = 0; side < 2 && !bounds.isEmpty(); ++side) {
        Scale& scale = scales_.at(side) = Scale::holding(bounds.min()[side], bounds.max()[side], steps.at(side), false);
        scale.unit = names_.at(side).unit;
        styleAxis(*axes_.at(side), smallFont(font()), themeOf(*this), true);
        setAxisScale(*axes_.at(side), scale, names_.at(side).label);
    }
    return !bounds.isEmpty();
}

QPolygonF XyPlot::onAxes(const QPolygonF& points) const {
    QPolygonF placed;
    for (const QPointF& point : points) {
        if (isFinitePoint(point)) {
            // A dot is left out if it lies beyond its axis by as little as a rounding error.
            placed.append({std::clamp(point.x() / scales_[0].factor(), axes_[0]->min(), axes_[0]->max()),
                           std::clamp(point.y() / scales_[1].factor(), axes_[1]->min(), axes_[1]->max())});
        }
    }
    return placed;
}

void XyPlot::redraw() {
    series_.clear();
    // A chart that is hidden would leave its axes no room.
    chart()->setOpacity(chooseScales() ? 1 : 0);
    const Theme& theme = themeOf(*this);
    for (const Dataset& dataset : datasets_) {
        const QColor colour = dataset.ink.in(theme);
        for (const QPolygonF& line : dataset.lines) {
            series_.addLine(onAxes(line), QPen{colour, dataset.width, Qt::SolidLine, Qt::FlatCap});
        }
        series_.addDots(onAxes(dataset.dots), 3.5, QPen{theme.base, 1}, colour);
    }
    viewport()->update();
}

void XyPlot::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, themeOf(*this).base);
    if (chart()->opacity() == 0) {
        paintHint(*painter, *this, rect(), hint_);
    }
}

void XyPlot::mousePressEvent(QMouseEvent* event) {
    double nearest = 12;  // px
    int found = -1;
    for (int index = 0; !datasets_.empty() && index < datasets_.front().dots.size(); ++index) {
        if (const double way = QLineF{event->position(), placeOf(datasets_.front().dots[index])}.length();
            way < nearest) {
            nearest = way;
            found = index;
        }
    }
    if (found >= 0 && event->button() == Qt::LeftButton) {
        emit dotClicked(found);
    }
}

void XyPlot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    redraw();
}

}  // namespace jostle
