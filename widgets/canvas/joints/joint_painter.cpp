#include <QPainter>

#include "widgets/canvas/joints/joint_glyph.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels. Marks that are smaller than this have no detail.
constexpr double kDetailedMark = 3.5;

/// The radius of its marks, in pixels.
double markRadius(const JointGlyph& glyph, const Camera& camera) {
    return std::clamp(glyph.size * camera.scale() / 7, 1.5, 7.0);
}

QPointF headingFrom(QPointF from, QPointF to) {
    const double length = lengthOf(to - from);
    return length > 1e-9 ? (to - from) / length : QPointF{1, 0};
}

/// At right angles to a unit direction, on its lower side. One that is nearly upright keeps to one side.
QPointF lowerSideOf(QPointF along) {
    const QPointF across{-along.y(), along.x()};
    return QPointF::dotProduct(across, {0.1, 1}) < 0 ? -across : across;
}

/// A parabola that is longer than its chord by about the slack.
void addRope(QPainterPath& path, QPointF from, QPointF to, double slack) {
    const double sag = std::sqrt(3 * lengthOf(to - from) * slack / 8 + slack * slack / 4);
    const QPointF down = headingFrom({}, lowerSideOf(headingFrom(from, to)) + QPointF{0, 1});
    path.moveTo(from);
    path.quadTo((from + to) / 2 + 2 * sag * down, to);
}

/// It keeps its number of coils however it is stretched.
void addSpring(QPainterPath& path, QPointF from, QPointF to, const JointGlyph& glyph, double radius) {
    const int bends = 2 * static_cast<int>(std::clamp(4 * glyph.length / glyph.size, 4.0, 14.0));
    const QPointF along = headingFrom(from, to);
    const QPointF across = 1.3 * radius * QPointF{-along.y(), along.x()};
    const QPointF lead = along * std::min(lengthOf(to - from) / 6, 3 * radius);
    path.moveTo(from);
    path.lineTo(from + lead);
    for (int bend = 0; bend < bends; ++bend) {
        path.lineTo(from + lead + (to - from - 2 * lead) * (bend + 0.5) / bends + (bend % 2 == 0 ? across : -across));
    }
    path.lineTo(to - lead);
    path.lineTo(to);
}

/// The rope runs through two points. Each wheel is drawn just inside of its point, so that the rope is a tangent.
struct Wheels {
    Wheels(const QPolygonF& points, double mark)
        : radius{std::min(1.6 * mark, std::max(lengthOf(points[2] - points[1]) / 2, 2.0))},
          along{headingFrom(points[1], points[2])},
          centres{points[1] + radius * along, points[2] - radius * along} {}

    double radius;
    QPointF along;
    std::array<QPointF, 2> centres;
};

void addPulley(QPainterPath& path, const QPolygonF& points, double slack, double mark) {
    const Wheels wheels{points, mark};
    const QPointF top = -wheels.radius * lowerSideOf(wheels.along);
    addRope(path, points[0], points[1], slack / 2);
    addRope(path, points[3], points[2], slack / 2);
    addRope(path, wheels.centres[0] + top, wheels.centres[1] + top, 0);
    for (const QPointF centre : wheels.centres) {
        path.addEllipse(centre, wheels.radius, wheels.radius);
    }
}

/// What is left at each end.
void addStubs(QPainterPath& path, const QPolygonF& points, double mark) {
    for (const auto& [end, next] : {std::pair{points.front(), points[1]}, {points.back(), points[points.size() - 2]}}) {
        const QPointF reach = headingFrom(end, next) * std::min(lengthOf(next - end) / 4, 4 * mark);
        path.moveTo(end);
        path.quadTo(end + reach, end + reach + QPointF{0, lengthOf(reach) / 2});
    }
}

QPolygonF screenPointsOf(const JointGlyph& glyph, const Camera& camera) {
    return mapped<QPolygonF>(glyph.points, [&](const Vec3& point) { return camera.toScreen(point); });
}

void paintHingeLimits(QPainter& painter, const PaintContext& context, const JointGlyph& glyph) {
    constexpr int kCorners = 32;
    const Camera& camera = context.camera;
    const QPointF centre = camera.toScreen(glyph.points.front());
    const double sweep = std::min(glyph.limits->y() - glyph.limits->x(), 2 * kPi);
    QPolygonF sector{{centre}};
    for (int corner = 0; corner <= kCorners; ++corner) {
        sector << camera.toScreen(glyph.placeOf(glyph.limits->x() + sweep * corner / kCorners, camera));
    }
    setInk(painter, roundPen(withAlpha(context.theme.text, 0.55), 1), withAlpha(context.theme.accent, 0.16));
    painter.drawPolygon(sector);
    painter.setPen(roundPen(context.theme.text, 1.4));
    painter.drawLine(centre, camera.toScreen(glyph.placeOf(glyph.coordinate, camera)));
}

void paintRail(QPainter& painter, const PaintContext& context, const JointGlyph& glyph, double mark) {
    const Vec2 ends = glyph.limits.value_or(
        Vec2{std::min(glyph.coordinate, 0.0) - glyph.size, std::max(glyph.coordinate, 0.0) + glyph.size});
    const QLineF rail{context.camera.toScreen(glyph.placeOf(ends.x(), context.camera)),
                      context.camera.toScreen(glyph.placeOf(ends.y(), context.camera))};
    painter.setPen(roundPen(context.theme.muted_text, 1.6));
    painter.drawLine(rail);
    if (glyph.limits) {
        const QPointF stop = mark * lowerSideOf(headingFrom(rail.p1(), rail.p2()));
        painter.drawLine(rail.p1() - stop, rail.p1() + stop);
        painter.drawLine(rail.p2() - stop, rail.p2() + stop);
    }
}

void paintCross(QPainter& painter, QPointF centre, double reach) {
    painter.drawLine(centre - QPointF{reach, reach}, centre + QPointF{reach, reach});
    painter.drawLine(centre - QPointF{reach, -reach}, centre + QPointF{reach, -reach});
}

void paintPinMark(QPainter& painter, const PaintContext& context, const JointGlyph& glyph, const QColor& ink) {
    const double mark = markRadius(glyph, context.camera);
    const QPointF centre = context.camera.toScreen(glyph.points.front());
    const bool is_detailed = mark >= kDetailedMark;
    painter.setPen(is_detailed ? roundPen(ink, 1.4) : QPen{Qt::NoPen});
    if (glyph.type == JointType::Hinge && is_detailed) {
        const QPointF axle = 2 * mark * context.camera.toScene(glyph.axis);
        painter.drawLine(centre - axle, centre + axle);
    }
    painter.setBrush(is_detailed ? context.theme.base : ink);
    painter.drawPath(jointTrace(glyph, context.camera));
    if (!is_detailed) {
        return;
    }
    if (glyph.is_broken || glyph.type == JointType::Weld) {
        paintCross(painter, centre, 0.5 * mark);
        return;
    }
    if (glyph.has_motor) {
        setInk(painter, roundPen(context.theme.velocity, 1.6), Qt::NoBrush);
        painter.drawEllipse(centre, mark + 3.5, mark + 3.5);
    }
    const double core = (glyph.type == JointType::Ball ? 0.6 : 0.3) * mark;
    setInk(painter, Qt::NoPen, ink);
    painter.drawEllipse(centre, core, core);
}

void paintPin(QPainter& painter, const PaintContext& context, const JointGlyph& glyph, const QColor& ink) {
    const double mark = markRadius(glyph, context.camera);
    if (!glyph.is_broken && glyph.type == JointType::Slider) {
        paintRail(painter, context, glyph, mark);
    } else if (!glyph.is_broken && glyph.limits && glyph.size * context.camera.scale() > 0.75 * kLimitRadius) {
        paintHingeLimits(painter, context, glyph);
    }
    paintPinMark(painter, context, glyph, ink);
}

/// A hatched bar across the tie, as in a textbook.
void paintWorldEnd(QPainter& painter, QPointF end, double mark, bool is_above) {
    const double side = is_above ? -mark : mark;
    painter.drawLine(end - QPointF{1.6 * mark, 0}, end + QPointF{1.6 * mark, 0});
    for (const double place : {-1.5, -0.6, 0.3, 1.2}) {
        painter.drawLine(end + QPointF{place * mark, 0}, end + QPointF{(place + 0.6) * mark, 0.8 * side});
    }
}

void paintTie(QPainter& painter, const PaintContext& context, const JointGlyph& glyph, const QColor& ink) {
    const double mark = markRadius(glyph, context.camera);
    const QPolygonF points = screenPointsOf(glyph, context.camera);
    const double width = std::max((glyph.type == JointType::Rod ? 0.55 : 0.24) * mark, 1.0);
    setInk(painter,
           roundPen(isCord(glyph.type) && !glyph.is_broken ? mixed(context.theme.wall, ink, 0.55) : ink, width),
           Qt::NoBrush);
    painter.drawPath(jointTrace(glyph, context.camera));
    if (mark < kDetailedMark) {
        return;
    }
    painter.setPen(roundPen(ink, 1.2));
    if (glyph.holds_world) {
        paintWorldEnd(painter, points.back(), mark, points.back().y() <= points[points.size() - 2].y() + 1);
    }
    painter.setBrush(context.theme.base);
    if (glyph.type == JointType::Pulley) {
        const Wheels wheels{points, mark};
        for (const QPointF centre : wheels.centres) {
            painter.drawEllipse(centre, wheels.radius - 1, wheels.radius - 1);
            painter.drawEllipse(centre, 1.5, 1.5);
        }
    }
    painter.drawEllipse(points.front(), mark / 2, mark / 2);
    painter.drawEllipse(points.back(), mark / 2, mark / 2);
}

void paintGear(QPainter& painter, const PaintContext& context, const JointGlyph& glyph, const QColor& ink) {
    constexpr int kTeeth = 8;
    const double mark = markRadius(glyph, context.camera);
    const QPolygonF points = screenPointsOf(glyph, context.camera);
    const QPointF middle = (points.front() + points.back()) / 2;
    setInk(painter, roundPen(withAlpha(ink, 0.7), 1.4, Qt::DotLine), Qt::NoBrush);
    painter.drawPath(jointTrace(glyph, context.camera));
    QPolygonF cog;
    for (int corner = 0; corner < 4 * kTeeth; ++corner) {
        const Vec2 rim = (corner % 4 < 2 ? 1.3 : 0.9) * mark * directionOf(kPi * corner / (2 * kTeeth));
        cog << middle + QPointF{rim.x(), rim.y()};
    }
    setInk(painter, roundPen(ink, 1.2), context.theme.base);
    painter.drawPolygon(cog);
    glyph.is_broken ? paintCross(painter, middle, mark / 2) : painter.drawEllipse(middle, mark / 3, mark / 3);
}

}  // namespace

void paintJoint(QPainter& painter, const PaintContext& context, const JointGlyph& glyph) {
    const QColor ink = glyph.is_broken ? context.theme.error : mixed(context.theme.text, context.theme.muted_text, 0.3);
    (isPin(glyph.type) ? paintPin : isTie(glyph.type) ? paintTie : paintGear)(painter, context, glyph, ink);
}

QPainterPath jointTrace(const JointGlyph& glyph, const Camera& camera) {
    const double mark = markRadius(glyph, camera);
    const QPolygonF points = screenPointsOf(glyph, camera);
    QPainterPath path;
    if (glyph.type == JointType::Weld || glyph.type == JointType::Slider) {
        path.addRoundedRect(grown({points.front(), points.front()}, 0.9 * mark), 1.5, 1.5);
    } else if (isPin(glyph.type)) {
        path.addEllipse(points.front(), mark, mark);
    } else if (glyph.type == JointType::Gear) {
        // It ends at the rims of its joints, which stay in sight and within reach.
        const QPointF rim = headingFrom(points.front(), points.back()) * (mark + 2 * kPickTolerance);
        addRope(path, points.front() + rim, points.back() - rim, 0);
    } else if (glyph.is_broken) {
        addStubs(path, points, mark);
    } else if (glyph.type == JointType::Spring) {
        addSpring(path, points.front(), points.back(), glyph, mark);
    } else if (glyph.type == JointType::Pulley) {
        addPulley(path, points, glyph.slack * camera.scale(), mark);
    } else {
        addRope(path, points.front(), points.back(), glyph.slack * camera.scale());
    }
    return path;
}

}  // namespace jostle
