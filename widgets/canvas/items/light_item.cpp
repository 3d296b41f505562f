#include "widgets/canvas/items/light_item.hpp"

#include <QPainter>
#include <algorithm>

#include "widgets/canvas/roads/signal_painter.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

std::vector<Vec2> junctionsOf(const Network& network) {
    std::vector<Vec2> places;
    for (const RoadNode& node : network.nodes) {
        if (node.arms.size() > 2) {
            places.emplace_back(tidied(node.position));
        }
    }
    return places;
}

std::optional<Vec2> middleOfRoadAt(const Network& network, const Vec2& place) {
    for (const Stretch& stretch : network.stretches) {
        if (const Polyline::Nearest nearest = stretch.middle.nearest(place); nearest.distance <= stretch.width / 2) {
            return stretch.middle.pointAt(nearest.along);
        }
    }
    return std::nullopt;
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
    setScreenBounds(badgeBounds() | signalBounds(signal(), *canvas().network(), camera()));
}

void LightItem::draw(QPainter& painter, const PaintContext& context) const {
    paintSignal(painter, context, signal(), aspects_);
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
    return target.scene().roads.empty()
               ? Tool::tr("A light needs a junction: draw two roads that cross. Esc cancels.")
               : Tool::tr("Put the light on a junction, or on a plain road for people to cross. Esc cancels.");
}

void LightItem::complete(Scene& fragment, const CanvasScene& target) const {
    const Network& network = *target.network();
    const std::optional<Vec2> middle = middleOfRoadAt(network, anchor());
    if (middle && nodeAt(network, anchor()) == kNoId) {
        Crossing& crossing = fragment.add(Crossing{});
        crossing.name = Tool::tr("crossing").toStdString();
        crossing.control = CrossingControl::Signal;
        crossing.position = fragment.lights.front().position = tidied(*middle);
    }
}

}  // namespace jostle
