#include <QPainter>
#include <algorithm>
#include <unordered_map>

#include "widgets/canvas/roads/road_painter.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

// Pixels a metre from which signals show as bars across their lanes, and then with lamps too.
constexpr double kBarDetail = 0.8;
constexpr double kLampDetail = 3;

/// Pixels.
constexpr double kPaintedBadgeRadius = 11;
/// m between the lamps of a head.
constexpr double kLampSpacing = 0.95;
constexpr QRgb kHousing = 0x22262d;

QColor colourOf(Aspect aspect, const Theme& theme) {
    return aspect == Aspect::Red ? theme.signal_red : aspect == Aspect::Amber ? theme.signal_amber : theme.signal_green;
}

/// Draws at the origin, with the traffic running along x. Without an aspect, all lamps are dark.
void paintLamps(QPainter& painter, std::optional<Aspect> lit, const Theme& theme) {
    painter.setPen(theme.dark ? QPen{theme.kerb, 0} : QPen{Qt::NoPen});
    painter.setBrush(QColor{kHousing});
    painter.drawRoundedRect(QRectF{-1.6 * kLampSpacing, -0.58, 3.2 * kLampSpacing, 1.16}, 0.45, 0.45);
    painter.setPen(Qt::NoPen);
    QPointF lamp{kLampSpacing, 0};
    for (const Aspect aspect : {Aspect::Red, Aspect::Amber, Aspect::Green}) {
        const QColor colour = colourOf(aspect, theme);
        const bool on = lit == aspect || (lit == Aspect::GreenYielding && aspect == Aspect::Green);
        if (on) {
            painter.setBrush(withAlpha(colour, 0.3));
            painter.drawEllipse(lamp, 0.7, 0.7);
        }
        painter.setBrush(on ? colour : mixed(QColor{kHousing}, colour, 0.22));
        painter.drawEllipse(lamp, 0.38, 0.38);
        lamp.rx() -= kLampSpacing;
    }
}

/// Across the lane's end. A green that must give way is broken.
void paintBar(QPainter& painter, const QRectF& bar, Aspect aspect, const Theme& theme) {
    const int pieces = aspect == Aspect::GreenYielding ? 3 : 1;
    for (int piece = 0; piece < pieces; piece += 2) {
        painter.fillRect(QRectF{bar.x(), bar.y() + piece * bar.height() / pieces, bar.width(), bar.height() / pieces},
                         colourOf(aspect, theme));
    }
}

void paintHead(QPainter& painter, const PaintContext& context, const Signal& signal, std::size_t index,
               std::optional<Aspect> aspect) {
    const Network& network = *context.stage.network();
    const SignalHead& head = signal.heads[index];
    const Lane& lane = network.lanes[head.lane];
    const Vec2 end = lane.line.points().back();
    if (context.camera.visibleFloor().exteriorDistance(end) > 4 * lane.width) {
        return;
    }
    // The heads of a lane share its width, and those of a link stand in a row at its kerb, both from right to left.
    const auto place_of = [&](const SignalHead& each) {
        return std::tuple{network.lanes[each.lane].index, network.connections[each.connections.front()].angle, &each};
    };
    int in_lane = 0;
    int right_in_lane = 0;
    int left_in_link = 0;
    for (const SignalHead& other : signal.heads) {
        in_lane += other.lane == head.lane ? 1 : 0;
        right_in_lane += other.lane == head.lane && place_of(other) < place_of(head) ? 1 : 0;
        left_in_link += network.lanes[other.lane].link == lane.link && place_of(other) > place_of(head) ? 1 : 0;
    }

    const Vec2 ahead = lane.line.directionAt(lane.line.length());
    painter.save();
    painter.setTransform(
        QTransform{ahead.x(), ahead.y(), -ahead.y(), ahead.x(), end.x(), end.y()} * context.camera.planToScreen(),
        true);
    if (aspect) {
        const double share = lane.width / in_lane;
        const double thickness = std::max(0.45, 2 / context.camera.scale());
        paintBar(painter, {0.1, right_in_lane * share - lane.width / 2 + 0.08, thickness, share - 0.16}, *aspect,
                 context.theme);
    }
    if (context.camera.scale() >= kLampDetail) {
        double to_kerb = lane.width / 2;
        for (const Lane& outer : network.lanesOf(lane.link).first(lane.index)) {
            to_kerb += outer.width;
        }
        painter.translate(-1.8 * kLampSpacing, -to_kerb - 1.3 * (1 + left_in_link));
        paintLamps(painter, aspect, context.theme);
    }
    painter.restore();
}

void paintSignals(QPainter& painter, const PaintContext& context) {
    std::unordered_map<ItemId, std::vector<Aspect>> aspects;
    if (const Frame* frame = context.stage.frame()) {
        for (const SignalState& state : frame->signal_heads) {
            std::vector<Aspect>& own = aspects[state.light];
            own.resize(std::max<std::size_t>(own.size(), state.head + 1));
            own[state.head] = state.aspect;
        }
    }
    const std::vector<Light>& lights = context.stage.scene().lights;
    for (std::size_t light = 0; light < lights.size(); ++light) {
        const Signal& signal = context.stage.network()->signal_plans[light];
        const std::vector<Aspect>& own = aspects[lights[light].id];
        for (std::size_t head = 0; !lights[light].hidden && head < signal.heads.size(); ++head) {
            // While a road is being dragged, the frame may be of another network.
            paintHead(painter, context, signal, head,
                      own.size() == signal.heads.size() ? std::optional{own[head]} : std::nullopt);
        }
    }
}

/// Calls paint() with the painter's origin on the item and one unit for the badge's radius, if it is in sight.
template <class Kind, class Paint>
void paintBadges(QPainter& painter, const PaintContext& context, const Paint& paint) {
    const double radius = std::clamp(6 * context.camera.scale(), 3.0, kPaintedBadgeRadius);
    const QRectF sight = context.camera.viewport().adjusted(-radius, -radius, radius, radius);
    for (const Kind& item : context.stage.scene().all<Kind>()) {
        const QPointF place = context.camera.floorToScreen(item.position);
        if (!item.hidden && sight.contains(place)) {
            painter.save();
            painter.translate(place);
            painter.scale(radius, radius);
            paint(item);
            painter.restore();
        }
    }
}

void paintSourceBadge(QPainter& painter, const PaintContext& context, const Source& source) {
    painter.setPen(QPen{context.theme.base, 0.14});
    painter.setBrush(context.theme.success);
    painter.drawEllipse(QPointF{}, 1, 1);
    if (const OpenEnd* entry = entryAt(*context.stage.network(), source.position)) {
        const QPointF inward = context.camera.toScreenOffset(atHeight(entry->inward, 0));
        painter.rotate(qRadiansToDegrees(std::atan2(inward.y(), inward.x())));
    }
    painter.setPen(QPen{context.theme.base, 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.drawPolyline(QPolygonF{{{0.05, -0.42}, {0.48, 0}, {0.05, 0.42}}});
    painter.drawLine(QLineF{-0.48, 0, 0.4, 0});
}

void paintLightBadge(QPainter& painter, const PaintContext& context, const Light& light) {
    // It stands in the middle of the junction, where during a run it could be taken for a real signal.
    if (context.stage.frame() != nullptr && !context.selected.contains(light.id)) {
        painter.setOpacity(0.35);
        painter.scale(0.7, 0.7);
    }
    painter.setPen(QPen{context.theme.road_marking, 0.12});
    painter.setBrush(QColor{kHousing});
    painter.drawRoundedRect(QRectF{-0.5, -1, 1, 2}, 0.45, 0.45);
    painter.setPen(Qt::NoPen);
    QPointF lamp{0, -0.55};
    for (const Aspect aspect : {Aspect::Red, Aspect::Amber, Aspect::Green}) {
        painter.setBrush(colourOf(aspect, context.theme));
        painter.drawEllipse(lamp, 0.22, 0.22);
        lamp.ry() += 0.55;
    }
}

}  // namespace

void RoadPainter::paintFurniture(QPainter& painter, const PaintContext& context) {
    if (context.camera.scale() >= kBarDetail) {
        paintSignals(painter, context);
    }
    paintBadges<Source>(painter, context, [&](const Source& source) { paintSourceBadge(painter, context, source); });
    paintBadges<Light>(painter, context, [&](const Light& light) { paintLightBadge(painter, context, light); });
}

}  // namespace jostle
