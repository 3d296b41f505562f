#include "widgets/canvas/tools/snapping.hpp"

#include <QPainter>

#include "core/network/network.hpp"
#include "widgets/canvas/items/road_item.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

// In pixels.
constexpr double kPointPull = 10;
constexpr double kEdgePull = 5;
constexpr double kPlacePull = 70;
constexpr double kNeighbourhood = 160;

constexpr double kDegree = kPi / 180;

struct Alignment {
    double correction;
    Guide guide;
};

/// The least move along the axis that brings a side of the box to a side of the other, or middle to middle.
Alignment align(const Box3& box, const Box3& other, int axis) {
    std::pair best{box.center()[axis], other.center()[axis]};
    for (const double own : {box.min()[axis], box.max()[axis]}) {
        for (const double theirs : {other.min()[axis], other.max()[axis]}) {
            if (std::abs(theirs - own) < std::abs(best.second - best.first) - 1e-9) {
                best = {own, theirs};
            }
        }
    }
    Guide guide{box.merged(other).min(), box.merged(other).max()};
    guide.from[axis] = guide.to[axis] = best.second;
    return {best.second - best.first, guide};
}

}  // namespace

void paintGuides(QPainter& painter, const Camera& camera, const Theme& theme, std::span<const Guide> guides) {
    painter.setBrush(Qt::NoBrush);
    for (const Guide& guide : guides) {
        if (guide.from == guide.to) {
            painter.setPen(QPen{theme.success, 2});
            painter.drawEllipse(camera.toScreen(guide.from), 8, 8);
        } else {
            painter.setPen(QPen{theme.success, 1, Qt::DashLine});
            painter.drawLine(QLineF{camera.toScreen(guide.from), camera.toScreen(guide.to)});
        }
    }
}

double Snapping::step(const Pointer& pointer) const {
    // Even without the grid, a file is spared the digits that no pixel shows.
    return to_grid && !isSuspended(pointer) ? gridStep(camera_.scale()) : roundStepAbove(0.4 / camera_.scale());
}

std::vector<int> Snapping::dragAxes() const {
    if (!camera_.isLevel()) {
        return {0, 1};
    }
    int across = 0;
    return camera_.right().cwiseAbs().maxCoeff(&across) == 1 ? std::vector{across, 2} : std::vector{2};
}

std::optional<Vec2> Snapping::onFloor(const Pointer& pointer) const {
    const std::optional<Vec2> point = camera_.inPlanAt(pointer.screen);
    return point ? std::optional{inPlan(toGrid(atHeight(*point, 0), pointer))} : std::nullopt;
}

Vec3 Snapping::toGrid(const Vec3& point, const Pointer& pointer) const {
    Vec3 snapped = point;
    for (const int axis : dragAxes()) {
        snapped[axis] = roundedTo(point[axis], step(pointer));
    }
    return snapped;
}

Snapped Snapping::point(const Pointer& pointer, const PointRules& rules) const {
    const Vec3 wanted = camera_.inDragPlane(pointer.screen, rules.through);
    const Vec3 on_grid = toGrid(wanted, pointer);
    if (const std::optional<Vec3> found = nearestPoint(pointer, rules)) {
        return {*found, {{*found, *found}}};
    }
    const std::optional<Vec3> on_ray = rules.previous ? onRoundAngle(wanted, *rules.previous, pointer) : std::nullopt;
    if (rules.joins_roads && toObjects(pointer)) {
        if (const std::optional<Vec3> found = onRoad(wanted, on_ray.value_or(on_grid), rules.own)) {
            return {*found, {{*found, *found}}};
        }
    }
    return {on_ray.value_or(on_grid), {}};
}

std::optional<Vec3> Snapping::nearestPoint(const Pointer& pointer, const PointRules& rules) const {
    std::optional<Vec3> nearest;
    double least = kPointPull;
    const auto consider = [&](const Vec3& point) {
        if (const double distance = lengthOf(camera_.toScreen(point) - pointer.screen); distance < least) {
            least = distance;
            nearest = point;
        }
    };
    std::ranges::for_each(rules.magnets, consider);
    if (!toObjects(pointer) || camera_.isLevel() || rules.through.z() != 0) {
        return nearest;
    }
    for (const SceneItem* item : canvas_.sceneItems()) {
        for (const Vec2& point : item->id() != rules.own ? item->snapPoints() : std::span<const Vec2>{}) {
            consider(atHeight(point, 0));
        }
    }
    return nearest;
}

std::optional<Vec3> Snapping::onRoad(const Vec3& wanted, const Vec3& on_grid, ItemId own) const {
    const double pull = kEdgePull / camera_.scale();
    for (const RoadItem* item : canvas_.itemsOf<RoadItem>()) {
        if (item->id() == own || item->bounds().exteriorDistance(wanted) > pull) {
            continue;
        }
        const Road& road = item->road();
        const Polyline middle = middleOf(road);
        if (middle.length() > 0 && middle.nearest(inPlan(wanted)).distance <= widthOf(road) / 2 + pull) {
            return tidied(atHeight(middle.pointAt(middle.nearest(inPlan(on_grid)).along), 0));
        }
    }
    return std::nullopt;
}

std::optional<Vec3> Snapping::onRoundAngle(const Vec3& wanted, const Vec3& from, const Pointer& pointer) const {
    const bool forced = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (!forced && (!to_angles || isSuspended(pointer))) {
        return std::nullopt;
    }
    const Vec3 across = camera_.isLevel() ? camera_.right() : Vec3::UnitX();
    const Vec3 upward = camera_.isLevel() ? Vec3::UnitZ() : Vec3::UnitY();
    const Vec2 reach{across.dot(wanted - from), upward.dot(wanted - from)};
    const double spacing = (forced ? 15 : 45) * kDegree;
    const Vec2 direction = directionOf(std::round(headingOf(reach) / spacing) * spacing);
    if (!forced && std::abs(cross(direction, reach)) * camera_.scale() > kEdgePull + 2) {
        return std::nullopt;
    }
    // Whole steps along the longer side, so that a diagonal stays on the grid.
    const Vec2 pace = direction / direction.cwiseAbs().maxCoeff();
    const Vec2 snapped = pace * roundedTo(reach.dot(pace) / pace.squaredNorm(), step(pointer));
    return tidied(from + snapped.x() * across + snapped.y() * upward);
}

Snapped Snapping::offset(const Vec3& wanted, const Vec3& anchor, const Box3& bounds, const std::set<ItemId>& moving,
                         const Pointer& pointer) const {
    Snapped snapped{toGrid(anchor + wanted, pointer) - anchor, {}};
    if (!toObjects(pointer) || bounds.isEmpty()) {
        return snapped;
    }
    const Box3 moved = bounds.translated(wanted);
    std::vector<Box3> neighbours;
    for (const Primitive& primitive : canvas_.primitives()) {
        if (const Box3 box = primitive.bounds(); primitive.canSupport() &&
                                                 box.exteriorDistance(moved) * camera_.scale() < kNeighbourhood &&
                                                 !moving.contains(primitive.who.item)) {
            neighbours.push_back(box);
        }
    }
    for (const int axis : dragAxes()) {
        std::optional<Alignment> best;
        for (const Box3& neighbour : neighbours) {
            const Alignment alignment = align(moved, neighbour, axis);
            if (std::abs(alignment.correction) < (best ? std::abs(best->correction) : kEdgePull / camera_.scale())) {
                best = alignment;
            }
        }
        if (best) {
            snapped.value[axis] = wanted[axis] + best->correction;
            if (!camera_.isLevel()) {
                best->guide.to.z() = best->guide.from.z();
            }
            snapped.guides.push_back(best->guide);
        }
    }
    return snapped;
}

double Snapping::length(double wanted, const Pointer& pointer) const {
    const double on_grid = roundedTo(wanted, step(pointer));
    if (on_grid > 0 && std::abs(on_grid - wanted) * camera_.scale() <= 3) {
        return on_grid;
    }
    const double fine = roundStepAbove(1.5 / camera_.scale());
    return std::max(roundedTo(wanted, fine), tidied(fine));
}

double Snapping::angle(double wanted, const Pointer& pointer) const {
    const double degrees = wanted / kDegree;
    if (!to_angles || isSuspended(pointer)) {
        return roundedTo(degrees, 0.1) * kDegree;
    }
    const double round = roundedTo(degrees, 15);
    const bool pulled = std::abs(round - degrees) <= 4 || pointer.modifiers.testFlag(Qt::ShiftModifier);
    return (pulled ? round : std::round(degrees)) * kDegree;
}

std::optional<Vec2> Snapping::nearestOf(std::span<const Vec2> places, const Pointer& pointer) const {
    // m. Seen from close by, anywhere on a junction will do.
    constexpr double kJunctionRadius = 7;
    const auto distance = [&](const Vec2& place) { return lengthOf(camera_.floorToScreen(place) - pointer.screen); };
    const auto nearest = std::ranges::min_element(places, {}, distance);
    if (nearest == places.end() || isSuspended(pointer) ||
        distance(*nearest) > std::max(kPlacePull, kJunctionRadius * camera_.scale())) {
        return std::nullopt;
    }
    return *nearest;
}

}  // namespace jostle
