#include "widgets/canvas/paint/scene_painter.hpp"

#include <QPainter>

#include "widgets/canvas/creatures/creature_painter.hpp"
#include "widgets/canvas/paint/figure_painter.hpp"
#include "widgets/canvas/paint/ground.hpp"
#include "widgets/canvas/roads/vehicle_painter.hpp"

namespace jostle {
namespace {

Sight sightOf(const PaintContext& context, const Layers& layers, Finish finish) {
    std::vector<const Figure*> shown;
    shown.reserve(context.stage.figures().size());
    for (const Figure& figure : context.stage.figures()) {
        // A creature's skin is flat, so a level view shows its nodes instead.
        if (layers.shows(figure.who.kind) && (figure.who.kind != ParticipantKind::Node || context.camera.isLevel())) {
            shown.push_back(&figure);
        }
    }
    return backToFront(shown, context.camera, finish == Finish::Fine);
}

/// The vehicles' figures are the last, in the order of the frame.
const VehicleState& vehicleOf(const Figure& figure, const Stage& stage) {
    const std::vector<VehicleState>& vehicles = stage.frame()->vehicles;
    return vehicles[&figure - stage.figures().last(vehicles.size()).data()];
}

void paintAnatomy(QPainter& painter, const PaintContext& context, const Layers& layers) {
    for (const CreaturePose& creature : context.stage.creatures()) {
        const bool selected = context.selected.contains(creature.authored->id);
        if (selected || layers.shows(Layer::Skeletons)) {
            paintSkeleton(painter, context, creature);
        }
        if (selected && context.stage.frame() != nullptr) {
            paintSteering(painter, context, creature);
        }
    }
}

}  // namespace

void ScenePainter::paintGround(QPainter& painter, const PaintContext& context, const Layers& layers) {
    paintFloor(painter, context);
    if (layers.shows(Layer::Grid)) {
        paintGrid(painter, context);
    }
    paintPlayground(painter, context);
    if (layers.shows(Layer::Roads)) {
        paintRoads(painter, context);
    }
}

void ScenePainter::paintRoads(QPainter& painter, const PaintContext& context) {
    if (context.camera.isLevel()) {
        paintRoadEdges(painter, context);
    } else {
        roads_.paintSurface(painter, context);
    }
}

void ScenePainter::paintThings(QPainter& painter, const PaintContext& context, const Layers& layers, Finish finish) {
    const bool sees_floor = !context.camera.isLevel();
    const bool shows_creatures = sees_floor && layers.shows(Layer::Creatures);
    const auto [detail, figures] = sightOf(context, layers, finish);
    FigurePainter solids{painter, context, detail, finish == Finish::Hurried};

    if (sees_floor && layers.shows(Layer::Roads)) {
        RoadPainter::paintFurniture(painter, context);
    }
    if (sees_floor && layers.shows(Layer::Shadows) && context.stage.scene().world.floor) {
        solids.paintShadows(figures);
    }
    if (shows_creatures) {
        for (const CreaturePose& creature : context.stage.creatures()) {
            paintCreature(painter, context, creature);
        }
    }
    for (const SeenFigure& seen : figures) {
        if (sees_floor && seen.figure->who.kind == ParticipantKind::Vehicle) {
            paintVehicle(painter, context, vehicleOf(*seen.figure, context.stage));
        } else {
            solids.paint(seen);
        }
    }

    if (shows_creatures) {
        paintAnatomy(painter, context, layers);
    }
}

}  // namespace jostle
