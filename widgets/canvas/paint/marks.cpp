#include "widgets/canvas/paint/marks.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <map>

#include "core/network/network.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// With more marks than this, each is drawn in the quickest way or not at all.
constexpr std::size_t kManyMarks = 200;
constexpr double kPixelsAtUnitSpeed = 48;

bool isInSight(const Figure& figure, const Camera& camera) {
    return figure.screenBounds(camera).intersects(camera.viewport());
}

QPainterPath edgeOf(const Road& road, const Camera& camera) {
    const Polyline middle = middleOf(road);
    QPainterPath line;
    line.addPolygon(onScreen(middle.points(), Camera{}));
    QPainterPathStroker stroker;
    stroker.setWidth(widthOf(road) * Camera{}.scale());
    stroker.setCapStyle(Qt::FlatCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    // Stroked as a plan shows it, since a tilted view narrows the road in one direction only.
    return (Camera{}.planToScreen().inverted() * camera.planToScreen()).map(stroker.createStroke(line).simplified());
}

void paintFigureOutline(QPainter& painter, const Figure& figure, const Camera& camera) {
    if (const QRectF box = figure.screenBounds(camera); std::max(box.width(), box.height()) < 7) {
        painter.drawRect(box);
    } else {
        painter.drawPolygon(figure.silhouette(camera));
    }
}

/// A creature changes its shape with every step, so it gets the four corners of a frame.
void paintCorners(QPainter& painter, const CreaturePose& creature, const Camera& camera) {
    QRectF frame;
    for (const NodeState& node : creature.nodes) {
        const double reach = node.radius * camera.scale() + 5;
        const QPointF centre = camera.toScreen(atHeight(node.position, node.radius));
        frame |= QRectF{centre - QPointF{reach, reach}, QSizeF{2 * reach, 2 * reach}};
    }
    const double arm = std::min({10.0, frame.width() / 3, frame.height() / 3});
    for (const QPointF corner : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        const QPointF inward = frame.center() - corner;
        painter.drawPolyline(QPolygonF{corner + QPointF{std::copysign(arm, inward.x()), 0}, corner,
                                       corner + QPointF{0, std::copysign(arm, inward.y())}});
    }
}

void paintFloorOutlines(QPainter& painter, const PaintContext& context, const std::set<ItemId>& items) {
    const Camera& camera = context.camera;
    for (const Road& road : context.stage.scene().roads) {
        if (!road.hidden && items.contains(road.id) && boundsOf(road).intersects(camera.visibleFloor())) {
            if (items.size() > kManyMarks) {
                painter.drawPolyline(onScreen(road.points, camera));
            } else {
                painter.drawPath(edgeOf(road, camera));
            }
        }
    }
    forEachMarker(context.stage.scene(), [&](const auto& marker) {
        if (!marker.hidden && items.contains(marker.id)) {
            painter.drawEllipse(camera.floorToScreen(marker.position), kBadgeRadius + 2, kBadgeRadius + 2);
        }
    });
}

void paintProblemMark(QPainter& painter, QPointF at, const QColor& colour, const QColor& ink) {
    constexpr double kSize = kProblemMarkRadius;
    painter.setPen(roundPen(ink, 5));
    const QPolygonF triangle{at + QPointF{0, -kSize + 2}, at + QPointF{kSize - 1, kSize - 2},
                             at + QPointF{1 - kSize, kSize - 2}};
    painter.drawPolygon(triangle);
    painter.setPen(roundPen(colour, 2.5));
    painter.setBrush(colour);
    painter.drawPolygon(triangle);
    painter.setPen(roundPen(ink, 1.9));
    painter.drawLine(QLineF{at + QPointF{0, -2.5}, at + QPointF{0, 1.8}});
    painter.drawPoint(at + QPointF{0, 5.2});
}

}  // namespace

void paintOutlines(QPainter& painter, const PaintContext& context, const std::set<ItemId>& items,
                   const std::optional<Participant>& part, const QColor& colour) {
    if (items.empty() && !part) {
        return;
    }
    const Camera& camera = context.camera;
    painter.setPen(roundPen(colour, items.size() > kManyMarks ? 0 : 2));
    painter.setBrush(Qt::NoBrush);
    for (const Figure& figure : context.stage.figures()) {
        const bool whole = figure.who.kind != ParticipantKind::Node && belongsTo(figure, items);
        if ((whole || figure.who == part) && isInSight(figure, camera)) {
            paintFigureOutline(painter, figure, camera);
        }
    }
    for (const CreaturePose& creature : context.stage.creatures()) {
        if (items.contains(creature.authored->id) && !creature.nodes.empty()) {
            paintCorners(painter, creature, camera);
        }
    }
    if (!camera.isLevel()) {
        paintFloorOutlines(painter, context, items);
    }
}

void paintNames(QPainter& painter, const PaintContext& context) {
    const Camera& camera = context.camera;
    std::map<ItemId, QPointF> places;
    for (const Figure& figure : context.stage.figures()) {
        if (figure.who.kind != ParticipantKind::Vehicle && isInSight(figure, camera)) {
            places.emplace(figure.who.item, camera.toScreen(figure.middle()));
        }
    }
    if (!camera.isLevel()) {
        for (const Road& road : context.stage.scene().roads) {
            if (road.points.size() >= 2) {
                places.emplace(road.id, camera.floorToScreen((2 * road.points[0] + road.points[1]) / 3));
            }
        }
        forEachMarker(context.stage.scene(), [&](const auto& marker) {
            places.emplace(marker.id, camera.floorToScreen(marker.position) - QPointF{0, 2 * kBadgeRadius});
        });
    }
    const QFontMetricsF metrics{painter.font()};
    std::vector<QRectF> taken;
    forEachItem(context.stage.scene(), [&](const Item& item) {
        const auto place = places.find(item.id);
        if (item.hidden || place == places.end() || !camera.viewport().contains(place->second) ||
            taken.size() > kManyMarks) {
            return;
        }
        const QString name = QString::fromStdString(item.name);
        QRectF tag{0, 0, metrics.horizontalAdvance(name) + 12, metrics.height() + 4};
        tag.moveCenter(place->second);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(tag); })) {
            taken.push_back(tag);
            paintTag(painter, context.theme, tag.bottomLeft(), name);
        }
    });
}

void paintGhosts(QPainter& painter, const PaintContext& context, const Stage& reference) {
    const bool many = reference.figures().size() > kManyMarks;
    painter.setPen(many ? QPen{context.theme.ghost, 0} : QPen{context.theme.ghost, 1.4, Qt::DashLine});
    painter.setBrush(many ? QBrush{} : QBrush{withAlpha(context.theme.ghost, 0.12)});
    for (const Figure& figure : reference.figures()) {
        if (!figure.is_static && isInSight(figure, context.camera)) {
            paintFigureOutline(painter, figure, context.camera);
        }
    }
}

void paintVelocities(QPainter& painter, const PaintContext& context) {
    const std::vector<Body>& bodies = context.stage.scene().bodies;
    const auto is_thrown = [](const Body& body) { return !body.is_static && !body.velocity.isZero(0); };
    const bool few = std::ranges::count_if(bodies, is_thrown) <= 20;
    for (const Body& body : bodies | std::views::filter(is_thrown)) {
        const Figure* figure = context.stage.figureOfBody(body.id);
        if (figure != nullptr && (few || context.selected.contains(body.id))) {
            const QPointF centre = context.camera.toScreen(figure->centreOfMass());
            paintArrow(painter, centre, centre + velocityArrow(body.velocity, context.camera), context.theme.velocity,
                       context.theme.velocity, 2);
        }
    }
}

QPointF velocityArrow(const Vec3& velocity, const Camera& camera) {
    return camera.toScreenOffset(velocity.normalized()) * kPixelsAtUnitSpeed * std::sqrt(velocity.norm()) /
           camera.scale();
}

double speedOfArrow(double pixels) {
    return std::pow(pixels / kPixelsAtUnitSpeed, 2);
}

std::vector<ProblemMark> problemMarks(const Document& document, const Stage& stage, const Camera& camera) {
    const std::span problems = document.hasGesture() ? std::span<const Problem>{} : document.problems();
    const auto has_moved = [&](ItemId item) {
        const Figure* figure = stage.figureOfBody(item);
        return stage.frame() != nullptr && stage.frame()->step > 0 &&
               (figure != nullptr ? !figure->is_static : stage.poseOfCreature(item) != nullptr);
    };
    std::vector<ProblemMark> marks;
    for (const Problem& problem : problems.first(std::min(problems.size(), kManyMarks))) {
        const Box3 place =
            problem.place ? Box3{*problem.place} : boundsOf(stage, {problem.items.begin(), problem.items.end()});
        if (place.isEmpty() || std::ranges::any_of(problem.items, has_moved)) {
            continue;
        }
        // Beside the place, so that it hides no badge.
        const QPointF at = camera.toScreen(place.center()) + QPointF{kBadgeRadius, -kBadgeRadius};
        if (camera.viewport().contains(at)) {
            marks.push_back({&problem, at});
        }
    }
    return marks;
}

void paintProblems(QPainter& painter, const PaintContext& context, const Document& document) {
    const Theme& theme = context.theme;
    for (const ProblemMark& mark : problemMarks(document, context.stage, context.camera)) {
        const QColor colour = mark.problem->severity == Severity::Error ? theme.error : theme.warning;
        paintProblemMark(painter, mark.at, colour, theme.base);
    }
}

}  // namespace jostle
