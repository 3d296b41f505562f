#include "widgets/charts/transport/scrub_bar.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/plot/scale.hpp"
#include "widgets/charts/transport/run_overview.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr double kHandleRadius = 6;
constexpr double kTrackHeight = 5;
constexpr double kPixelsPerLabel = 70;
constexpr int kStepsInAPage = 60;

int asSliderValue(Step step) {
    return static_cast<int>(std::min<Step>(step, std::numeric_limits<int>::max()));
}

bool meets(const std::vector<StepRange>& ranges, const StepRange& wanted) {
    const auto found = std::ranges::lower_bound(ranges, wanted.first, {}, &StepRange::last);
    return found != ranges.end() && found->first <= wanted.last;
}

}  // namespace

ScrubBar::ScrubBar(Playback& playback, const RunOverview& overview, QWidget* parent)
    : QAbstractSlider{parent}, playback_{playback}, overview_{overview} {
    identify(*this, "scrub-bar", tr("Step"), tr("Drag to any step. An edit there starts a new run from that step."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMouseTracking(true);
    setPageStep(kStepsInAPage);
    connect(&playback, &Playback::frameChanged, this, &ScrubBar::followPlayback);
    connect(&overview, &RunOverview::changed, this, qOverload<>(&QWidget::update));
    connect(this, &QAbstractSlider::valueChanged, this, [this](int step) {
        playback_.pause();
        playback_.seek(step);
    });
    followPlayback();
}

void ScrubBar::followPlayback() {
    const QSignalBlocker blocker{this};
    setEnabled(playback_.recording() != nullptr);
    setRange(0, asSliderValue(playback_.lastStep()));
    setValue(asSliderValue(playback_.cursor()));
    update();
}

QRectF ScrubBar::track() const {
    return {kHandleRadius + 2, 9, width() - (2 * kHandleRadius) - 4, kTrackHeight};
}

double ScrubBar::xOf(Step step) const {
    return track().left() + (track().width() * std::min(static_cast<double>(step) / std::max(maximum(), 1), 1.0));
}

Step ScrubBar::stepAt(double x) const {
    return std::llround(std::clamp((x - track().left()) / track().width(), 0.0, 1.0) * maximum());
}

std::optional<StepRange> ScrubBar::unconvergedAt(double x) const {
    constexpr double kReach = 3;  // px
    std::optional<StepRange> stretch;
    for (const StepRange& range : overview_.unconverged()) {
        if (stretch && xOf(range.first) - xOf(stretch->last) <= 2 * kReach) {
            stretch->last = range.last;
        } else if (xOf(range.first) <= x + kReach) {
            stretch = range;
        } else {
            break;
        }
    }
    return stretch && xOf(stretch->last) >= x - kReach ? stretch : std::nullopt;
}

std::optional<StepRange> ScrubBar::markAt(const QPointF& place) const {
    return place.y() < track().top() ? unconvergedAt(place.x()) : std::nullopt;
}

QString ScrubBar::describe(double x) const {
    const Step step = stepAt(x);
    QStringList lines{tr("Step %1, at %2").arg(step).arg(quantityText(playback_.recording()->timeAt(step), "s"))};
    if (meets(overview_.evicted(), {step, step})) {
        lines << tr("Beyond the disk budget: it is simulated again to be shown.");
    }
    if (unconvergedAt(x)) {
        lines << tr(
            "The solver did not converge here, so the impulses are less exact. Click the amber mark to run these "
            "steps again with more effort.");
    }
    return lines.join('\n');
}

bool ScrubBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && playback_.recording()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(help->x())), this);
        return true;
    }
    return QAbstractSlider::event(event);
}

void ScrubBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(*this);
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(playback_.recording() ? mixed(theme.window, theme.accent, 0.6) : theme.border);
    painter.drawRoundedRect(track(), kTrackHeight / 2, kTrackHeight / 2);
    if (!playback_.recording()) {
        return;
    }
    paintTimes(painter);
    paintMarks(painter);
    painter.setPen(QPen{hasFocus() ? theme.text : theme.window, 1.5});
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF{xOf(value()), track().center().y()}, kHandleRadius, kHandleRadius);
}

void ScrubBar::paintTimes(QPainter& painter) const {
    const Recording& recording = *playback_.recording();
    const double end = recording.timeAt(maximum());
    if (end <= 0) {
        return;
    }
    const double interval = roundStep(std::max(end * kPixelsPerLabel / track().width(), end / maximum()));
    painter.setFont(smallFont(font()));
    painter.setPen(themeOf(*this).muted_text);
    for (int tick = 0; tick * interval <= end; ++tick) {
        const double x = xOf(recording.stepAt(tick * interval));
        const QString label = withUnit(fixedNumber(tick * interval, decimalsOf(interval)), "s");
        const double label_width = painter.fontMetrics().horizontalAdvance(label);
        const double left = std::min(std::max(x - (label_width / 2), 0.0), width() - label_width);
        painter.drawText(QPointF{left, height() - 1.0}, label);
    }
}

void ScrubBar::paintMarks(QPainter& painter) const {
    const Theme& theme = themeOf(*this);
    const auto band = [&](const StepRange& range, double top, double height) {
        return QRectF{xOf(range.first) - 1, top, xOf(range.last) - xOf(range.first) + 2, height};
    };
    for (const StepRange& range : overview_.evicted()) {
        const QRectF gone = band(range, track().top(), kTrackHeight);
        painter.fillRect(gone, theme.border);
        painter.fillRect(gone, QBrush{theme.muted_text, Qt::BDiagPattern});
    }
    double painted = -1;
    for (const StepRange& range : overview_.unconverged()) {
        if (const QRectF mark = band(range, track().top() - 6, 4); mark.right() > painted + 0.5) {
            painter.fillRect(mark, theme.warning);
            painted = mark.right();
        }
    }
    if (const auto& difference = overview_.firstDifference()) {
        const QPointF tip{xOf(*difference), track().top() + 1};
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawPolygon(QPolygonF{{tip, tip + QPointF{-4, -8}, tip + QPointF{4, -8}}});
    }
}

void ScrubBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        playback_.pause();
        pressed_ = event->position();
        mouseMoveEvent(event);
    }
}

void ScrubBar::mouseMoveEvent(QMouseEvent* event) {
    if (pressed_ && (event->position() - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        pressed_.reset();
    }
    if (event->buttons().testFlag(Qt::LeftButton)) {
        setValue(asSliderValue(stepAt(event->position().x())));
    } else {
        setCursor(markAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void ScrubBar::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPointF> pressed = std::exchange(pressed_, std::nullopt);
    if (const std::optional<StepRange> steps = pressed ? markAt(*pressed) : std::nullopt) {
        emit unconvergedClicked(*steps, event->globalPosition().toPoint());
    }
}

}  // namespace jostle
