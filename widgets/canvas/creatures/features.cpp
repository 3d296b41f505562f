#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "core/creatures/skeleton.hpp"
#include "core/geometry/random.hpp"
#include "widgets/canvas/creatures/animal.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels of a node's radius below which fine lines are left out.
constexpr double kFineDetail = 7;

/// A fin's own plane: x runs from its base to its tip, in lengths of the fin.
struct FinPlane {
    QPointF base;
    QPointF along;
    QPointF across;

    FinPlane(const Animal& animal, std::uint32_t member, const Vec2& foot, double angle, double length)
        : base{animal.around(member, atHeight(foot, 0))},
          along{animal.around(member, atHeight(foot + length * directionOf(angle), 0)) - base},
          across{animal.around(member, atHeight(foot + length * leftOf(directionOf(angle)), 0)) - base} {}

    QPointF operator()(double x, double y) const { return base + x * along + y * across; }
};

void paintFin(QPainter& painter, const QPainterPath& shape, const QList<QLineF>& rays, const SkinColours& colours,
              bool fine) {
    setInk(painter, fine ? roundPen(withAlpha(colours.edge, 0.8), 1) : QPen{Qt::NoPen},
           withAlpha(mixed(colours.base, colours.light, 0.6), 0.92));
    painter.drawPath(shape);
    if (fine) {
        painter.setPen(roundPen(withAlpha(colours.edge, 0.28), 1));
        painter.drawLines(rays);
    }
}

void paintSideFins(QPainter& painter, const Animal& animal, std::uint32_t member, const SkinColours& colours) {
    const double paddle = 0.16 * std::sin(5 * animal.ownTime() + member);
    for (const double side : {1.0, -1.0}) {
        const double angle = side * (2.2 + paddle) + 0.5 * animal.bendBefore(member);
        const FinPlane fin{animal, member, {0.3, 0.7 * side}, angle, 1.65 * animal.plan(member).fin_size};
        QPainterPath shape{fin(0, 0)};
        shape.cubicTo(fin(0.25, -0.3 * side), fin(0.75, -0.26 * side), fin(1, 0.04 * side));
        shape.cubicTo(fin(0.8, 0.34 * side), fin(0.35, 0.36 * side), fin(0, 0.2 * side));
        paintFin(painter, shape,
                 {{fin(0.1, 0), fin(0.78, -0.08 * side)},
                  {fin(0.1, 0.05 * side), fin(0.82, 0.1 * side)},
                  {fin(0.1, 0.1 * side), fin(0.62, 0.22 * side)}},
                 colours, animal.disc(member).radius > kFineDetail);
    }
}

void paintTailFin(QPainter& painter, const Animal& animal, std::uint32_t member, const SkinColours& colours) {
    const double bend = animal.bendBefore(member);
    const double link = std::max(animal.anatomy.members[member].length / animal.plan(member).radius, 1.0);
    const FinPlane fin{animal, member, {0.3 * link, 0}, kPi - 0.6 * bend, 2.7 * link * animal.plan(member).fin_size};
    const double flare = 0.42 + 0.22 * std::min(std::abs(bend), 1.0);
    QPainterPath shape{fin(0, 0.07)};
    shape.cubicTo(fin(0.3, 0.1), fin(0.5, flare), fin(1, flare));
    shape.quadTo(fin(0.85, 0.3 * flare), fin(0.66, 0));
    shape.quadTo(fin(0.85, -0.3 * flare), fin(1, -flare));
    shape.cubicTo(fin(0.5, -flare), fin(0.3, -0.1), fin(0, -0.07));
    QList<QLineF> rays;
    for (const double spread : {-0.75, -0.3, 0.3, 0.75}) {
        rays.append({fin(0.15, 0), fin(0.62 + 0.28 * std::abs(spread), spread * flare)});
    }
    paintFin(painter, shape, rays, colours, link * animal.disc(member).radius > kFineDetail);
}

/// It stands on the spine, and leans out of the bend.
void paintBackFin(QPainter& painter, const Animal& animal, std::uint32_t member, const SkinColours& colours) {
    const double size = animal.plan(member).fin_size;
    const std::uint32_t front = animal.anatomy.members[member].parent;
    const std::uint32_t back = animal.anatomy.heirOf(animal.anatomy.heirOf(member));
    const double lean = -std::clamp(animal.bendBefore(back), -1.0, 1.0) * 0.7 * size;
    const QPointF start = animal.around(front, {0.3, 0, 1});
    const QPointF end = animal.around(back, {-0.2, 0, 1});
    const double bulge = std::copysign(0.2, lean);
    QPainterPath shape{start};
    shape.cubicTo(animal.around(member, {0.3, lean + bulge, 1 + size}),
                  animal.around(member, {-1.2, lean + bulge, 1 + 0.7 * size}), end);
    shape.quadTo(animal.around(member, {-0.4, -bulge, 0.95}), start);
    paintFin(painter, shape, {}, colours, animal.disc(member).radius > kFineDetail);
}

void paintTongue(QPainter& painter, const Animal& animal, std::uint32_t member) {
    constexpr double kPeriod = 2.3;
    constexpr double kFlick = 0.55;
    const double time = std::fmod(animal.ownTime() + kFlick / 2, kPeriod);
    if (time >= kFlick) {
        return;
    }
    const double out = std::sin(kPi * time / kFlick);
    const double quiver = 0.12 * std::sin(40 * (time - kFlick / 2));
    const QPointF fork = animal.around(member, {0.9 + 1.1 * out, quiver, 0});
    painter.setPen(roundPen(QColor{0xe0, 0x3c, 0x64}, std::max(0.16 * animal.disc(member).radius, 0.8)));
    painter.drawLines(QList<QLineF>{{animal.around(member, {0.8, 0, 0}), fork},
                                    {fork, animal.around(member, {0.9 + 1.7 * out, 2 * quiver + 0.35 * out, 0})},
                                    {fork, animal.around(member, {0.9 + 1.7 * out, 2 * quiver - 0.35 * out, 0})}});
}

void paintEyes(QPainter& painter, const Animal& animal, std::uint32_t member, const SkinColours& colours) {
    constexpr double kBlinkPeriod = 4.7;
    constexpr double kBlink = 0.13;
    const bool closed = std::fmod(animal.ownTime(), kBlinkPeriod) > kBlinkPeriod - kBlink;
    const double size = 0.31 * animal.disc(member).radius;
    const bool fine = animal.disc(member).radius > kFineDetail;
    for (const double side : {1.0, -1.0}) {
        const Vec3 socket{0.3, 0.66 * side, 0.62};
        const Vec3 outward = atHeight(turned(inPlan(socket), animal.forward(member)), socket.z());
        if (outward.dot(animal.context.camera.towardsViewer()) < -0.3) {
            continue;
        }
        setInk(painter, fine ? roundPen(colours.edge, 1) : QPen{Qt::NoPen},
               closed ? colours.dark : QColor{0xfd, 0xfb, 0xf0});
        painter.drawEllipse(animal.around(member, socket), size, size);
        if (closed) {
            continue;
        }
        const QPointF pupil = animal.around(member, socket + Vec3{0.08, 0.03 * side, 0});
        setInk(painter, Qt::NoPen, QColor{0x16, 0x18, 0x1e});
        painter.drawEllipse(pupil, 0.62 * size, 0.62 * size);
        if (fine) {
            painter.setBrush(Qt::white);
            painter.drawEllipse(pupil - QPointF{0.2, 0.24} * size, 0.2 * size, 0.2 * size);
        }
    }
}

void paintSpots(QPainter& painter, const Tube& tube, const SkinColours& colours) {
    Random random{0};
    painter.setBrush(withAlpha(colours.light, 0.85));
    for (int spot = 3; spot < 2 * tube.length(); ++spot) {
        const double along = spot / 2.0 + random.uniform(-0.1, 0.1);
        const double across = (spot % 2 == 0 ? 1 : -1) * random.uniform(0.2, 0.52);
        const double radius = random.uniform(0.14, 0.25) * tube.radiusAt(along);
        if (radius > 0.5) {
            painter.drawEllipse(tube.at(along, across), radius, radius);
        }
    }
}

/// A chevron from flank to flank.
void paintBand(QPainter& painter, const Tube& tube, double from, double to) {
    constexpr double kPoint = 0.22;
    const double middle = (from + to) / 2;
    painter.drawPolygon(QPolygonF{{tube.at(from, -1), tube.at(from + kPoint, 0), tube.at(from, 1), tube.at(middle, 1),
                                   tube.at(to, 1), tube.at(to + kPoint, 0), tube.at(to, -1), tube.at(middle, -1)}});
}

void paintBands(QPainter& painter, const Tube& tube, const SkinColours& colours) {
    const double period = std::clamp(tube.length() / 6, 1.0, 4.5);
    for (int band = 1; (band + 0.2) * period < tube.length(); ++band) {
        const double middle = (band - 0.1) * period;
        painter.setBrush(mixed(colours.light, QColor{0xff, 0xe9, 0xa8}, 0.7));
        paintBand(painter, tube, middle - 0.24 * period, middle + 0.24 * period);
        painter.setBrush(mixed(colours.edge, Qt::black, 0.35));
        paintBand(painter, tube, middle - 0.13 * period, middle + 0.13 * period);
    }
}

void paintScales(QPainter& painter, const Tube& tube, const SkinColours& colours) {
    QPainterPath scales;
    for (int row = 3; row < 2 * tube.length() - 1; ++row) {
        const double along = row / 2.0;
        const int count = 3 + row % 2;
        for (int scale = 0; scale < count && tube.radiusAt(along) > kFineDetail; ++scale) {
            const double across = 0.44 * (scale - (count - 1) / 2.0);
            scales.moveTo(tube.at(along, across - 0.2));
            scales.quadTo(tube.at(along + 0.55, across), tube.at(along, across + 0.2));
        }
    }
    const double width = std::clamp(tube.radiusAt(0) / 25, 1.0, 3.0);
    painter.strokePath(scales, roundPen(withAlpha(colours.light, 0.45), width));
    QPainterPath gills{tube.at(0.6, -0.92)};
    gills.quadTo(tube.at(1.6, 0), tube.at(0.6, 0.92));
    painter.strokePath(gills, roundPen(withAlpha(colours.edge, 0.4), width));
}

}  // namespace

void paintFeaturesBelow(QPainter& painter, const Animal& animal, const SkinColours& colours) {
    for (std::uint32_t member = 0; member < animal.anatomy.body_size; ++member) {
        const Node& node = animal.plan(member);
        if (node.fin == Fin::Side) {
            paintSideFins(painter, animal, member, colours);
        } else if (node.fin == Fin::Tail) {
            paintTailFin(painter, animal, member, colours);
        }
        if (node.tongue) {
            paintTongue(painter, animal, member);
        }
    }
}

void paintFeaturesAbove(QPainter& painter, const Animal& animal, const SkinColours& colours) {
    for (std::uint32_t member = 0; member < animal.anatomy.body_size; ++member) {
        if (animal.plan(member).fin == Fin::Back) {
            paintBackFin(painter, animal, member, colours);
        }
        if (animal.plan(member).eyes) {
            paintEyes(painter, animal, member, colours);
        }
    }
}

void paintPattern(QPainter& painter, const Tube& tube, Skin skin, const SkinColours& colours) {
    painter.setPen(Qt::NoPen);
    if (skin == Skin::Spotted) {
        paintSpots(painter, tube, colours);
    } else if (skin == Skin::Banded) {
        paintBands(painter, tube, colours);
    } else if (skin == Skin::Scaled && tube.length() > 1) {
        paintScales(painter, tube, colours);
    }
}

}  // namespace jostle
