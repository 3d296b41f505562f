#include "widgets/canvas/items/crossing_item.hpp"

#include <QPainter>

#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/roads/signal_painter.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels a metre from which a crosswalk and its people show.
constexpr double kCrosswalkDetail = 1;

/// Makes the origin that place on the floor, with x that way, in metres.
void moveOnto(QPainter& painter, const Camera& camera, const Vec2& place, const Vec2& ahead) {
    painter.setTransform(
        QTransform{ahead.x(), ahead.y(), -ahead.y(), ahead.x(), place.x(), place.y()} * camera.planToScreen(), true);
}

/// Stripes for a zebra, and two broken lines where a signal rules.
void paintCrosswalk(QPainter& painter, const PaintContext& context, const Crosswalk& crosswalk) {
    constexpr double kHalf = kCrosswalkWidth / 2;
    const int stripes = std::max(static_cast<int>(std::round(crosswalk.length())), 1);
    const double pitch = crosswalk.length() / stripes;
    painter.save();
    moveOnto(painter, context.camera, crosswalk.kerbs[0], (crosswalk.kerbs[1] - crosswalk.kerbs[0]).normalized());
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const auto paint = [&](double from, double length) {
            painter.fillRect(QRectF{(stripe + 0.25) * pitch, from, pitch / 2, length}, context.theme.road_marking);
        };
        if (crosswalk.signal == kNoId) {
            paint(-kHalf, kCrosswalkWidth);
        } else {
            paint(-kHalf, 0.25);
            paint(kHalf - 0.25, 0.25);
        }
    }
    painter.restore();
}

/// Shoulders and a head from above, and never too small to be seen.
void paintWalker(QPainter& painter, const PaintContext& context, const WalkerState& walker) {
    const double size = std::max(1.2, 9 / context.camera.scale());
    painter.save();
    moveOnto(painter, context.camera, walker.position, directionOf(walker.heading));
    painter.scale(size, size);
    setInk(painter, QPen{QColor{kHousing}, 0.04}, context.theme.bodyColour(walker.number));
    painter.drawEllipse(QPointF{}, 0.19, 0.32);
    setInk(painter, Qt::NoPen, QColor{kHousing});
    painter.drawEllipse(QPointF{0.04, 0}, 0.12, 0.11);
    painter.restore();
}

}  // namespace

void CrossingItem::takeFrame(CanvasScene& canvas) {
    for (CrossingItem* item : canvas.itemsOf<CrossingItem>()) {
        item->aspects_.clear();
        item->walkers_.clear();
    }
    if (canvas.frame() == nullptr || canvas.scene().crossings.empty()) {
        return;
    }
    for (const SignalState& state : canvas.frame()->signal_heads) {
        if (auto* item = canvas.find<CrossingItem>(state.light)) {
            item->aspects_.push_back(state.aspect);
        }
    }
    for (const WalkerState& walker : canvas.frame()->walkers) {
        if (auto* item = canvas.find<CrossingItem>(walker.crossing)) {
            item->walkers_.push_back(walker);
        }
    }
}

const Network& CrossingItem::network() const {
    return *canvas().network();
}

const Signal* CrossingItem::signal() const {
    const Crosswalk* own = crosswalk();
    const Signal* signal = own != nullptr && own->signal != kNoId ? &network().signal_plans[own->signal] : nullptr;
    return signal != nullptr && signal->nodes.empty() && &network().crosswalks[signal->crosswalks.front()] == own
               ? signal
               : nullptr;
}

QPolygonF CrossingItem::area(double beyond) const {
    const auto& [first, second] = crosswalk()->kerbs;
    const Vec2 across = (second - first).normalized();
    const Vec2 along = leftOf(across) * kCrosswalkWidth / 2;
    const std::vector<Vec2> corners{first - beyond * across - along, first - beyond * across + along,
                                    second + beyond * across + along, second + beyond * across - along};
    return camera().floorToScreen(corners);
}

void CrossingItem::layOut() {
    // m. People wait within this of the kerb.
    constexpr double kPavement = 2.5;
    QRectF box = badgeBounds();
    box |= crosswalk() != nullptr ? grown(area(kPavement).boundingRect(), kPickTolerance) : QRectF{};
    box |= signal() != nullptr ? signalBounds(*signal(), network(), camera()) : QRectF{};
    setScreenBounds(box);
}

QPainterPath CrossingItem::screenShape() const {
    if (crosswalk() == nullptr) {
        return MarkerItem::screenShape();
    }
    QPainterPath shape;
    shape.addPolygon(area(kPickTolerance / camera().scale()));
    return shape;
}

void CrossingItem::addHits(Hits& hits, QPointF /*screen*/) const {
    // Above the road, and below a light's badge and the vehicles that pass.
    hits.picks.push_back({id(), std::nullopt, atHeight(anchor(), 0), std::numeric_limits<double>::lowest()});
}

void CrossingItem::paintOutline(QPainter& painter, bool quick) const {
    crosswalk() != nullptr && !camera().isLevel() ? painter.drawPolygon(area(0.3))
                                                  : MarkerItem::paintOutline(painter, quick);
}

void CrossingItem::draw(QPainter& painter, const PaintContext& context) const {
    if (crosswalk() == nullptr) {
        MarkerItem::draw(painter, context);
    } else if (context.camera.scale() >= kCrosswalkDetail && !context.camera.isLevel()) {
        paintCrosswalk(painter, context, *crosswalk());
        if (signal() != nullptr) {
            paintSignal(painter, context, *signal(), aspects_);
        }
        for (const WalkerState& walker : walkers_) {
            paintWalker(painter, context, walker);
        }
    }
}

void CrossingItem::paintBadge(QPainter& painter, const PaintContext& context) const {
    setInk(painter, QPen{context.theme.road_marking, 0.12}, context.theme.road);
    painter.drawRoundedRect(QRectF{-1, -1, 2, 2}, 0.4, 0.4);
    for (const double left : {-0.66, -0.14, 0.38}) {
        painter.fillRect(QRectF{left, -0.6, 0.28, 1.2}, context.theme.road_marking);
    }
}

QString CrossingItem::summary(const Pick& /*pick*/) const {
    return Tool::tr("%1 people an hour").arg(roundedNumber(canvas().scene().crossings[index()].rate));
}

QString CrossingItem::placingHint(const CanvasScene& /*target*/) const {
    return Tool::tr("Put the crossing on a road, or on an arm of a junction. Shift places several. Esc cancels.");
}

}  // namespace jostle
