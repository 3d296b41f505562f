#include "widgets/panels/inspector/editors/signal_editor.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "core/scene/properties/describe.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/panels/inspector/conversions.hpp"

namespace jostle {
namespace {

constexpr double kGripReach = 8;  ///< Pixels.
constexpr std::size_t kMostGrips = 100;

/// The share of a period after which the sine is first at its amplitude.
double crestShare(const SineSignal& sine) {
    const double share = 0.25 - sine.phase / (2 * kPi);
    return share - std::ceil(share - 1e-3) + 1;
}

Box2 rangeShowing(const TimeSignal& signal) {
    Box2 range{Vec2::Zero()};
    if (const auto* sine = std::get_if<SineSignal>(&signal)) {
        range.extend(Vec2{0, sine->offset - sine->amplitude});
        range.extend(Vec2{sine->frequency > 0 ? 2 / sine->frequency : 1, sine->offset + sine->amplitude});
    } else if (const auto* line = std::get_if<PointsSignal>(&signal)) {
        for (const Vec2& point : line->points) {
            range.extend(point);
        }
        range.max().x() += range.sizes().x() * (line->repeat ? 1 : 0.5);
    }
    range.max() += (range.sizes().array() == 0).cast<double>().matrix();
    return range;
}

}  // namespace

SignalEditor::SignalEditor(Subject& subject, const Field& field) : FieldEditor{subject, field} {
    identify(*this, field.key() + ".curve", tr("%1 over time").arg(field.label()),
             tr("Drag a point of the curve. A click adds one, and a double click removes one."));
    setFixedHeight(104);
    setCursor(Qt::CrossCursor);
}

bool SignalEditor::edits(const Field& field) {
    return &withoutOptional(*field.type) == &typeOf<TimeSignal>();
}

void SignalEditor::showValues(const std::vector<Value>& values) {
    held_.reset();
    signal_ = {};
    if (const std::optional<Value> content = contentOf(values.front()); content && allSame(values)) {
        Slot{typeOf<TimeSignal>(), &signal_}.assign(*content);
    }
    range_ = rangeShowing(signal_);
    setVisible(!std::holds_alternative<ConstantSignal>(signal_));
    update();
}

QRectF SignalEditor::plotArea() const {
    return QRectF{rect()}.adjusted(10, fontMetrics().height() + 6, -10, -fontMetrics().height() - 6);
}

QPointF SignalEditor::pixelOf(const Vec2& point) const {
    const Vec2 share = (point - range_.min()).cwiseQuotient(range_.sizes());
    return plotArea().bottomLeft() + QPointF{share.x() * plotArea().width(), -share.y() * plotArea().height()};
}

Vec2 SignalEditor::pointAt(QPointF pixel) const {
    const QPointF offset = pixel - plotArea().bottomLeft();
    const Vec2 share{offset.x() / plotArea().width(), -offset.y() / plotArea().height()};
    Vec2 point = range_.min() + share.cwiseProduct(range_.sizes());
    for (int axis = 0; axis < 2; ++axis) {
        const double shown = axis == 0 ? 1 : ShownUnit{field().unit}.shown(1);
        const double per_unit = shown * std::pow(10.0, -std::floor(std::log10(shown * range_.sizes()[axis] / 8)));
        point[axis] =
            std::clamp(std::round(point[axis] * per_unit) / per_unit, -kLargestMagnitude, kLargestMagnitude) + 0.0;
    }
    return point;
}

std::vector<Vec2> SignalEditor::grips() const {
    if (const auto* sine = std::get_if<SineSignal>(&signal_)) {
        return {{sine->frequency > 0 ? crestShare(*sine) / sine->frequency : 0, sine->offset + sine->amplitude}};
    }
    const auto* line = std::get_if<PointsSignal>(&signal_);
    return line != nullptr && line->points.size() <= kMostGrips ? line->points : std::vector<Vec2>{};
}

std::optional<std::size_t> SignalEditor::gripAt(QPointF pixel) const {
    const std::vector<Vec2> all = grips();
    const auto distance = [&](const Vec2& grip) { return QLineF{pixelOf(grip), pixel}.length(); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) <= kGripReach ? std::optional<std::size_t>{nearest - all.begin()}
                                                                    : std::nullopt;
}

QPolygonF SignalEditor::curve() const {
    QPolygonF line;
    const int samples = 2 * width();
    for (int sample = 0; sample <= samples; ++sample) {
        const double time = range_.min().x() + range_.sizes().x() * sample / samples;
        line << pixelOf({time, waveOf(signal_, time).at(0)});
    }
    return line;
}

void SignalEditor::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(*this);
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.base);
    painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.drawLine(pixelOf({range_.min().x(), 0}), pixelOf({range_.max().x(), 0}));

    const QRectF words = QRectF{rect()}.adjusted(6, 2, -6, -2);
    const auto seconds = [](double time) { return quantityText(time, QStringLiteral("s"), 3); };
    const auto amount = [unit = ShownUnit{field().unit}](double value) {
        return quantityText(unit.shown(value), unit.symbol(), 3);
    };
    painter.setPen(theme.muted_text);
    painter.drawText(words, Qt::AlignTop | Qt::AlignLeft, amount(range_.max().y()));
    painter.drawText(words, Qt::AlignBottom | Qt::AlignLeft, amount(range_.min().y()));
    painter.drawText(words, Qt::AlignBottom | Qt::AlignRight, seconds(range_.max().x()));
    const std::vector<Vec2> all = grips();
    if (held_ && *held_ < all.size()) {
        painter.drawText(words, Qt::AlignTop | Qt::AlignRight,
                         tr("%1 at %2").arg(amount(all[*held_].y()), seconds(all[*held_].x())));
    }

    painter.setPen(QPen{theme.accent, 1.6});
    painter.drawPolyline(curve());
    for (const Vec2& grip : all) {
        painter.drawEllipse(pixelOf(grip), 3.5, 3.5);
    }
}

void SignalEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    held_ = gripAt(event->position());
    if (auto* line = std::get_if<PointsSignal>(&signal_);
        line != nullptr && !held_ && line->points.size() < kMostGrips) {
        const Vec2 point = pointAt(event->position());
        const auto next = std::ranges::find_if(line->points, [&](const Vec2& other) { return other.x() > point.x(); });
        held_ = next - line->points.begin();
        line->points.insert(next, point);
    }
    update();
}

void SignalEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!held_) {
        return;
    }
    Vec2 point = pointAt(event->position());
    if (auto* sine = std::get_if<SineSignal>(&signal_)) {
        const double frequency = crestShare(*sine) / std::max(point.x(), range_.sizes().x() / 100);
        sine->frequency = std::min(QString::number(frequency, 'g', 2).toDouble(), 1e6);
        sine->amplitude = QString::number(point.y() - sine->offset, 'g', 6).toDouble();
    } else {
        // A point stays between its neighbours, or the signal would go back in time.
        std::vector<Vec2>& points = std::get<PointsSignal>(signal_).points;
        point.x() = std::max(point.x(), *held_ > 0 ? points[*held_ - 1].x() : range_.min().x());
        point.x() = *held_ + 1 < points.size() ? std::min(point.x(), points[*held_ + 1].x()) : point.x();
        points[*held_] = point;
    }
    update();
}

void SignalEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(held_, std::nullopt)) {
        commit();
    }
}

void SignalEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    auto* line = std::get_if<PointsSignal>(&signal_);
    if (const std::optional<std::size_t> grip = gripAt(event->position());
        line != nullptr && grip && line->points.size() > 1) {
        line->points.erase(line->points.begin() + static_cast<std::ptrdiff_t>(*grip));
        commit();
    }
}

void SignalEditor::commit() {
    write([signal = signal_](const Slot& slot) { filled(slot).assign(Value{typeOf<TimeSignal>(), &signal}); });
    update();
}

}  // namespace jostle
