#include "widgets/charts/plot/cone_plot.hpp"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

#include "widgets/charts/parts/exporting.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/parts/subjects.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

ConePlot::ConePlot(QWidget* parent) : QWidget{parent} {
    setObjectName("friction-cone");
    setAccessibleName(tr("Friction cone"));
    setStatusTip(tr("Friction as a share of its limit μλn. Inside the circle the contact sticks; on it, it slips."));
    setMinimumSize(110, 110);
}

void ConePlot::setContact(const std::optional<ContactSum>& contact, std::vector<QPointF> trail) {
    contact_ = contact;
    trail_ = std::move(trail);
    setAccessibleDescription(caption());
    update();
}

std::optional<double> ConePlot::shareUsed() const {
    return contact_ && contact_->limit > 0 ? std::optional{contact_->friction_size / contact_->limit} : std::nullopt;
}

QString ConePlot::caption() const {
    if (!contact_) {
        return tr("Not touching");
    }
    const auto share = shareUsed();
    return share ? tr("%1, %2% of limit\nμλn = %3")
                       .arg(nameOf(contact_->state), fixedNumber(100 * *share, 0), quantityText(contact_->limit, "N·s"))
                 : tr("%1, with no grip\nμλn = 0").arg(nameOf(contact_->state));
}

void ConePlot::draw(QPainter& painter) const {
    const Theme& theme = themeOf(*this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.base);
    painter.setFont(smallFont(font()));
    const double line = painter.fontMetrics().height();
    const double side = painter.fontMetrics().horizontalAdvance("λt1") + 6;
    constexpr int kWrapped = static_cast<int>(Qt::AlignHCenter) | Qt::TextWordWrap;
    // A third line is kept free for a narrow plot's caption, so that the cone keeps its size as the words change.
    const double caption_height = 3 * line;
    const QRectF room = QRectF{rect()}.adjusted(6, line + 4, -side, -caption_height - 6);
    const double radius = std::min(room.width(), room.height()) / 2;
    const QPointF centre = room.center();

    painter.setPen(QPen{withAlpha(theme.friction_impulse, 0.6), 1.2});
    painter.setBrush(withAlpha(theme.friction_impulse, 0.1));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen{withAlpha(theme.muted_text, 0.35), 1});
    painter.drawLine(centre - QPointF{radius, 0}, centre + QPointF{radius, 0});
    painter.drawLine(centre - QPointF{0, radius}, centre + QPointF{0, radius});
    painter.setPen(theme.muted_text);
    painter.drawText(QRectF{centre.x() + radius + 4, centre.y() - line, side, 2 * line}, Qt::AlignVCenter, "λt1");
    painter.drawText(QRectF{centre.x() - side, centre.y() - radius - line - 2, 2 * side, line}, Qt::AlignCenter, "λt2");
    painter.setPen(contact_ ? theme.text : theme.muted_text);
    painter.drawText(QRectF{0, centre.y() + radius + 5, 1.0 * width(), caption_height}, kWrapped, caption());
    drawFriction(painter, centre, radius);
}

void ConePlot::drawFriction(QPainter& painter, QPointF centre, double radius) const {
    const Theme& theme = themeOf(*this);
    const auto place_of = [&](QPointF share) { return centre + (radius * QPointF{share.x(), -share.y()}); };
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < trail_.size(); ++index) {
        const double recency = static_cast<double>(index + 1) / static_cast<double>(trail_.size());
        painter.setBrush(withAlpha(theme.friction_impulse, 0.1 + (0.35 * recency)));
        painter.drawEllipse(place_of(trail_[index]), 1.8, 1.8);
    }
    if (shareUsed()) {
        const QPointF tip = place_of(QPointF{contact_->friction.x(), contact_->friction.y()} / contact_->limit);
        painter.setPen(QPen{theme.friction_impulse, 2, Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(centre, tip);
        painter.setPen(QPen{theme.base, 1});
        painter.setBrush(theme.contactColour(contact_->state));
        painter.drawEllipse(tip, 4.5, 4.5);
    }
}

void ConePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    draw(painter);
}

void ConePlot::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    for (const QString suffix : {"png", "svg"}) {
        menu.addAction(tr("Export as %1…").arg(suffix.toUpper()), this, [this, suffix] {
            Exporting::askAndWritePicture(*this, suffix, accessibleName(),
                                          [this](QPainter& painter) { draw(painter); });
        });
    }
    menu.exec(event->globalPos());
}

}  // namespace jostle
