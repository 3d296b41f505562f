#include "widgets/canvas/items/force_item.hpp"

#include <QPainter>

#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/joint_item.hpp"
#include "widgets/canvas/joints/holds.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr double kPixelsPerFold = 32;  ///< By which the arrow grows when a large force is multiplied by e.
constexpr double kTorqueRadius = 20;   ///< Pixels.

QPointF forceArrow(const Vec3& force, const Camera& camera) {
    return camera.toScene(force.normalized()) * kPixelsPerFold * std::log1p(force.norm());
}

QString newtonsText(const Vec3& force) {
    return quantityText(force.norm(), "N", 3);
}

/// Three quarters of a turn about the torque's axis.
QPolygonF torqueArc(const Vec3& point, const Vec3& torque, const Camera& camera) {
    constexpr int kCorners = 18;
    QPolygonF arc;
    for (int corner = 0; corner <= kCorners && torque.norm() > 0; ++corner) {
        const Eigen::AngleAxisd turn{1.5 * kPi * corner / kCorners, torque.normalized()};
        arc << camera.toScreen(point) + kTorqueRadius * camera.toScene(turn * turn.axis().unitOrthogonal());
    }
    return arc;
}

}  // namespace

bool ForceItem::setDescription(const Force& force) {
    force_ = &force;
    body_ = canvas().named<Body>(force.body);
    return body_ != nullptr;
}

void ForceItem::takeFrame(CanvasScene& canvas) {
    for (ForceItem* item : canvas.itemsOf<ForceItem>()) {
        const Force& force = *item->force_;
        const Pose pose = shownPose(*item->body_, canvas);
        const auto* body = canvas.find<BodyItem>(item->body_->id);
        item->point_ = force.point       ? pose.toWorld(*force.point)
                       : body != nullptr ? body->centreOfMass()
                                         : pose.position;
        item->axes_ = force.axes == ForceAxes::Body ? pose.axes : Mat3::Identity();
        item->scale_ = waveOf(force.scale, canvas.frame() != nullptr ? canvas.frame()->time : 0).at(0);
    }
}

void ForceItem::turn(Force& force, const Rotation& rotation) {
    if (force.axes == ForceAxes::World) {
        force.force = tidied(rotation.turn * force.force);
        force.torque = tidied(rotation.turn * force.torque);
    }
}

void ForceItem::layOut() {
    constexpr double kRoomForLabel = 100;  // Pixels.
    const QPointF point = camera().toScreen(point_);
    const double reach = kPixelsPerFold * std::log1p(force_->force.norm() * std::max(std::abs(scale_), 1.0));
    setScreenBounds(grown({point, point}, reach + kRoomForLabel));
}

void ForceItem::addHits(Hits& hits, QPointF screen) const {
    const double depth = std::numeric_limits<double>::max();
    hits.picks.push_back({id(), std::nullopt, camera().inViewPlane(screen, point_),
                          pointsAtBody(canvas(), force_->body, screen) ? -depth : depth});
}

QString ForceItem::summary(const Pick& /*pick*/) const {
    const QString torque = quantityText(std::abs(scale_) * force_->torque.norm(), "N·m", 3);
    return newtonsText(scale_ * force_->force) + (force_->torque.isZero(0) ? QString{} : QStringLiteral(", ") + torque);
}

void ForceItem::addHandles(Handles& handles, const ToolContext& context) const {
    const QPointF point = camera().toScreen(point_);
    const QPointF arrow = forceArrow(axes_ * force_->force, camera());
    const auto add = [&](QPointF at, const QString& hint, const auto& drag) {
        handles.push_back({HandleStyle::Point, at, hint, Tool::tr("Change %1").arg(name()),
                           [drag, id = id()](Scene& scene, const Pointer& pointer) {
                               auto* force = scene.find<Force>(id);
                               return force != nullptr ? drag(*force, pointer) : Feedback{};
                           }});
    };
    add(point + (lengthOf(arrow) < kDragDistance ? QPointF{kPixelsPerFold, 0} : arrow),
        Tool::tr("Drag to set the force."),
        [context, from = point_, axes = axes_](Force& force, const Pointer& pointer) {
            force.force = tidied(axes.transpose() * forceTowards(pointer, from, context));
            return Feedback{newtonsText(force.force)};
        });
    add(point, Tool::tr("Drag to where the force acts."), [context](Force& force, const Pointer& pointer) {
        const Foothold hold = footholdAt(pointer, ItemId::None, std::nullopt, context);
        if (hold.name) {
            actAt(force, hold, context.canvas);
        }
        return Feedback{{}, hold.guides()};
    });
}

void ForceItem::paintOutline(QPainter& painter, bool /*quick*/) const {
    painter.drawPath(trace());
}

std::optional<QPointF> ForceItem::labelPosition() const {
    return camera().toScreen(point_) + forceArrow(axes_ * force_->force, camera()) / 2 + QPointF{0, 16};
}

void ForceItem::draw(QPainter& painter, const PaintContext& context) const {
    const QColor& colour = context.theme.impact;
    if (scale_ != 1) {
        // What the signal scales, which is what the handle sets.
        const QPointF point = context.camera.toScreen(point_);
        const QColor faint = withAlpha(mixed(colour, context.theme.text, 0.4), 0.35);
        paintArrow(painter, point, point + forceArrow(axes_ * force_->force, context.camera), faint, faint, 3);
    }
    if (const QPolygonF arc = torqueArc(point_, (scale_ < 0 ? -1 : 1) * axes_ * force_->torque, context.camera);
        !arc.isEmpty()) {
        for (const QPen& pen : {roundPen(context.theme.base, 4), roundPen(colour, 2.4)}) {
            painter.setPen(pen);
            painter.drawPolyline(arc);
        }
        paintArrow(painter, arc.back(), arc.back() + 2.5 * (arc.back() - arc[arc.size() - 2]), colour, colour, 2.4);
    }
    paintForce(painter, context, point_, scale_ * axes_ * force_->force);
}

QPainterPath ForceItem::screenShape() const {
    return pickableAround(trace());
}

QPainterPath ForceItem::trace() const {
    const QPointF point = camera().toScreen(point_);
    QPainterPath path;
    path.addEllipse(point, 3, 3);
    for (const double scale : {1.0, scale_}) {
        path.moveTo(point);
        path.lineTo(point + forceArrow(scale * axes_ * force_->force, camera()));
    }
    path.addPolygon(torqueArc(point_, (scale_ < 0 ? -1 : 1) * axes_ * force_->torque, camera()));
    return path;
}

void paintForce(QPainter& painter, const PaintContext& context, const Vec3& point, const Vec3& force) {
    constexpr std::size_t kMostLabelled = 8;
    const QPointF from = context.camera.toScreen(point);
    const QPointF to = from + forceArrow(force, context.camera);
    // A light edge sets it off from a body of any colour.
    const QPointF beyond = lengthOf(to - from) > 0 ? 2.5 * (to - from) / lengthOf(to - from) : QPointF{};
    paintArrow(painter, from, to + beyond, context.theme.base, context.theme.base, 4.4);
    paintArrow(painter, from, to, context.theme.impact, context.theme.impact, 3);
    setInk(painter, Qt::NoPen, context.theme.impact);
    painter.drawEllipse(from, 3, 3);
    if (!force.isZero(0) && !context.canvas.shows(Layer::Forces) &&
        context.canvas.scene().forces.size() <= kMostLabelled) {
        const QString words = newtonsText(force);
        paintLabel(
            painter, context.canvas,
            to + QPointF{to.x() < from.x() - 1 ? -painter.fontMetrics().horizontalAdvance(words) - 16.0 : 4.0, -8},
            words);
    }
}

Vec3 forceTowards(const Pointer& pointer, const Vec3& point, const ToolContext& context) {
    constexpr double kStrongest = 1e12;
    const Vec3 normal = workingNormal(context.canvas);
    const Vec3 right = workingRight(context.canvas);
    const Vec3 arm = pointInPlane(pointer.screen, point, normal, context.camera) - point;
    const double newtons =
        std::clamp(std::expm1(arm.norm() * context.camera.scale() / kPixelsPerFold), 0.01, kStrongest);
    const double bearing = context.snapping.angle(std::atan2(arm.dot(normal.cross(right)), arm.dot(right)), pointer);
    return tidied(roundedTo(newtons, std::pow(10.0, std::floor(std::log10(newtons)) - 1)) *
                  (Eigen::AngleAxisd{bearing, normal} * right));
}

}  // namespace jostle
