#include "widgets/charts/plot/time_window.hpp"

#include <algorithm>
#include <utility>

#include "widgets/charts/plot/scale.hpp"

namespace jostle {
namespace {

constexpr double kFewestSteps = 6;
constexpr double kStepsOfAnEmptyChart = 120;
/// The share of the window that opens up ahead of a cursor that has left it.
constexpr double kCursorMargin = 0.25;

}  // namespace

void TimeWindow::setRun(double end, double dt) {
    // It grows in jumps, so that the axis stands still most of the time.
    whole_ = {0, roundAmount(std::clamp(end, kStepsOfAnEmptyChart * dt, 1e18))};
    shortest_ = kFewestSteps * dt;
    if (zoomed_ && (zoomed_->to > whole_.to || zoomed_->length() < shortest_)) {
        place(zoomed_->from, zoomed_->length());
    }
}

void TimeWindow::setCursor(double time) {
    if (std::exchange(cursor_, time) != time && follows_) {
        bringCursorIntoSight();
    }
}

void TimeWindow::setFollows(bool follows) {
    follows_ = follows;
    if (follows) {
        bringCursorIntoSight();
    }
}

void TimeWindow::fit() {
    zoomed_.reset();
    follows_ = true;
}

void TimeWindow::show(TimeSpan span) {
    place(span.from, span.length());
    follows_ = !zoomed_ || (follows_ && zoomed_->contains(cursor_));
}

void TimeWindow::zoom(double factor, double around) {
    const TimeSpan now = span();
    factor = std::max(factor, shortest_ / now.length());
    show({around - ((around - now.from) * factor), around + ((now.to - around) * factor)});
}

void TimeWindow::pan(double seconds) {
    show({span().from + seconds, span().to + seconds});
}

void TimeWindow::place(double from, double length) {
    length = std::max(length, shortest_);
    if (length >= whole_.length() * (1 - 1e-9)) {
        zoomed_.reset();
        return;
    }
    from = std::clamp(from, 0.0, whole_.to - length);
    zoomed_ = {from, from + length};
}

void TimeWindow::bringCursorIntoSight() {
    if (zoomed_ && !zoomed_->contains(cursor_)) {
        const double length = zoomed_->length();
        const double margin = kCursorMargin * length;
        place(cursor_ > zoomed_->to ? cursor_ + margin - length : cursor_ - margin, length);
    }
}

}  // namespace jostle
