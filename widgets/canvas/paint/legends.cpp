#include "widgets/canvas/paint/legends.hpp"

#include <QPainter>
#include <algorithm>
#include <array>

#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr double kInset = 10;
constexpr double kGizmoRadius = 32;
constexpr double kCloseSize = 24;

QString lengthText(double metres) {
    if (metres >= 1000) {
        return quantityText(metres / 1000, "km");
    }
    return metres < 0.01 ? quantityText(metres * 1000, "mm") : quantityText(metres, "m");
}

struct NoteLayout {
    QString title;
    QString note;
    QFont bold;
    QRectF area;
    QRectF below_title;
    QRectF panel;
};

NoteLayout layOutNote(const Scene& scene, const Camera& camera, const QFont& font) {
    constexpr qsizetype kMostLetters = 1200;
    const QRectF view = camera.viewport();
    NoteLayout layout{.title = QString::fromStdString(scene.title).left(kMostLetters),
                      .note = QString::fromStdString(scene.note).left(kMostLetters),
                      .bold = font,
                      .area = {2 * kInset, kInset + 7, std::min(view.width() - 2 * kGizmoRadius - 7 * kInset, 560.0),
                               view.height() / 3}};
    layout.bold.setWeight(QFont::DemiBold);
    const QRectF heading =
        layout.title.isEmpty()
            ? QRectF{}
            : QFontMetricsF{layout.bold}.boundingRect(layout.area, Qt::TextWordWrap, layout.title) & layout.area;
    layout.below_title = layout.area.adjusted(0, heading.height() + 1, 0, 0);
    const QRectF body =
        QFontMetricsF{font}.boundingRect(layout.below_title, Qt::TextWordWrap, layout.note) & layout.area;
    layout.panel = (heading | body).adjusted(-kInset, -7, kCloseSize, 7);
    return layout;
}

void paintScaleBar(QPainter& painter, const PaintContext& context) {
    const double metres = roundStepAbove(50 / context.camera.scale());
    const double pixels = std::round(metres * context.camera.scale());
    const QString words = lengthText(metres);
    const QFontMetricsF metrics{painter.font()};
    QRectF panel{0, 0, pixels + metrics.horizontalAdvance(words) + 28, metrics.height() + 8};
    panel.moveBottomLeft(context.camera.viewport().bottomLeft() + QPointF{kInset, -kInset});
    paintPanel(painter, context.theme, panel);

    const QPointF start{panel.left() + 10.5, std::round(panel.center().y()) + 2.5};
    const QPointF end = start + QPointF{pixels, 0};
    const QPointF tick{0, -5};
    painter.setPen(QPen{context.theme.muted_text, 1});
    painter.drawPolyline(QPolygonF{start + tick, start, end, end + tick});
    painter.drawText(panel.adjusted(0, 0, -9, 0), Qt::AlignVCenter | Qt::AlignRight, words);
}

void paintNote(QPainter& painter, const PaintContext& context) {
    const QFont plain = painter.font();
    const NoteLayout layout = layOutNote(context.canvas.scene(), context.camera, plain);
    paintPanel(painter, context.theme, layout.panel);
    painter.setPen(context.theme.text);
    painter.setFont(layout.bold);
    painter.drawText(layout.area, Qt::TextWordWrap, layout.title);
    painter.setPen(context.theme.muted_text);
    painter.setFont(plain);
    painter.drawText(layout.below_title, Qt::TextWordWrap, layout.note);
}

}  // namespace

void paintLegends(QPainter& painter, const PaintContext& context) {
    if (context.canvas.shows(Layer::Note) && !context.canvas.scene().note.empty()) {
        paintNote(painter, context);
    }
    paintScaleBar(painter, context);
}

QRectF noteBox(const Scene& scene, const Camera& camera, const QFont& font) {
    return scene.note.empty() ? QRectF{} : layOutNote(scene, camera, font).panel;
}

QRectF noteCloseBox(const Scene& scene, const Camera& camera, const QFont& font) {
    if (scene.note.empty()) {
        return {};
    }
    return {noteBox(scene, camera, font).topRight() + QPointF{-kCloseSize, 2}, QSizeF{kCloseSize, kCloseSize}};
}

void paintNoteClose(QPainter& painter, const PaintContext& context) {
    if (const QRectF box = noteCloseBox(context.canvas.scene(), context.camera, painter.font()); !box.isEmpty()) {
        const QRectF cross = box.adjusted(8.5, 8.5, -8.5, -8.5);
        painter.setPen(roundPen(context.theme.muted_text, 1.3));
        painter.drawLine(QLineF{cross.topLeft(), cross.bottomRight()});
        painter.drawLine(QLineF{cross.bottomLeft(), cross.topRight()});
    }
}

void paintPlaceholder(QPainter& painter, const PaintContext& context) {
    const QString words =
        context.canvas.scene().world.plane
            ? CanvasView::tr("Drag a body here from the palette,\nand then a hinge, a rope or a spring onto it.")
            : CanvasView::tr("Drag something here from the palette,\nor press W to draw a wall and D to draw a road.");
    const QRectF view = context.camera.viewport();
    const QRectF text =
        QFontMetricsF{painter.font()}.boundingRect(view.adjusted(0, 0, 0, -view.height() / 3), Qt::AlignCenter, words);
    paintPanel(painter, context.theme, text.adjusted(-18, -12, 18, 12));
    painter.setPen(context.theme.muted_text);
    painter.drawText(text, Qt::AlignCenter, words);
}

QRectF gizmoBox(const Camera& camera) {
    return {camera.viewport().right() - kInset - 2 * kGizmoRadius, kInset, 2 * kGizmoRadius, 2 * kGizmoRadius};
}

void paintGizmo(QPainter& painter, const PaintContext& context) {
    const Camera& camera = context.camera;
    const Theme& theme = context.theme;
    const QRectF box = gizmoBox(camera);
    painter.save();
    setInk(painter, QPen{withAlpha(theme.border, 0.8), 1}, withAlpha(theme.base, 0.8));
    painter.drawEllipse(box);

    QFont small = painter.font();
    small.setPixelSize(10);
    small.setWeight(QFont::DemiBold);
    painter.setFont(small);
    const std::array colours{theme.axis_x, theme.axis_y, theme.axis_z};
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return camera.towardsViewer()[axis]; });
    for (const int axis : axes) {
        constexpr double kKnob = 7;
        const QPointF tip =
            box.center() + camera.toScreenOffset(Vec3::Unit(axis)) * (kGizmoRadius - kKnob - 3) / camera.scale();
        painter.setPen(roundPen(colours[axis], 2));
        painter.drawLine(QLineF{box.center(), tip});
        setInk(painter, Qt::NoPen, colours[axis]);
        painter.drawEllipse(tip, kKnob, kKnob);
        painter.setPen(theme.text);
        painter.drawText(QRectF{tip - QPointF{kKnob, kKnob + 1}, QSizeF{2 * kKnob, 2 * kKnob}}, Qt::AlignCenter,
                         QChar{'x' + axis});
    }
    painter.restore();
}

}  // namespace jostle
