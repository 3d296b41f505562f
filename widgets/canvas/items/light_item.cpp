#include "widgets/canvas/items/light_item.hpp"

#include <QPainter>
#include <algorithm>

#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

// Pixels a metre from which signals show as bars across their lanes, and then with lamps too.
constexpr double kBarDetail = 0.8;
constexpr double kLampDetail = 3;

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
    const Network& network = *context.canvas.network();
    const SignalHead& head = signal.heads[index];
    const Lane& lane = network.lanes[head.lane];
    const Vec2 end = lane.line.points().back();
    if (context.camera.visibleFloor().exteriorDistance(end) > 4 * lane.width) {
        return;
    }
    // The heads of a lane share its width, and those of a link stand in a row at its kerb, both from the kerb on.
    const auto place_of = [&](const SignalHead& each) {
        return std::tuple{network.lanes[each.lane].index,
                          network.offside() * network.connections[each.connections.front()].angle, &each};
    };
    int in_lane = 0;
    int nearer_in_lane = 0;
    int farther_in_link = 0;
    for (const SignalHead& other : signal.heads) {
        in_lane += other.lane == head.lane ? 1 : 0;
        nearer_in_lane += other.lane == head.lane && place_of(other) < place_of(head) ? 1 : 0;
        farther_in_link += network.lanes[other.lane].link == lane.link && place_of(other) > place_of(head) ? 1 : 0;
    }

    const Vec2 ahead = lane.line.directionAt(lane.line.length());
    painter.save();
    painter.setTransform(
        QTransform{ahead.x(), ahead.y(), -ahead.y(), ahead.x(), end.x(), end.y()} * context.camera.planToScreen(),
        true);
    painter.scale(1, network.offside());
    if (aspect) {
        const double share = lane.width / in_lane;
        const double thickness = std::max(0.45, 2 / context.camera.scale());
        paintBar(painter, {0.1, nearer_in_lane * share - lane.width / 2 + 0.08, thickness, share - 0.16}, *aspect,
                 context.theme);
    }
    if (context.camera.scale() >= kLampDetail) {
        double to_kerb = lane.width / 2;
        for (const Lane& outer : network.lanesOf(lane.link).first(lane.index)) {
            to_kerb += outer.width;
        }
        painter.translate(-1.8 * kLampSpacing, -to_kerb - 1.3 * (1 + farther_in_link));
        paintLamps(painter, aspect, context.theme);
    }
    painter.restore();
}

std::vector<Vec2> junctionsOf(const Network& network) {
    std::vector<Vec2> places;
    for (const RoadNode& node : network.nodes) {
        if (node.arms.size() > 2) {
            places.emplace_back(tidied(node.position));
        }
    }
    return places;
}

}  // namespace

void LightItem::takeFrame(CanvasScene& canvas) {
    for (LightItem* item : canvas.itemsOf<LightItem>()) {
        item->aspects_.clear();
    }
    if (canvas.frame() == nullptr) {
        return;
    }
    for (const SignalState& state : canvas.frame()->signal_heads) {
        if (auto* item = canvas.find<LightItem>(state.light)) {
            item->aspects_.resize(std::max<std::size_t>(item->aspects_.size(), state.head + 1));
            item->aspects_[state.head] = state.aspect;
        }
    }
}

const Signal& LightItem::signal() const {
    return canvas().network()->signal_plans[index()];
}

void LightItem::layOut() {
    QRectF box = badgeBounds();
    for (const SignalHead& head : signal().heads) {
        const Lane& lane = canvas().network()->lanes[head.lane];
        // m. The lamps stand in a row beyond the kerb.
        const double reach = lane.width * (lane.index + 1) + 1.3 * static_cast<double>(signal().heads.size() + 3);
        box |= grown({camera().floorToScreen(lane.line.points().back()), QSizeF{0, 0}}, reach * camera().scale());
    }
    setScreenBounds(box);
}

void LightItem::draw(QPainter& painter, const PaintContext& context) const {
    const std::size_t heads =
        context.camera.scale() >= kBarDetail && !context.camera.isLevel() ? signal().heads.size() : 0;
    for (std::size_t head = 0; head < heads; ++head) {
        // While a road is being dragged, the frame may be of another network.
        paintHead(painter, context, signal(), head,
                  aspects_.size() == heads ? std::optional{aspects_[head]} : std::nullopt);
    }
    MarkerItem::draw(painter, context);
}

void LightItem::paintBadge(QPainter& painter, const PaintContext& context) const {
    // It stands in the middle of the junction, where during a run it could be taken for a real signal.
    if (context.canvas.frame() != nullptr && !isSelected()) {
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

QString LightItem::summary(const Pick& /*pick*/) const {
    return Tool::tr("signal heads: %1").arg(signal().heads.size());
}

std::vector<Vec2> LightItem::snapTargets(const CanvasScene& target) const {
    const Network& network = *target.network();
    std::vector<Vec2> places = junctionsOf(network);
    if (&target != &canvas()) {
        for (const Signal& plan : network.signal_plans) {
            for (const auto node : plan.nodes) {
                std::erase(places, tidied(network.nodes[node].position));
            }
        }
    }
    return places;
}

QString LightItem::placingHint(const CanvasScene& target) const {
    return junctionsOf(*target.network()).empty()
               ? Tool::tr("A light needs a junction: draw two roads that cross. Esc cancels.")
               : Tool::tr("Put the light on a junction. Esc cancels.");
}

}  // namespace jostle
