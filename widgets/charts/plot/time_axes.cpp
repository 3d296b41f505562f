#include "widgets/charts/plot/time_axes.hpp"

#include <QChart>
#include <QLineSeries>
#include <QValueAxis>

namespace jostle {
namespace {

constexpr double kPixelsPerTimeTick = 54;
/// A share of a step, by which ticks lie too high, so that rounding never writes the zero as "-0".
constexpr double kNudge = 1e-9;

void setFormat(QValueAxis& axis, double step, const QString& suffix = {}) {
    const QString format = "%." + QString::number(decimalsOf(step)) + 'f' + suffix;
    if (axis.labelFormat() != format) {
        axis.setLabelFormat(format);
    }
}

}  // namespace

TimeAxes::TimeAxes(QChart& chart) : chart_{&chart}, time_axis_{new QValueAxis} {
    time_axis_->setTickInterval(1);
    time_axis_->setRange(0, 1);
    time_axis_->setTickType(QValueAxis::TicksDynamic);
    chart.addAxis(time_axis_, Qt::AlignBottom);
    chart.setLocalizeNumbers(true);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    chart.setLocale(locale);
}

void TimeAxes::setLook(const QFont& font, const Theme& theme) {
    font_ = font;
    theme_ = &theme;
    dress(*time_axis_, true);
    for (QValueAxis* axis : value_axes_) {
        dress(*axis, axis == value_axes_.front());
    }
}

void TimeAxes::dress(QValueAxis& axis, bool with_grid) const {
    axis.setLabelsFont(font_);
    axis.setTitleFont(font_);
    axis.setLabelsColor(theme_->muted_text);
    axis.setTitleBrush(theme_->muted_text);
    axis.setLineVisible(false);
    axis.setTruncateLabels(false);
    axis.setGridLinePen(QPen{withAlpha(theme_->muted_text, 0.18), 1});
    axis.setGridLineVisible(with_grid);
}

void TimeAxes::setTimes(const TimeSpan& span, int width) {
    // The axis lays itself out after each call, so it must never hold a long span together with a short interval.
    const double interval = roundStep(span.length() * kPixelsPerTimeTick / std::max(width, 1));
    if (interval > time_axis_->tickInterval()) {
        time_axis_->setTickInterval(interval);
    }
    time_axis_->setRange(span.from, span.to);
    if (interval != time_axis_->tickInterval()) {
        time_axis_->setTickInterval(interval);
    }
    setFormat(*time_axis_, interval, " s");
}

void TimeAxes::setScales(const Traces& traces, int width) {
    setTimes(traces.span, width);
    while (value_axes_.size() < traces.scales.size()) {
        QValueAxis* axis = value_axes_.emplace_back(new QValueAxis);
        chart_->addAxis(axis, value_axes_.size() == 1 ? Qt::AlignLeft : Qt::AlignRight);
        dress(*axis, value_axes_.size() == 1);
    }
    for (std::size_t index = 0; index < value_axes_.size(); ++index) {
        QValueAxis& axis = *value_axes_[index];
        axis.setVisible(index < traces.scales.size());
        if (index < traces.scales.size()) {
            const Scale& scale = traces.scales[index];
            const double least = scale.least + (kNudge * scale.step);
            axis.setRange(least / scale.factor(), (least + scale.span()) / scale.factor());
            axis.setTickCount(scale.steps + 1);
            axis.setTitleText(scale.caption().toHtmlEscaped());
            setFormat(axis, scale.step / scale.factor());
        }
    }
}

QLineSeries& TimeAxes::lineOn(std::size_t index, QValueAxis& axis) {
    if (index == lines_.size()) {
        chart_->addSeries(lines_.emplace_back(new QLineSeries));
        lines_.back()->attachAxis(time_axis_);
    }
    QLineSeries& line = *lines_[index];
    if (const QList<QAbstractAxis*> attached = line.attachedAxes(); !attached.contains(&axis)) {
        if (attached.size() > 1) {
            line.detachAxis(attached.back());
        }
        line.attachAxis(&axis);
    }
    return line;
}

void TimeAxes::setLines(const Traces& traces, const TracePainter& painter) {
    std::size_t used = 0;
    for (const Trace& trace : traces.traces) {
        if (!painter.isPlain(trace)) {
            continue;
        }
        const double factor = traces.scales[trace.scale].factor();
        QList<QPointF> points;
        points.reserve(std::ssize(trace.strokes.front()));
        for (const Sample& sample : trace.strokes.front()) {
            points.append({sample.time, sample.value / factor});
        }
        QLineSeries& line = lineOn(used++, *value_axes_[trace.scale]);
        line.setPen(painter.penOf(trace));
        line.replace(points);
    }
    for (QLineSeries* spare : std::span{lines_}.subspan(used)) {
        if (spare->count() > 0) {
            spare->replace(QList<QPointF>{});
        }
    }
}

}  // namespace jostle
