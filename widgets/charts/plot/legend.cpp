#include "widgets/charts/plot/legend.hpp"

#include <QFontMetrics>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <ranges>

#include "widgets/document/numbers.hpp"

namespace jostle {
namespace {

constexpr int kSwatchWidth = 12;
constexpr int kSpacing = 5;
constexpr int kMargin = 6;
/// Beside a plot of this width, the legend takes no room that is missed.
constexpr int kAmplePlotWidth = 520;
constexpr double kLargestShare = 0.55;

QString valueText(double value, const QString& unit) {
    // An exponent takes the room of two digits.
    return std::isfinite(value) ? quantityText(value, unit, std::abs(value) < 1e-2 ? 2 : 4) : "–";
}

double valueAt(const SeriesTable& table, std::size_t column, double time) {
    if (table.rows() == 0) {
        return kGap;
    }
    const std::span<const double> times = table.times();
    const double half_step = times.size() > 1 ? (times.back() - times[times.size() - 2]) / 2 : 0;
    return time > times.back() + half_step ? kGap : table.column(column)[table.rowNear(time)];
}

bool isAllZero(std::span<const double> values) {
    // From the end, where a sum that has ever moved shows it at once.
    return std::ranges::all_of(std::views::reverse(values), [](double value) { return value == 0; });
}

void paintSwatch(QPainter& painter, const Curve& curve, const QRectF& line, QColor colour) {
    const QRectF box{line.left(), line.center().y() - 4, kSwatchWidth, 8};
    if (curve.style == CurveStyle::Stacked || curve.style == CurveStyle::Envelope) {
        painter.fillRect(box, withAlpha(colour, colour.alphaF() * (curve.style == CurveStyle::Stacked ? 0.7 : 0.45)));
        return;
    }
    painter.setPen(QPen{colour, 2, curve.style == CurveStyle::Dotted ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap});
    painter.drawLine(QLineF{box.left(), box.center().y(), box.right(), box.center().y()});
}

}  // namespace

std::vector<LegendLine> legendLinesAt(std::span<const Curve> curves, const SeriesTable* run,
                                      const SeriesTable* reference, double time) {
    std::vector<LegendLine> lines;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const CurveStyle style = curves[index].style;
        if (style == CurveStyle::Lane ||
            (style == CurveStyle::Stacked && run != nullptr && isAllZero(run->column(index)))) {
            continue;
        }
        lines.push_back({index, run != nullptr ? valueAt(*run, index, time) : kGap,
                         reference != nullptr ? std::optional{valueAt(*reference, index, time)} : std::nullopt});
    }
    return lines;
}

int Legend::numberWidth() const {
    return QFontMetrics{font_}.horizontalAdvance("-0.8888");
}

QMargins Legend::arrange(std::span<const Curve> curves, std::span<const LegendLine> lines, QSize chart) {
    const QFontMetrics metrics{font_};
    const bool with_reference = !lines.empty() && lines.front().reference;
    const int numbers = numberWidth() + (with_reference ? numberWidth() + metrics.horizontalAdvance(" ()") : 0);
    heading_ = QRect{0, 0, metrics.horizontalAdvance(heading(888.888, with_reference)), metrics.height()};
    cells_.clear();
    double widest = heading_.width();
    for (const LegendLine& line : lines) {
        const Curve& curve = curves[line.curve];
        const int width =
            kSwatchWidth + metrics.horizontalAdvance(curve.label + ' ' + curve.unit) + numbers + (3 * kSpacing);
        cells_.push_back({line.curve, QRect{0, 0, std::min(width, chart.width() - (2 * kMargin)), metrics.height()}});
        widest = std::max<double>(widest, width);
    }
    flowInRows(chart.width());
    in_column_ = chart.width() - widest >= kAmplePlotWidth || bounds_.height() > kLargestShare * chart.height();
    if (!in_column_) {
        return {0, qCeil(bounds_.height()), kMargin, 0};
    }
    const double width = std::min(widest, kLargestShare * chart.width());
    stackInColumn({chart.width() - width - kMargin, 2, width, chart.height() - 2.0});
    return {0, 0, qCeil(width) + kMargin, 0};
}

void Legend::flowInRows(double width) {
    heading_.moveTopLeft({kMargin, 2});
    QRectF last = heading_;
    for (Cell& cell : cells_) {
        const bool fits = last.right() + kMargin + cell.bounds.width() <= width;
        cell.bounds.moveTopLeft(fits ? last.topRight() + QPointF{kMargin, 0} : QPointF{kMargin, last.bottom()});
        last = cell.bounds;
    }
    bounds_ = {0, 0, width, last.bottom()};
}

void Legend::stackInColumn(const QRectF& column) {
    const int count = static_cast<int>(cells_.size());
    const double pitch = std::clamp(column.height() / (count + 1), heading_.height() - 2, heading_.height() + 2);
    const int shown = std::clamp(qFloor((column.height() / pitch) - 0.99), 0, count);
    scrolled_ = std::clamp(scrolled_, 0, count - shown);
    cells_ = {cells_.begin() + scrolled_, cells_.begin() + scrolled_ + shown};
    bounds_ = column;
    heading_ = {column.topLeft(), QSizeF{column.width(), pitch}};
    QRectF last = heading_;
    for (Cell& cell : cells_) {
        last = cell.bounds = last.translated(0, pitch);
    }
}

std::optional<std::size_t> Legend::curveAt(const QPointF& place) const {
    const auto found = std::ranges::find_if(cells_, [&](const Cell& cell) { return cell.bounds.contains(place); });
    return found == cells_.end() ? std::nullopt : std::optional{found->curve};
}

QString Legend::heading(double time, bool with_reference) {
    return (with_reference ? tr("at %1 (reference)") : tr("at %1")).arg(quantityText(time, "s", 7));
}

void Legend::paint(QPainter& painter, std::span<const Curve> curves, std::span<const LegendLine> lines, double time,
                   const Theme& theme) const {
    painter.setFont(font_);
    painter.setPen(theme.muted_text);
    painter.drawText(heading_, Qt::AlignVCenter | Qt::TextDontClip,
                     heading(time, !lines.empty() && lines[0].reference));
    if (cells_.size() < lines.size()) {
        painter.drawText(heading_, Qt::AlignVCenter | Qt::AlignRight, "↕");
    }
    for (const Cell& cell : cells_) {
        if (const auto line = std::ranges::find(lines, cell.curve, &LegendLine::curve); line != lines.end()) {
            paintLine(painter, curves[cell.curve], *line, cell.bounds, theme);
        }
    }
}

void Legend::paintLine(QPainter& painter, const Curve& curve, const LegendLine& line, QRectF cell,
                       const Theme& theme) const {
    const QFontMetrics metrics{font_};
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(cell, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
        cell.setLeft(cell.left() + metrics.horizontalAdvance(text));
    };
    paintSwatch(painter, curve, cell, withAlpha(curve.ink.in(theme), curve.hidden ? 0.25 : 1));
    cell.setLeft(cell.left() + kSwatchWidth + kSpacing);

    const QColor faint = mixed(theme.muted_text, theme.base, curve.hidden ? 0.25 : 0);
    const QString value = valueText(line.value, curve.unit);
    const QString reference = line.reference ? " (" + valueText(*line.reference, {}) + ')' : QString{};
    const int numbers = metrics.horizontalAdvance(value + reference);
    const int available = static_cast<int>(cell.width()) - numbers + (in_column_ ? -2 : kSpacing);
    write(metrics.elidedText(curve.label, Qt::ElideRight, available), faint);
    cell.setLeft(in_column_ ? cell.right() - numbers : cell.left() + kSpacing);
    write(value, curve.hidden ? faint : theme.text);
    write(reference, faint);
}

}  // namespace jostle
