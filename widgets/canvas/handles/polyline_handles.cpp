#include "widgets/canvas/handles/handle.hpp"
#include "widgets/canvas/view/camera.hpp"

namespace jostle {
namespace {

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

}  // namespace

template <class Line>
void addPolylineHandles(Handles& handles, const ToolContext& context, const Line& line) {
    const QString edit_name = Tool::tr("Reshape %1").arg(QString::fromStdString(line.name));
    const QPolygonF places = context.camera.floorToScreen(line.points);
    const QRectF view = context.camera.viewport();
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const QLineF segment{places[index - 1], places[index]};
        const auto drag = [=, id = line.id](Scene& scene, const Pointer& pointer) {
            std::vector<Vec2>& points = scene.find<Line>(id)->points;
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), (points[index - 1] + points[index]) / 2);
            return dragPoint(scene, *scene.find<Line>(id), index, pointer, context);
        };
        if (segment.length() >= kShortestSplit && view.contains(segment.center())) {
            handles.push_back(
                {HandleStyle::NewPoint, segment.center(), Tool::tr("Drag to add a point."), edit_name, drag});
        }
    }
    for (std::size_t index = 0; index < line.points.size() - (isLoop(line.points) ? 1 : 0); ++index) {
        if (!view.contains(places[index])) {
            continue;
        }
        const auto drag = [=, id = line.id](Scene& scene, const Pointer& pointer) {
            return dragPoint(scene, *scene.find<Line>(id), index, pointer, context);
        };
        Handle handle{HandleStyle::Point, places[index], Tool::tr("Drag to move this point."), edit_name, drag};
        if (line.points.size() > 2) {
            handle.hint = Tool::tr("Drag to move this point. Double-click to delete it.");
            handle.remove = [index, id = line.id](Scene& scene) { removePoint(scene.find<Line>(id)->points, index); };
        }
        handles.push_back(std::move(handle));
    }
}

template void addPolylineHandles(Handles&, const ToolContext&, const Wall&);
template void addPolylineHandles(Handles&, const ToolContext&, const Road&);

}  // namespace jostle
