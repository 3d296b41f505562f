#include "widgets/canvas/items/joint_item.hpp"

#include <QPainter>

#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

bool JointItem::setDescription(const Joint& joint) {
    joint_ = &joint;
    std::optional<JointGlyph> glyph = glyphOf(joint, canvas());
    if (glyph) {
        glyph_ = std::move(*glyph);
    }
    return glyph.has_value();
}

void JointItem::takeFrame(CanvasScene& canvas) {
    for (JointItem* item : canvas.itemsOf<JointItem>()) {
        item->record_.reset();
    }
    for (const JointRecord& record :
         canvas.isPastStart() ? std::span{canvas.frame()->joints} : std::span<const JointRecord>{}) {
        if (auto* item = canvas.find<JointItem>(record.joint)) {
            item->record_ = record;
        }
    }
    for (JointItem* item : canvas.itemsOf<JointItem>()) {
        if (std::optional glyph = glyphOf(*item->joint_, canvas, item->record_ ? &*item->record_ : nullptr)) {
            item->glyph_ = std::move(*glyph);
        }
    }
}

void JointItem::layOut() {
    Box3 box = bounds();
    if (glyph_.type == JointType::Slider) {
        const Vec2 ends = glyph_.limits.value_or(Vec2::Zero());
        box.extend(glyph_.placeOf(ends.x(), camera())).extend(glyph_.placeOf(ends.y(), camera()));
    }
    const double sag = glyph_.slack > 0 ? glyph_.length : 0;
    const double beyond = glyph_.type == JointType::Slider ? glyph_.size : sag;
    setScreenBounds(grown(camera().screenBounds(box), kLimitRadius + 2 + beyond * camera().scale()));
}

void JointItem::addHits(Hits& hits, QPointF screen) const {
    // A tie gives way to its own bodies, or they could not be taken by their middles.
    const bool gives_way = isTie(glyph_.type) && (pointsAtBody(canvas(), joint_->a, screen) ||
                                                  (joint_->b && pointsAtBody(canvas(), *joint_->b, screen)));
    const double depth = isPin(glyph_.type) ? HUGE_VAL : std::numeric_limits<double>::max();
    hits.picks.push_back(
        {id(), std::nullopt, camera().inViewPlane(screen, glyph_.points.front()), gives_way ? -depth : depth});
}

Box3 JointItem::bounds() const {
    Box3 box;
    for (const Vec3& point : glyph_.points) {
        box.extend(point);
    }
    return box;
}

QString JointItem::summary(const Pick& /*pick*/) const {
    QStringList parts{translated(choicesOf(glyph_.type)[static_cast<std::size_t>(glyph_.type)].label)};
    if (glyph_.is_broken) {
        parts << Tool::tr("broken");
    } else if (record_) {
        parts << quantityText(record_->impulse.norm() / canvas().frame()->scene->world.dt, QStringLiteral("N"));
    } else if (isTie(glyph_.type)) {
        parts << metresText({glyph_.length});
    }
    return parts.join(QStringLiteral(", "));
}

void JointItem::paintOutline(QPainter& painter, bool /*quick*/) const {
    painter.drawPath(jointTrace(glyph_, camera()));
}

std::optional<QPointF> JointItem::labelPosition() const {
    return camera().toScreen(bounds().center()) - QPointF{0, isTie(glyph_.type) ? 0.0 : 22.0};
}

void JointItem::draw(QPainter& painter, const PaintContext& context) const {
    paintJoint(painter, context, glyph_);
}

QPainterPath JointItem::screenShape() const {
    const QPainterPath trace = jointTrace(glyph_, camera());
    if (!isPin(glyph_.type)) {
        return pickableAround(trace);
    }
    QPainterPath disc;
    disc.addEllipse(grown(trace.boundingRect(), 1));
    return disc;
}

bool pointsAtBody(const CanvasScene& canvas, const std::string& name, QPointF screen) {
    const auto* body = canvas.named<Body>(name);
    const SceneItem* item = body != nullptr ? canvas.find(body->id) : nullptr;
    Hits hits;
    if (item != nullptr) {
        item->addHits(hits, screen);
    }
    return !hits.picks.empty() && hits.picks.front().direct;
}

QPainterPath pickableAround(const QPainterPath& path) {
    QPainterPathStroker stroker;
    stroker.setWidth(2 * kPickTolerance + 2);
    stroker.setCapStyle(Qt::RoundCap);
    return stroker.createStroke(path);
}

}  // namespace jostle
