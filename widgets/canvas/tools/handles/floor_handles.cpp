#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/stage/picking.hpp"
#include "widgets/canvas/tools/handles/handle.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"

namespace jostle {
namespace {

constexpr double kShortestSplit = 28;  ///< Pixels.

bool isLoop(const std::vector<Vec2>& points) {
    return points.size() > 3 && points.front() == points.back();
}

/// A loop stays closed, and a source stays on its road's end.
template <class Line>
void movePoint(Scene& scene, Line& line, std::size_t index, const Vec2& to) {
    if (std::is_same_v<Line, Road> && (index == 0 || index + 1 == line.points.size())) {
        for (Source& source : scene.sources) {
            source.position = source.position == line.points[index] && !source.locked ? to : source.position;
        }
    }
    if (index == 0 && isLoop(line.points)) {
        line.points.back() = to;
    }
    line.points[index] = to;
}

template <class Line>
Feedback dragPoint(Scene& scene, Line& line, std::size_t index, const Pointer& pointer, const ToolContext& context) {
    const std::size_t last = line.points.size() - 1;
    const Vec3 neighbour = atHeight(line.points[index == 0 ? 1 : index - 1], 0);
    PointRules rules{.through = atHeight(line.points[index], 0),
                     .own = line.id,
                     .previous = neighbour,
                     .joins_roads = std::is_same_v<Line, Road>};
    if (last >= 3 && (index == 0 || index == last) && !isLoop(line.points)) {
        rules.magnets.push_back(atHeight(line.points[last - index], 0));
    }
    const Snapped to = context.snapping.point(pointer, rules);
    movePoint(scene, line, index, inPlan(to.value));
    return {metresText({inPlan(to.value - neighbour).norm()}), to.guides};
}

void removePoint(std::vector<Vec2>& points, std::size_t index) {
    const bool loop = isLoop(points);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    if (loop) {
        points.back() = points.front();
        if (points.size() == 3) {
            points.pop_back();
        }
    }
}

template <class Line>
void addLineHandles(Handles& handles, const ToolContext& context, const Line& line) {
    const QString edit_name = Tool::tr("Reshape %1").arg(QString::fromStdString(line.name));
    const QPolygonF places = onScreen(line.points, context.camera);
    const QRectF view = context.camera.viewport();
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const QLineF segment{places[index - 1], places[index]};
        const auto drag = [=, id = line.id](Scene& scene, const Pointer& pointer) {
            std::vector<Vec2>& points = scene.find<Line>(id)->points;
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), (points[index - 1] + points[index]) / 2);
            return dragPoint(scene, *scene.find<Line>(id), index, pointer, context);
        };
        if (segment.length() >= kShortestSplit && view.contains(segment.center())) {
            handles.push_back({HandleLook::NewPoint, segment.center(), segment.center(),
                               Tool::tr("Drag to add a point."), edit_name, drag});
        }
    }
    for (std::size_t index = 0; index < line.points.size() - (isLoop(line.points) ? 1 : 0); ++index) {
        if (!view.contains(places[index])) {
            continue;
        }
        const auto drag = [=, id = line.id](Scene& scene, const Pointer& pointer) {
            return dragPoint(scene, *scene.find<Line>(id), index, pointer, context);
        };
        Handle handle{HandleLook::Point, places[index], places[index], Tool::tr("Drag to move this point."),
                      edit_name,         drag};
        if (line.points.size() > 2) {
            handle.hint = Tool::tr("Drag to move this point. Double-click to delete it.");
            handle.remove = [index, id = line.id](Scene& scene) { removePoint(scene.find<Line>(id)->points, index); };
        }
        handles.push_back(std::move(handle));
    }
}

Handle wallHeightHandle(const ToolContext& context, const Wall& wall) {
    const Vec3 foot = atHeight((wall.points[0] + wall.points[1]) / 2, 0);
    const QPointF at = context.camera.toScreen(foot + wall.height * Vec3::UnitZ());
    const auto drag = [=, id = wall.id](Scene& scene, const Pointer& pointer) {
        const double height =
            context.snapping.length(travelAlong(Vec3::UnitZ(), foot, pointer.screen, context.camera), pointer);
        scene.find<Wall>(id)->height = height;
        return Feedback{metresText({height})};
    };
    return {HandleLook::Size,
            at,
            at,
            Tool::tr("Drag to set the height."),
            Tool::tr("Resize %1").arg(QString::fromStdString(wall.name)),
            drag};
}

Handle presetScaleHandle(const ToolContext& context, const Creature& creature, const CreaturePose& pose) {
    const QRectF box = screenBoundsOf(boundsOf(context.stage, {creature.id}), context.camera);
    const QPointF at = box.bottomLeft() + QPointF{-5, 5};
    const Vec3 head = atHeight(pose.nodes.front().position, 0);
    const double reach = lengthOf(at - context.camera.toScreen(head));
    const auto drag = [=, id = creature.id, was = creature.scale, shown = ShownPlaces{context.stage, {creature.id}}](
                          Scene& scene, const Pointer& pointer) {
        const double wanted = was * lengthOf(pointer.screen - context.camera.toScreen(head)) / reach;
        const double scale = std::max(roundedTo(wanted, 0.05), 0.05);
        shown.applyTo(scene);
        scene.find<Creature>(id)->scale = scale;
        return Feedback{QStringLiteral("× ") + roundedNumber(scale)};
    };
    return {HandleLook::Size,
            at,
            at,
            Tool::tr("Drag to resize."),
            Tool::tr("Resize %1").arg(QString::fromStdString(creature.name)),
            drag};
}

/// `side` has 1 or -1 for each axis whose upper or lower bound the handle moves, and else 0.
Handle playgroundHandle(const ToolContext& context, const Playground& playground, const Vec2& side) {
    const Vec3 gripped =
        atHeight((playground.min + playground.max + side.cwiseProduct(playground.max - playground.min)) / 2, 0);
    const auto drag = [=](Scene& scene, const Pointer& pointer) {
        const Vec3 to = context.snapping.toGrid(context.camera.inDragPlane(pointer.screen, gripped), pointer);
        const double least = gridStep(context.camera.scale());
        Playground& resized = *scene.world.playground;
        for (int axis = 0; axis < 2; ++axis) {
            if (side[axis] > 0) {
                resized.max[axis] = std::max(to[axis], resized.min[axis] + least);
            } else if (side[axis] < 0) {
                resized.min[axis] = std::min(to[axis], resized.max[axis] - least);
            }
        }
        const Vec2 size = resized.max - resized.min;
        return Feedback{metresText({size.x(), size.y()})};
    };
    const QPointF at = context.camera.toScreen(gripped);
    return {
        HandleLook::Size, at, at, Tool::tr("Drag to resize the playground."), Tool::tr("Resize the playground"), drag};
}

}  // namespace

void addPointHandles(Handles& handles, const ToolContext& context, const Wall& wall) {
    if (wall.points.size() < 2) {
        return;
    }
    addLineHandles(handles, context, wall);
    if (context.camera.up().z() > 0.3) {
        handles.push_back(wallHeightHandle(context, wall));
    }
}

void addPointHandles(Handles& handles, const ToolContext& context, const Road& road) {
    if (road.points.size() >= 2 && !context.camera.isLevel()) {
        addLineHandles(handles, context, road);
    }
}

void addCreatureHandles(Handles& handles, const ToolContext& context, const Creature& creature) {
    const CreaturePose* pose = context.stage.poseOfCreature(creature.id);
    if (pose == nullptr || context.camera.isLevel()) {
        return;
    }
    if (creature.preset) {
        handles.push_back(presetScaleHandle(context, creature, *pose));
        return;
    }
    // A run has bent it out of the shape that is edited here.
    if (context.stage.frame() != nullptr && context.stage.frame()->step > 0) {
        return;
    }
    for (std::size_t index = 0; index < creature.nodes.size(); ++index) {
        const QPointF at = context.camera.floorToScreen(creature.nodes[index].position);
        const auto drag = [=, id = creature.id](Scene& scene, const Pointer& pointer) {
            Vec2& position = scene.find<Creature>(id)->nodes[index].position;
            position = context.snapping.onFloor(pointer).value_or(position);
            return Feedback{};
        };
        handles.push_back({HandleLook::Point, at, at, Tool::tr("Drag to move this node. Ctrl: no snapping."),
                           Tool::tr("Reshape %1").arg(QString::fromStdString(creature.name)), drag});
    }
}

void addPlaygroundHandles(Handles& handles, const ToolContext& context, const Playground& playground) {
    for (const double x : {-1.0, 0.0, 1.0}) {
        for (const double y : {-1.0, 0.0, 1.0}) {
            const Vec2 side{x, y};
            const bool across_the_view = std::abs(side.dot(inPlan(context.camera.right()))) == 1 && x * y == 0;
            if (context.camera.isLevel() ? across_the_view : !side.isZero()) {
                handles.push_back(playgroundHandle(context, playground, side));
            }
        }
    }
}

}  // namespace jostle
