#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

/// Shows what something snapped to: a line, or a ring where both ends are one point.
struct Guide {
    Vec3 from;
    Vec3 to;
};

void paintGuides(QPainter& painter, const Camera& camera, const Theme& theme, std::span<const Guide> guides);

struct Snapped {
    Vec3 value{Vec3::Zero()};
    std::vector<Guide> guides;
};

/// What a point of a wall, a road or a hull may snap to, beside the grid and other items' points.
struct PointRules {
    Vec3 through{Vec3::Zero()};    ///< A point of the plane in which it is dragged.
    ItemId own{ItemId::None};      ///< Its own item, which moves with it and so is passed over.
    std::vector<Vec3> magnets;     ///< Such as the first point, to close a loop.
    std::optional<Vec3> previous;  ///< Round angles are measured from here.
    bool joins_roads{false};
};

/// Where the grid, nearby objects and round angles pull what is dragged. Holding Ctrl turns all of it off.
class Snapping {
public:
    Snapping(const Camera& camera, const CanvasScene& canvas) : camera_{camera}, canvas_{canvas} {}

    bool to_grid{true};
    bool to_objects{true};
    bool to_angles{true};

    static bool isSuspended(const Pointer& pointer) { return pointer.modifiers.testFlag(Qt::ControlModifier); }
    bool toObjects(const Pointer& pointer) const { return to_objects && !isSuspended(pointer); }

    /// The point of the floor under the pointer, pulled to the grid. A level view has none.
    std::optional<Vec2> onFloor(const Pointer& pointer) const;
    /// Only along the axes in which a drag moves.
    Vec3 toGrid(const Vec3& point, const Pointer& pointer) const;
    Snapped point(const Pointer& pointer, const PointRules& rules) const;
    /// The offset by which to move something with those bounds: so that it lines up with a neighbour, or else so that
    /// its anchor lands on the grid.
    Snapped offset(const Vec3& wanted, const Vec3& anchor, const Box3& bounds, const std::set<ItemId>& moving,
                   const Pointer& pointer) const;
    /// Finer than the grid, which pulls only from close by. Never zero.
    double length(double wanted, const Pointer& pointer) const;
    double angle(double wanted, const Pointer& pointer) const;

    /// The nearest of an item's snap targets, unless it is far from the pointer.
    std::optional<Vec2> nearestOf(std::span<const Vec2> places, const Pointer& pointer) const;

private:
    double step(const Pointer& pointer) const;
    std::vector<int> dragAxes() const;
    std::optional<Vec3> nearestPoint(const Pointer& pointer, const PointRules& rules) const;
    std::optional<Vec3> onRoad(const Vec3& wanted, const Vec3& on_grid, ItemId own) const;
    std::optional<Vec3> onRoundAngle(const Vec3& wanted, const Vec3& from, const Pointer& pointer) const;

    const Camera& camera_;
    const CanvasScene& canvas_;
};

}  // namespace jostle
