#include "widgets/charts/plot/cone_plot.hpp"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QValueAxis>

#include "widgets/charts/parts/exporting.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/parts/subjects.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

ConePlot::ConePlot(QWidget* parent)
    : QChartView{parent}, axes_{new QValueAxis, new QValueAxis}, series_{*chart(), *axes_[0], *axes_[1]} {
    makeBare(*this);
    for (QValueAxis* axis : axes_) {
        chart()->addAxis(axis, axis == axes_[0] ? Qt::AlignBottom : Qt::AlignLeft);
        axis->hide();
    }
    onThemeChange(*this, [this](const Theme& /*theme*/) { redraw(); });
    setFocusPolicy(Qt::NoFocus);
    identify(*this, "friction-cone", tr("Friction cone"));
    setStatusTip(tr("Friction as a share of its limit μλn. Inside the circle the contact sticks; on it, it slips."));
    setMinimumSize(110, 110);
}

void ConePlot::setContact(const std::optional<ContactSum>& contact, std::vector<QPointF> trail) {
    contact_ = contact;
    trail_ = std::move(trail);
    setAccessibleDescription(caption());
    redraw();
}

std::optional<double> ConePlot::shareUsed() const {
    return contact_ && contact_->limit > 0 ? std::optional{contact_->friction_size / contact_->limit} : std::nullopt;
}

QString ConePlot::caption() const {
    if (!contact_) {
        return tr("Not touching");
    }
    const auto share = shareUsed();
    QString words =
        share ? tr("%1, %2% of limit\nμλn = %3")
                    .arg(nameOf(contact_->state), fixedNumber(100 * *share, 0), quantityText(contact_->limit, "N·s"))
              : tr("%1, with no grip\nμλn = 0").arg(nameOf(contact_->state));
    for (const auto& [moment, line] :
         {std::pair{contact_->rolling, tr("rolling %1")}, {contact_->spinning, tr("spinning %1")}}) {
        words += moment > 1e-9 * contact_->normal ? '\n' + line.arg(quantityText(moment, "N·m·s", 3)) : QString{};
    }
    return words;
}

QRectF ConePlot::circle() const {
    const QFontMetricsF metrics{smallFont(font())};
    // A third line is kept free for a narrow plot's caption, so that the cone keeps its size as the words change.
    const int lines = contact_ && contact_->rolling + contact_->spinning > 0 ? 4 : 3;
    const QRectF free = QRectF{rect()}.adjusted(6, metrics.height() + 4, -metrics.horizontalAdvance("λt1") - 6,
                                                -(lines * metrics.height()) - 6);
    const double radius = std::max(std::min(free.width(), free.height()) / 2, 1.0);
    return {free.center() - QPointF{radius, radius}, QSizeF{2 * radius, 2 * radius}};
}

void ConePlot::redraw() {
    constexpr double kRim = 6;  // px beyond the circle, for the dots that lie on it.
    series_.clear();
    chart()->setPlotArea(circle().adjusted(-kRim, -kRim, kRim, kRim));
    const double reach = 1 + (2 * kRim / circle().width());
    for (QValueAxis* axis : axes_) {
        axis->setRange(-reach, reach);
    }

    const Theme& theme = themeOf(*this);
    QPolygonF rim;
    constexpr int kHalf = 32;
    for (int corner = 0; corner <= 2 * kHalf; ++corner) {
        rim.append({-std::cos(kPi * corner / kHalf), std::sin(kPi * corner / kHalf)});
    }
    series_.addArea(rim.first(kHalf + 1), QList<QPointF>{rim.rbegin(), rim.rbegin() + kHalf + 1},
                    withAlpha(theme.friction_impulse, 0.1));
    series_.addLine(rim, QPen{mixed(theme.base, theme.friction_impulse, 0.6), 1.2});
    for (const QPointF end : {QPointF{1, 0}, QPointF{0, 1}}) {
        series_.addLine(QPolygonF{{-end, end}}, QPen{withAlpha(theme.muted_text, 0.35), 1});
    }
    constexpr int kShades = 6;
    const auto older_than = [&](int shade) { return trail_.begin() + (std::ssize(trail_) * shade / kShades); };
    for (int shade = 1; shade <= kShades; ++shade) {
        series_.addDots(QList<QPointF>{older_than(shade - 1), older_than(shade)}, 1.8, Qt::NoPen,
                        withAlpha(theme.friction_impulse, 0.1 + (0.35 * shade / kShades)));
    }
    if (shareUsed()) {
        const QPointF tip = QPointF{contact_->friction.x(), contact_->friction.y()} / contact_->limit;
        series_.addLine(QPolygonF{{QPointF{}, tip}}, QPen{theme.friction_impulse, 2, Qt::SolidLine, Qt::RoundCap});
        series_.addDots(QList<QPointF>{tip}, 4.5, QPen{theme.base, 1}, theme.contactColour(contact_->state));
    }
    viewport()->update();
}

void ConePlot::drawBackground(QPainter* painter, const QRectF& exposed) {
    const Theme& theme = themeOf(*this);
    const QRectF disc = circle();
    painter->fillRect(exposed, theme.base);
    painter->setFont(smallFont(font()));
    painter->setPen(theme.muted_text);
    painter->drawText(disc.translated(disc.width() + 4, 0), Qt::AlignVCenter | Qt::TextDontClip, "λt1");
    painter->drawText(disc.translated(0, -disc.height() - 2), Qt::AlignHCenter | Qt::AlignBottom, "λt2");
    painter->setPen(contact_ ? theme.text : theme.muted_text);
    painter->drawText(QRectF{0, disc.bottom() + 5, 1.0 * width(), 1.0 * height()}, caption(), {Qt::AlignHCenter});
}

void ConePlot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    redraw();
}

void ConePlot::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    for (const QString suffix : {"png", "svg"}) {
        menu.addAction(tr("Export as %1…").arg(suffix.toUpper()), this,
                       [this, suffix] { Exporting::askAndWritePicture(*this, suffix, accessibleName()); });
    }
    menu.exec(event->globalPos());
}

}  // namespace jostle
