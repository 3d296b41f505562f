#include "widgets/canvas/roads/road_painter.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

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

Box2 grown(const Box2& box, double margin) {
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
    painter.setPen(QPen{theme.kerb, 2 * width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin});
    painter.setBrush(Qt::NoBrush);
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

}  // namespace

void RoadPainter::takeNetwork(const std::shared_ptr<const Network>& network) {
    network_ = network;
    levels_.clear();
    for (StretchId id = 0; id < network->stretches.size(); ++id) {
        const Stretch& stretch = network->stretches[id];
        levels_[stretch.level].stretches.push_back(
            {id, grown(stretch.middle.bounds(), stretch.width), toPolygon(stretch.middle.points())});
    }
    for (RoadNodeId id = 0; id < network->nodes.size(); ++id) {
        const RoadNode& node = network->nodes[id];
        Box2 bounds{node.position};
        for (const Arm& arm : node.arms) {
            const Stretch& stretch = network->stretches[arm.stretch];
            bounds.extend(grown(Box2{arm.at_start ? stretch.middle.points().front() : stretch.middle.points().back()},
                                stretch.width));
        }
        levels_[node.level].junctions.push_back({id, bounds});
    }
}

RoadPainter::Sight RoadPainter::sightOf(Level& level, const PaintContext& context) const {
    const Box2 floor = context.camera.visibleFloor();
    const auto is_shown = [&](StretchId id) {
        return !context.stage.scene().roads[network_->stretches[id].road].hidden;
    };
    Sight sight;
    for (StretchShapes& stretch : level.stretches) {
        if (floor.intersects(stretch.bounds) && is_shown(stretch.id)) {
            sight.stretches.push_back(&stretch);
        }
    }
    for (JunctionShapes& junction : level.junctions) {
        if (floor.intersects(junction.bounds) &&
            std::ranges::any_of(network_->nodes[junction.id].arms, is_shown, &Arm::stretch)) {
            sight.junctions.push_back(&junction);
        }
    }
    return sight;
}

void RoadPainter::paintAsphalt(QPainter& painter, const PaintContext& context, const Sight& sight, int level) const {
    const Theme& theme = context.theme;
    for (StretchShapes* shapes : sight.stretches) {
        if (shapes->asphalt.isEmpty()) {
            const Stretch& stretch = network_->stretches[shapes->id];
            shapes->asphalt = ribbonOf(stretch.middle, stretch.width);
            shapes->kerbs = ribbonOf(stretch.middle, stretch.width + 2 * kKerbWidth);
        }
    }
    for (JunctionShapes* shapes : sight.junctions) {
        if (shapes->outline.isEmpty()) {
            shapes->outline = toPolygon(outlineOf(*network_, shapes->id));
        }
    }
    const auto fill = [&](QPolygonF StretchShapes::* shape, const QColor& colour, const QPen& junction_edge) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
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

void RoadPainter::paintMarks(QPainter& painter, const PaintContext& context, const Sight& sight) const {
    const Box2 floor = context.camera.visibleFloor();
    const QRectF visible{floor.min().x(), floor.min().y(), floor.sizes().x(), floor.sizes().y()};
    for (const JunctionShapes* junction : sight.junctions) {
        if (context.camera.scale() >= kPavementDetail) {
            paintPavement(painter, *network_, network_->nodes[junction->id], junction->outline, context.theme);
        }
    }
    painter.setPen(Qt::NoPen);
    for (StretchShapes* stretch : sight.stretches) {
        if (!stretch->marks) {
            stretch->marks = marksOf(*network_, network_->stretches[stretch->id]);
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

void RoadPainter::paintSurface(QPainter& painter, const PaintContext& context) {
    if (network_ != context.stage.network()) {
        takeNetwork(context.stage.network());
    }
    const double scale = context.camera.scale();
    painter.save();
    painter.setTransform(context.camera.planToScreen(), true);
    for (auto& [height, level] : levels_) {
        const Sight sight = sightOf(level, context);
        if (scale >= kAreaDetail) {
            paintAsphalt(painter, context, sight, height);
        } else {
            painter.setPen(QPen{context.theme.dark ? context.theme.kerb : context.theme.road, 0});
            for (const StretchShapes* stretch : sight.stretches) {
                painter.drawPolyline(stretch->middle);
            }
            for (const JunctionShapes* junction : sight.junctions) {
                const RoadNode& node = network_->nodes[junction->id];
                for (const Arm& arm : node.arms) {
                    const std::vector<Vec2>& middle = network_->stretches[arm.stretch].middle.points();
                    painter.drawPolyline(toPolygon({node.position, arm.at_start ? middle.front() : middle.back()}));
                }
            }
        }
        if (scale >= kMarkDetail) {
            paintMarks(painter, context, sight);
        }
    }
    painter.restore();
}

}  // namespace jostle
