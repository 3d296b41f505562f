#include <QApplication>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "widgets/charts/plot/time_plot.hpp"

namespace jostle {
namespace {

constexpr double kZoomPerNotch = 0.8;
constexpr double kPanPerNotch = 0.1;
constexpr double kDegreesPerNotch = 120;

}  // namespace

double TimePlot::pickedTime(const QPointF& place) const {
    const TracePainter traces = tracePainter();
    const double time = traces.peakNear(place).value_or(traces.timeAt(place.x()));
    const bool in_reference = reference_ && reference_->rows() > 0 && time > run_->times().back() &&
                              reference_->times().back() > run_->times().back();
    const SeriesTable& table = in_reference ? *reference_ : *run_;
    return table.times()[table.rowNear(time)];
}

TimeSpan TimePlot::draggedSpan() const {
    const TracePainter traces = tracePainter();
    const auto time_at = [&](const QPointF& place) {
        return std::clamp(traces.timeAt(place.x()), traces_.span.from, traces_.span.to);
    };
    const double start = time_at(drag_->start);
    const double last = time_at(drag_->last);
    return {std::min(start, last), std::max(start, last)};
}

void TimePlot::moveWindow(const std::function<void(TimeWindow&)>& change) {
    change(window_);
    hover_.reset();
    emit windowChanged();
}

void TimePlot::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    if (!hasRows() || (!left && event->button() != Qt::MiddleButton)) {
        return;
    }
    if (const auto index = legend_.curveAt(event->position()); index && left) {
        Curve& curve = curves_[*index];
        chosen_hidden_[curve.label] = curve.hidden = !curve.hidden;
        redraw();
    } else if (!legend_.bounds().contains(event->position())) {
        drag_ = {event->position(), event->position(), !left || event->modifiers().testFlag(Qt::ShiftModifier)};
    }
}

void TimePlot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF place = event->position();
    if (drag_) {
        drag_->moved =
            drag_->moved || std::abs(place.x() - drag_->start.x()) >= QApplication::startDragDistance() / 2.0;
        if (drag_->pans) {
            const double seconds = tracePainter().timeAt(drag_->last.x()) - tracePainter().timeAt(place.x());
            moveWindow([&](TimeWindow& window) { window.pan(seconds); });
        }
        drag_->last = place;
    }
    const bool over_plot = hasRows() && !legend_.bounds().contains(place) && place.x() >= plotArea().left() - 4 &&
                           place.x() <= plotArea().right() + 4;
    hover_ = over_plot ? std::optional{pickedTime(place)} : std::nullopt;
    const bool over_curve = hasRows() && !over_plot && legend_.curveAt(place);
    viewport()->setCursor(over_curve ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void TimePlot::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_) {
        return;
    }
    const TimeSpan span = draggedSpan();
    const Drag drag = *std::exchange(drag_, std::nullopt);
    if (drag.pans || !hasRows()) {
        return;
    }
    if (!drag.moved) {
        emit timePicked(pickedTime(event->position()));
    } else if (picks_ranges_) {
        emit rangePicked(span);
    } else {
        moveWindow([&](TimeWindow& window) { window.show(span); });
    }
    viewport()->update();
}

void TimePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (legend_.bounds().contains(event->position())) {
        mousePressEvent(event);
        return;
    }
    moveWindow(&TimeWindow::fit);
    emit rangePicked(std::nullopt);
}

void TimePlot::wheelEvent(QWheelEvent* event) {
    if (!hasRows()) {
        event->ignore();
        return;
    }
    const QPointF notches = QPointF{event->angleDelta()} / kDegreesPerNotch;
    if (legend_.bounds().contains(event->position())) {
        legend_.scrollBy(notches.y() > 0 ? -1 : 1);
        redraw();
    } else if (std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double share = -(notches.x() + notches.y()) * kPanPerNotch;
        moveWindow([&](TimeWindow& window) { window.pan(share * window.span().length()); });
    } else {
        const double share = std::clamp((event->position().x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
        moveWindow([&](TimeWindow& window) {
            window.zoom(std::pow(kZoomPerNotch, notches.y()), std::lerp(window.span().from, window.span().to, share));
        });
    }
}

void TimePlot::keyPressEvent(QKeyEvent* event) {
    const TimeSpan span = window_.span();
    const double around = span.contains(cursor_) ? cursor_ : std::midpoint(span.from, span.to);
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveWindow(
            [&](TimeWindow& window) { window.zoom(key == Qt::Key_Up ? kZoomPerNotch : 1 / kZoomPerNotch, around); });
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveWindow(
            [&](TimeWindow& window) { window.pan((key == Qt::Key_Left ? -1 : 1) * kPanPerNotch * span.length()); });
    } else if (key == Qt::Key_Escape && (drag_ || range_)) {
        drag_.reset();
        emit rangePicked(std::nullopt);
        viewport()->update();
    } else {
        event->ignore();
    }
}

void TimePlot::leaveEvent(QEvent* event) {
    QChartView::leaveEvent(event);
    hover_.reset();
    viewport()->update();
}

}  // namespace jostle
