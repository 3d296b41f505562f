#include "widgets/charts/plot/legend.hpp"

#include <QFontMetrics>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "widgets/document/numbers.hpp"

namespace jostle {
namespace {

constexpr int kSwatchWidth = 12;
constexpr int kSpacing = 6;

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
    return std::all_of(values.rbegin(), values.rend(), [](double value) { return value == 0; });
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

QString Legend::valueText(double value, const QString& unit) {
    if (!std::isfinite(value)) {
        return "–";
    }
    // An exponent takes the room of two digits.
    return quantityText(value, unit, std::abs(value) < 1e-2 ? 2 : 4);
}

int Legend::numberWidth() const {
    return QFontMetrics{font_}.horizontalAdvance("-8.8e-88");
}

int Legend::widthFor(std::span<const Curve> curves, bool with_reference) const {
    const QFontMetrics metrics{font_};
    int widest = 0;
    for (const Curve& curve : curves) {
        if (curve.style != CurveStyle::Lane) {
            widest = std::max(widest, metrics.horizontalAdvance(curve.label + ' ' + curve.unit));
        }
    }
    return kSwatchWidth + widest + ((with_reference ? 2 : 1) * (numberWidth() + kSpacing)) + kSpacing;
}

double Legend::lineHeight(std::size_t readings) const {
    const int usual = QFontMetrics{font_}.height();
    return std::clamp<double>(bounds_.height() / static_cast<double>(readings + 1), usual - 2, usual + 2);
}

std::pair<std::size_t, std::size_t> Legend::shown(std::size_t readings) const {
    const auto room = static_cast<std::size_t>(std::max((bounds_.height() / lineHeight(readings)) - 0.99, 1.0));
    const std::size_t count = std::min(room, readings);
    return {std::min(scrolled_, readings - count), count};
}

void Legend::scrollBy(int lines, std::size_t readings) {
    scrolled_ = std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(shown(readings).first) + lines, 0);
}

std::optional<std::size_t> Legend::curveAt(const QPointF& place, std::span<const LegendLine> readings) const {
    const auto [first, count] = shown(readings.size());
    const double line = ((place.y() - bounds_.top()) / lineHeight(readings.size())) - 1;
    if (!bounds_.contains(place) || line < 0 || line >= static_cast<double>(count)) {
        return std::nullopt;
    }
    return readings[first + static_cast<std::size_t>(line)].curve;
}

void Legend::paint(QPainter& painter, std::span<const Curve> curves, std::span<const LegendLine> readings, double time,
                   const Theme& theme) const {
    const auto [first, count] = shown(readings.size());
    QRectF line{bounds_.topLeft(), QSizeF{bounds_.width(), lineHeight(readings.size())}};
    painter.setFont(font_);
    painter.setPen(theme.muted_text);
    QString heading = tr("at %1").arg(quantityText(time, "s", 7));
    if (count < readings.size()) {
        heading += "  ↕ " + tr("%1 of %2").arg(count).arg(readings.size());
    }
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, heading);
    if (!readings.empty() && readings.front().reference && count == readings.size()) {
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, tr("ref."));
    }
    for (const LegendLine& reading : readings.subspan(first, count)) {
        line.translate(0, line.height());
        paintLine(painter, curves[reading.curve], reading, line, theme);
    }
}

void Legend::paintLine(QPainter& painter, const Curve& curve, const LegendLine& reading, QRectF line,
                       const Theme& theme) const {
    constexpr int kRight = Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip;
    const QFontMetrics metrics{font_};
    paintSwatch(painter, curve, line, withAlpha(curve.ink.in(theme), curve.hidden ? 0.25 : 1));
    if (reading.reference) {
        painter.setPen(theme.muted_text);
        painter.drawText(line, kRight, valueText(*reading.reference, {}));
        line.setRight(line.right() - numberWidth() - kSpacing);
    }
    const QString value = valueText(reading.value, curve.unit);
    painter.setPen(curve.hidden ? mixed(theme.muted_text, theme.base, 0.25) : theme.text);
    painter.drawText(line, kRight, value);
    line.adjust(kSwatchWidth + kSpacing, 0, -metrics.horizontalAdvance(value) - (kSpacing / 2.0), 0);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     metrics.elidedText(curve.label, Qt::ElideMiddle, static_cast<int>(line.width())));
}

}  // namespace jostle
