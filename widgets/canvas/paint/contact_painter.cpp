#include "widgets/canvas/paint/contact_painter.hpp"

#include <QPainter>
#include <array>

#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/stage/contact_marks.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

void paintDot(QPainter& painter, QPointF at, double radius, const QColor& colour, const QPen& rim) {
    painter.setPen(rim);
    painter.setBrush(colour);
    painter.drawEllipse(at, radius, radius);
}

void paintKey(QPainter& painter, const PaintContext& context) {
    struct Entry {
        QString words;
        QColor colour;
        bool is_arrow;
    };
    const Theme& theme = context.theme;
    const std::array entries{Entry{CanvasView::tr("normal"), theme.normal_impulse, true},
                             Entry{CanvasView::tr("friction"), theme.friction_impulse, true},
                             Entry{CanvasView::tr("impact"), theme.impact, false},
                             Entry{CanvasView::tr("stick"), theme.stick, false},
                             Entry{CanvasView::tr("slip"), theme.slip, false},
                             Entry{CanvasView::tr("asleep"), theme.asleep, false}};
    const QFontMetricsF metrics{painter.font()};
    const auto symbol_width = [](const Entry& entry) { return entry.is_arrow ? 20.0 : 12.0; };
    constexpr double kGap = 10;
    QRectF plate{0, 0, kGap, metrics.height() + 8};
    for (const Entry& entry : entries) {
        plate.adjust(0, 0, symbol_width(entry) + metrics.horizontalAdvance(entry.words) + kGap, 0);
    }
    plate.moveBottomRight(context.camera.viewport().bottomRight() - QPointF{kGap, kGap});
    paintPlate(painter, theme, plate);

    QPointF at{plate.left() + kGap, plate.center().y()};
    for (const Entry& entry : entries) {
        if (entry.is_arrow) {
            paintArrow(painter, at, at + QPointF{16, 0}, entry.colour, entry.colour, 2);
        } else {
            paintDot(painter, at + QPointF{4, 0}, 3.6, entry.colour, Qt::NoPen);
        }
        at.rx() += symbol_width(entry);
        painter.setPen(theme.muted_text);
        painter.drawText(QRectF{QPointF{at.x(), plate.top()}, plate.bottomRight()}, Qt::AlignVCenter, entry.words);
        at.rx() += metrics.horizontalAdvance(entry.words) + kGap;
    }
}

void paintSelected(QPainter& painter, const Theme& theme, const ContactMark& mark) {
    paintDot(painter, mark.at, mark.radius + 4.5, Qt::transparent, QPen{theme.accent, 2});
    const QString unit = QStringLiteral("N·s");
    paintTag(painter, theme, mark.at + QPointF{12, 32},
             CanvasView::tr("normal %1, friction %2")
                 .arg(quantityText(mark.record->lambda.x(), unit),
                      quantityText(mark.record->lambda.tail<2>().norm(), unit)));
}

}  // namespace

void paintContacts(QPainter& painter, const PaintContext& context, ContactId selected) {
    const Theme& theme = context.theme;
    const std::vector<ContactMark> marks = contactMarks(context.stage, context.camera, selected);
    if (marks.empty()) {
        return;
    }
    for (const ContactMark& mark : marks) {
        const QColor state = theme.contactColour(mark.record->state);
        const double fade = mark.record->state == ContactState::Asleep ? 0.6 : 0;
        const double width = 0.62 * mark.radius;
        paintArrow(painter, mark.at, mark.at + mark.normal, mixed(theme.normal_impulse, state, fade), state, width);
        paintArrow(painter, mark.at, mark.at + mark.friction, mixed(theme.friction_impulse, state, fade), state, width);
    }
    const QPen rim = marks.size() < 100 ? QPen{theme.base, 1} : QPen{Qt::NoPen};
    for (const ContactMark& mark : marks) {
        paintDot(painter, mark.at, mark.radius, theme.contactColour(mark.record->state), rim);
    }
    if (marks.back().record->id == selected) {
        paintSelected(painter, theme, marks.back());
    }
    paintKey(painter, context);
}

}  // namespace jostle
