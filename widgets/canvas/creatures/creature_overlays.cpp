#include <QPainter>
#include <algorithm>

#include "core/creatures/anchors.hpp"
#include "core/geometry/polyline.hpp"
#include "widgets/canvas/creatures/animal.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels of a node's radius below which its circle is left out.
constexpr double kSmallestCircle = 3;

void paintBones(QPainter& painter, const Animal& animal) {
    const Theme& theme = animal.context.theme;
    const auto centre = [&](std::uint32_t member) { return toPoint(animal.disc(member).centre); };
    QList<QLineF> bones;
    for (std::uint32_t member = 1; member < animal.anatomy.members.size(); ++member) {
        bones.append({centre(animal.anatomy.members[member].parent), centre(member)});
    }
    for (const Anatomy::Loop& loop : animal.anatomy.loops) {
        bones.append({centre(loop.a), centre(loop.b)});
    }
    painter.setPen(QPen{withAlpha(theme.text, 0.85), 1});
    painter.drawLines(bones);

    for (std::uint32_t member = 0; member < animal.anatomy.members.size(); ++member) {
        const double radius = animal.disc(member).radius;
        const NodeType type = animal.plan(member).type;
        if (radius >= kSmallestCircle && type != NodeType::Limb) {
            setInk(painter, QPen{withAlpha(theme.text, 0.22), 1}, Qt::NoBrush);
            painter.drawEllipse(centre(member), radius, radius);
        }
        const double dot = type == NodeType::Anchor ? std::clamp(radius / 3, 2.0, 4.5) : std::min(radius / 3.5, 2.8);
        if (dot >= 1) {
            setInk(painter, QPen{theme.text, 1},
                   type == NodeType::Anchor ? theme.accent
                   : type == NodeType::Limb ? theme.text
                                            : theme.base);
            painter.drawEllipse(centre(member), dot, dot);
        }
    }
}

void paintCross(QPainter& painter, const QPointF& centre) {
    painter.drawEllipse(centre, 4, 4);
    painter.drawLines(QList<QLineF>{{centre - QPointF{7, 0}, centre + QPointF{7, 0}},
                                    {centre - QPointF{0, 7}, centre + QPointF{0, 7}}});
}

void paintPath(QPainter& painter, const PaintContext& context, const Node& anchor) {
    const Motion& motion = anchor.motion;
    painter.setBrush(Qt::NoBrush);
    if (motion.mode == MotionMode::Follow && motion.target) {
        painter.setPen(QPen{context.theme.accent, 1.2});
        paintCross(painter, context.camera.floorToScreen(*motion.target));
    } else if (motion.mode == MotionMode::Ellipse || motion.mode == MotionMode::FigureEight) {
        constexpr int kPoints = 160;
        QList<QLineF> dashes;
        for (int point = 0; point < kPoints; point += 2) {
            dashes.append(
                {context.camera.floorToScreen(pathPoint(motion, anchor.position, 2 * kPi * point / kPoints)),
                 context.camera.floorToScreen(pathPoint(motion, anchor.position, 2 * kPi * (point + 1) / kPoints))});
        }
        painter.setPen(QPen{context.theme.accent, 1.2});
        painter.drawLines(dashes);
    }
}

/// The sector around a point on the floor plan between two headings, as points on the screen.
QPolygonF arcOf(const Camera& camera, const Vec3& centre, double radius, double from, double to) {
    constexpr int kSteps = 16;
    QPolygonF arc;
    for (int step = 0; step <= kSteps; ++step) {
        arc << camera.toScreen(centre + atHeight(radius * directionOf(std::lerp(from, to, 1.0 * step / kSteps)), 0));
    }
    return arc;
}

/// The sector within which the link after the joint may lie.
void paintAngleLimit(QPainter& painter, const Animal& animal, std::uint32_t joint) {
    const std::optional<double>& max_bend = animal.plan(joint).max_bend;
    const std::uint32_t before = animal.anatomy.members[joint].parent;
    const std::uint32_t after = animal.anatomy.heirOf(joint);
    if (!max_bend || before == joint || after == joint || joint >= animal.anatomy.body_size) {
        return;
    }
    const Vec2& drawn = animal.plan(joint).position;
    const double rest = headingOf(animal.position(joint) - animal.position(before)) +
                        angleBetween(drawn - animal.plan(before).position, animal.plan(after).position - drawn);
    const Camera& camera = animal.context.camera;
    QPolygonF sector = arcOf(camera, animal.centre(joint), 2 * animal.anatomy.members[after].length, rest - *max_bend,
                             rest + *max_bend);
    sector << camera.toScreen(animal.centre(joint));
    setInk(painter, QPen{animal.context.theme.accent, 1}, withAlpha(animal.context.theme.accent, 0.3));
    painter.drawPolygon(sector);
}

void paintScan(QPainter& painter, const PaintContext& context, const Scan& scan, const Vec2& head) {
    const Theme& theme = context.theme;
    const auto point_at = [&](std::size_t ray, double share) {
        return context.camera.floorToScreen(scan.origin +
                                            share * scan.reach * directionOf(scan.heading + Scan::angleOf(ray)));
    };
    QPolygonF sight{{context.camera.floorToScreen(head)}};
    for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
        sight << point_at(ray, scan.free[ray]);
    }
    setInk(painter, Qt::NoPen, withAlpha(theme.accent, 0.07));
    painter.drawPolygon(sight);

    for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
        const double urgency = scan.urgency(ray);
        const QColor colour = urgency > 0 ? mixed(theme.warning, theme.error, urgency) : theme.accent;
        painter.setPen(QPen{withAlpha(colour, 0.2 + 0.5 * urgency), 1});
        painter.drawLine(sight.front(), sight[static_cast<qsizetype>(ray) + 1]);
        setInk(painter, Qt::NoPen, withAlpha(colour, 0.75));
        for (const double layer : Scan::kLayers) {
            if (layer <= scan.free[ray]) {
                painter.drawEllipse(point_at(ray, layer), 1.8, 1.8);
            }
        }
        if (urgency > 0) {
            painter.drawEllipse(point_at(ray, scan.free[ray]), 2.5 + 2.5 * urgency, 2.5 + 2.5 * urgency);
        }
    }
}

QString moodText(SteeringMood mood) {
    switch (mood) {
    case SteeringMood::Avoiding:
        return Tool::tr("avoiding");
    case SteeringMood::Cornered:
        return Tool::tr("cornered");
    case SteeringMood::Stuck:
        return Tool::tr("stuck");
    case SteeringMood::Cruising:
        break;
    }
    return {};
}

void paintIntent(QPainter& painter, const PaintContext& context, const SteeringState& steering, const Vec2& head) {
    const Camera& camera = context.camera;
    const QPointF target = camera.floorToScreen(steering.target);
    setInk(painter, QPen{context.theme.accent, 1.5}, Qt::NoBrush);
    painter.drawLine(camera.floorToScreen(head), target);
    paintCross(painter, target);
    if (steering.scan.reach > 0) {
        // Where its turn would take the target in this time.
        constexpr double kForecast = 0.4;
        const double toward = headingOf(steering.target - head);
        painter.setPen(QPen{context.theme.accent, 3, Qt::SolidLine, Qt::RoundCap});
        painter.drawPolyline(arcOf(camera, atHeight(head, 0), (steering.target - head).norm(), toward,
                                   toward + kForecast * steering.turn_rate));
        painter.setPen(context.theme.text);
        painter.drawText(target + QPointF{10, -8}, moodText(steering.mood));
    }
}

}  // namespace

void paintSkeleton(QPainter& painter, const PaintContext& context, const CreaturePose& pose, bool selected) {
    for (const Anatomy& anatomy : pose.anatomy) {
        const Animal animal{context, pose, anatomy};
        for (std::uint32_t member = 0; selected && member < anatomy.body_size; ++member) {
            if (animal.plan(member).type == NodeType::Anchor) {
                paintPath(painter, context, animal.plan(member));
            }
            if (context.canvas.selectedPart() == Participant::node(pose.authored->id, anatomy.members[member].node)) {
                paintAngleLimit(painter, animal, member);
            }
        }
        paintBones(painter, animal);
    }
}

void paintSteering(QPainter& painter, const PaintContext& context, const CreaturePose& pose) {
    for (const SteeringState& steering : context.canvas.frame()->steering) {
        if (steering.creature == pose.authored->id && steering.index < pose.nodes.size()) {
            const Vec2& head = pose.nodes[steering.index].position;
            if (steering.scan.reach > 0) {
                paintScan(painter, context, steering.scan, head);
            }
            paintIntent(painter, context, steering, head);
        }
    }
}

}  // namespace jostle
