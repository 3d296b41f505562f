#include "widgets/canvas/items/road_item.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <map>

#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

// Pixels a metre from which roads have a width, then kerbs, then marks, and then pavements around their junctions.
constexpr double kAreaDetail = 0.35;
constexpr double kKerbDetail = 1;
constexpr double kMarkDetail = 1.6;
constexpr double kPavementDetail = 3;

/// m
constexpr double kKerbWidth = 0.5;
constexpr double kSeamOverlap = 0.3;
constexpr QPointF kBridgeShadow{1.2, -1.2};

Box2 grownBox(const Box2& box, double margin) {
    return {box.min() - Vec2::Constant(margin), box.max() + Vec2::Constant(margin)};
}

QColor colourOf(RoadMarks::Surface surface, const Theme& theme) {
    switch (surface) {
    case RoadMarks::Surface::CycleLane:
        return mixed(theme.road, QColor{0xc2, 0x62, 0x50}, 0.4);
    case RoadMarks::Surface::BusLane:
        return mixed(theme.road, QColor{0x4a, 0x7c, 0xc0}, 0.25);
    case RoadMarks::Surface::Pavement:
        break;
    }
    return theme.kerb;
}

/// The width of the narrowest pavement at the junction's arms, or zero if none has one.
double pavementWidthAt(const Network& network, const RoadNode& node) {
    std::optional<double> narrowest;
    for (const Arm& arm : node.arms) {
        for (const LinkId link : {arm.in, arm.out}) {
            if (link != kNoId && !network.lanesOf(link).front().permissions.allows(VehicleClass::Car) &&
                network.lanesOf(link).front().permissions.allows(VehicleClass::Pedestrian)) {
                const double width = network.lanesOf(link).front().width;
                narrowest = std::min(narrowest.value_or(width), width);
            }
        }
    }
    return narrowest.value_or(0);
}

/// Carries the arms' pavements around a junction: a band inside its whole edge, with the ways through cut out again.
void paintPavement(QPainter& painter, const Network& network, const RoadNode& node, const QPolygonF& outline,
                   const Theme& theme) {
    const double width = pavementWidthAt(network, node);
    if (width == 0 || node.level < 0) {
        return;
    }
    QPainterPath area;
    area.addPolygon(outline);
    painter.save();
    painter.setClipPath(area, Qt::IntersectClip);
    setInk(painter, QPen{theme.kerb, 2 * width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin}, Qt::NoBrush);
    painter.drawPolygon(outline);
    painter.restore();
    const auto pave = [&](const Polyline& line, const Lane& lane) {
        if (line.length() > 0 && !lane.permissions.allows(VehicleClass::Pedestrian)) {
            painter.setPen(QPen{theme.road, lane.width + kSeamOverlap, Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin});
            painter.drawPolyline(toPolygon(line.points()));
        }
    };
    for (const ConnectionId id : node.connections) {
        pave(network.connections[id].line, network.lanes[network.connections[id].from]);
    }
    // A lane may have no way through, and its mouth is open all the same.
    for (const Arm& arm : node.arms) {
        for (const LinkId link : {arm.in, arm.out}) {
            for (const Lane& lane : link == kNoId ? std::span<const Lane>{} : network.lanesOf(link)) {
                const double mouth = link == arm.in ? lane.line.length() : 0;
                const double inward = link == arm.in ? width / 2 : -width / 2;
                pave(Polyline{std::array{lane.line.pointAt(mouth), lane.line.pointAt(mouth + inward)}}, lane);
            }
        }
    }
}

using StretchShapes = RoadItem::StretchShapes;
using JunctionShapes = RoadItem::JunctionShapes;

/// What is in sight on one level.
struct RoadLevel {
    std::vector<StretchShapes*> stretches;
    std::vector<JunctionShapes*> junctions;
};

void paintAsphalt(QPainter& painter, const PaintContext& context, const RoadLevel& sight, int level) {
    const Theme& theme = context.theme;
    for (StretchShapes* shapes : sight.stretches) {
        if (shapes->asphalt.isEmpty()) {
            const Stretch& stretch = *shapes->stretch;
            shapes->asphalt = ribbonOf(stretch.middle, stretch.width);
            shapes->kerbs = ribbonOf(stretch.middle, stretch.width + 2 * kKerbWidth);
        }
    }
    for (JunctionShapes* shapes : sight.junctions) {
        if (shapes->outline.isEmpty()) {
            shapes->outline = toPolygon(outlineOf(*context.canvas.network(), shapes->id));
        }
    }
    const auto fill = [&](QPolygonF StretchShapes::* shape, const QColor& colour, const QPen& junction_edge) {
        setInk(painter, Qt::NoPen, colour);
        for (const StretchShapes* stretch : sight.stretches) {
            painter.drawPolygon(stretch->*shape, Qt::WindingFill);
        }
        painter.setPen(junction_edge);
        for (const JunctionShapes* junction : sight.junctions) {
            painter.drawPolygon(junction->outline, Qt::WindingFill);
        }
    };

    if (context.camera.scale() >= kKerbDetail) {
        if (level > 0) {
            painter.translate(kBridgeShadow);
            fill(&StretchShapes::kerbs, theme.shadow, Qt::NoPen);
            painter.translate(-kBridgeShadow);
        }
        fill(&StretchShapes::kerbs, theme.kerb,
             QPen{theme.kerb, 2 * kKerbWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin});
    }
    // The hairline closes the seam that antialiasing would leave between a junction and its arms.
    const QColor asphalt = level < 0 ? mixed(theme.road, theme.floor, 0.45) : theme.road;
    fill(&StretchShapes::asphalt, asphalt, QPen{asphalt, 0});
}

void paintMarkings(QPainter& painter, const PaintContext& context, const RoadLevel& sight) {
    const Network& network = *context.canvas.network();
    const Box2 floor = context.camera.visibleFloor();
    const QRectF visible{floor.min().x(), floor.min().y(), floor.sizes().x(), floor.sizes().y()};
    for (const JunctionShapes* junction : sight.junctions) {
        if (context.camera.scale() >= kPavementDetail) {
            paintPavement(painter, network, network.nodes[junction->id], junction->outline, context.theme);
        }
    }
    painter.setPen(Qt::NoPen);
    for (StretchShapes* stretch : sight.stretches) {
        if (!stretch->marks) {
            stretch->marks = marksOf(network, *stretch->stretch);
        }
        for (const RoadMarks::Patch& patch : stretch->marks->patches) {
            painter.setBrush(colourOf(patch.surface, context.theme));
            painter.drawPolygon(patch.area, Qt::WindingFill);
        }
    }
    painter.setBrush(context.theme.road_marking);
    for (const StretchShapes* stretch : sight.stretches) {
        for (const QPolygonF& mark : stretch->marks->paint) {
            if (visible.intersects(mark.boundingRect())) {
                painter.drawPolygon(mark, Qt::WindingFill);
            }
        }
    }
}

void paintCentreLines(QPainter& painter, const PaintContext& context, const RoadLevel& sight) {
    const Network& network = *context.canvas.network();
    painter.setPen(QPen{context.theme.dark ? context.theme.kerb : context.theme.road, 0});
    for (const StretchShapes* stretch : sight.stretches) {
        painter.drawPolyline(stretch->middle);
    }
    for (const JunctionShapes* junction : sight.junctions) {
        const RoadNode& node = network.nodes[junction->id];
        for (const Arm& arm : node.arms) {
            const std::vector<Vec2>& middle = network.stretches[arm.stretch].middle.points();
            painter.drawPolyline(toPolygon({node.position, arm.at_start ? middle.front() : middle.back()}));
        }
    }
}

}  // namespace

void RoadItem::takeNetwork(const CanvasScene& canvas) {
    const Network& network = *canvas.network();
    for (RoadItem* road : canvas.itemsOf<RoadItem>()) {
        road->network_ = canvas.network();
        road->stretches_.clear();
        road->junctions_.clear();
    }
    const auto owner_of = [&](const Stretch& stretch) {
        return canvas.find<RoadItem>(canvas.scene().roads[stretch.road].id);
    };
    for (const Stretch& stretch : network.stretches) {
        if (RoadItem* owner = owner_of(stretch)) {
            owner->stretches_.push_back(
                {&stretch, grownBox(stretch.middle.bounds(), stretch.width), toPolygon(stretch.middle.points())});
        }
    }
    for (RoadNodeId id = 0; id < network.nodes.size(); ++id) {
        Box2 bounds{network.nodes[id].position};
        RoadItem* owner = nullptr;
        for (const Arm& arm : network.nodes[id].arms) {
            const Stretch& stretch = network.stretches[arm.stretch];
            bounds.extend(grownBox(
                Box2{arm.at_start ? stretch.middle.points().front() : stretch.middle.points().back()}, stretch.width));
            owner = owner != nullptr ? owner : owner_of(stretch);
        }
        if (owner != nullptr) {
            owner->junctions_.push_back({id, bounds});
        }
    }
}

void RoadItem::paintNetwork(QPainter& painter, const PaintContext& context) {
    const CanvasScene& canvas = context.canvas;
    const auto roads = canvas.itemsOf<RoadItem>();
    if (std::ranges::any_of(roads, [&](const RoadItem* road) { return road->network_ != canvas.network(); })) {
        takeNetwork(canvas);
    }

    const Box2 floor = context.camera.visibleFloor();
    std::map<int, RoadLevel> levels;
    for (RoadItem* road : roads) {
        road->draw(painter, context);
        for (StretchShapes& shapes : road->stretches_) {
            if (floor.intersects(shapes.bounds)) {
                levels[shapes.stretch->level].stretches.push_back(&shapes);
            }
        }
        for (JunctionShapes& shapes : road->junctions_) {
            if (floor.intersects(shapes.bounds)) {
                levels[canvas.network()->nodes[shapes.id].level].junctions.push_back(&shapes);
            }
        }
    }
    painter.setTransform(context.camera.planToScreen(), true);
    for (const auto& [level, sight] : levels) {
        if (context.camera.scale() >= kAreaDetail) {
            paintAsphalt(painter, context, sight, level);
        } else {
            paintCentreLines(painter, context, sight);
        }
        if (context.camera.scale() >= kMarkDetail) {
            paintMarkings(painter, context, sight);
        }
    }
}

bool RoadItem::setDescription(const Road& road) {
    if (const Road* last = std::exchange(road_, &road); last == nullptr || *last != road) {
        const Vec2 margin = Vec2::Constant(widthOf(road) / 2);
        const Polyline curve = road.curved ? middleOf(road) : Polyline{};
        bounds_.setEmpty();
        for (const Vec2& point : curve.points().empty() ? road.points : curve.points()) {
            bounds_.extend(atHeight(point - margin, 0)).extend(atHeight(point + margin, 0));
        }
    }
    return !road.points.empty();
}

void RoadItem::draw(QPainter& painter, const PaintContext& context) const {
    if (context.camera.isLevel()) {
        const QRectF edge = context.camera.screenBounds(bounds_).adjusted(0, 0, 0, 4);
        painter.fillRect(edge & context.camera.viewport(), context.theme.road);
    }
}

QPainterPath RoadItem::area(double margin, Qt::PenCapStyle cap) const {
    const Polyline middle = middleOf(*road_);
    QPainterPath line;
    if (middle.length() == 0) {
        line.addRect(grown(camera().screenBounds(bounds_), margin));
        return line;
    }
    // Stroked as a plan shows it, since a tilted view narrows the road in one direction only.
    const Camera plan;
    line.addPolygon(plan.floorToScreen(middle.points()));
    QPainterPathStroker stroker;
    stroker.setWidth((widthOf(*road_) + 2 * margin / camera().scale()) * plan.scale());
    stroker.setCapStyle(cap);
    stroker.setJoinStyle(Qt::RoundJoin);
    return (plan.planToScreen().inverted() * camera().planToScreen()).map(stroker.createStroke(line));
}

void RoadItem::addHits(Hits& hits, QPointF screen) const {
    // Under all that stands on it.
    hits.picks.push_back({road_->id, std::nullopt, atHeight(*camera().inPlanAt(screen), 0), -HUGE_VAL, false});
}

QString RoadItem::summary(const Pick& /*pick*/) const {
    return Tool::tr("%1 long, speed limit %2")
        .arg(metresText({middleOf(*road_).length()}), quantityText(road_->speed_limit, "m/s"));
}

void RoadItem::addHandles(Handles& handles, const ToolContext& context) const {
    if (road_->points.size() >= 2 && !camera().isLevel()) {
        addPolylineHandles(handles, context, *road_);
    }
}

void RoadItem::paintOutline(QPainter& painter, bool quick) const {
    if (!camera().isLevel() && camera().screenBounds(bounds_).intersects(camera().viewport())) {
        quick ? painter.drawPolyline(camera().floorToScreen(road_->points))
              : painter.drawPath(area(0, Qt::FlatCap).simplified());
    }
}

std::optional<QPointF> RoadItem::labelPosition() const {
    if (camera().isLevel() || road_->points.size() < 2) {
        return std::nullopt;
    }
    return camera().floorToScreen(Vec2{(2 * road_->points[0] + road_->points[1]) / 3});
}

}  // namespace jostle
