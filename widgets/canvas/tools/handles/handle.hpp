#pragma once

#include <QPointF>
#include <QString>
#include <functional>
#include <optional>
#include <vector>

#include "core/scene/scene.hpp"
#include "widgets/canvas/tools/snapping.hpp"

namespace jostle {

enum class HandleLook : std::uint8_t { Size, Point, NewPoint, Move, Lift, Turn, Velocity };

/// What a drag shows beside the pointer.
struct Feedback {
    QString readout;
    std::vector<Guide> guides;
};

/// Something of fixed size on the screen that edits the scene when it is dragged.
struct Handle {
    HandleLook look{HandleLook::Size};
    QPointF at;
    QPointF grip;  ///< What follows the pointer. A handle may stand off from it, to hide nothing.
    QString hint;
    QString edit_name;
    /// Changes the scene from before the drag so that the grip is at the pointer. The move handle has none.
    std::function<Feedback(Scene&, const Pointer&)> drag;
    std::function<void(Scene&)> remove;  ///< Only a point that can be spared has one.
};

using Handles = std::vector<Handle>;

/// Those of the selection, or of the playground if nothing is selected.
Handles handlesOf(const ToolContext& context, bool edits_hull_points);
void paintHandle(QPainter& painter, const Theme& theme, const Handle& handle, bool hovered);

void addSizeHandles(Handles& handles, const ToolContext& context, const Body& body);
void addVelocityHandle(Handles& handles, const ToolContext& context, const Body& body);
void addHullPointHandles(Handles& handles, const ToolContext& context, const Body& body);
void addPointHandles(Handles& handles, const ToolContext& context, const Wall& wall);
void addPointHandles(Handles& handles, const ToolContext& context, const Road& road);
void addCreatureHandles(Handles& handles, const ToolContext& context, const Creature& creature);
void addPlaygroundHandles(Handles& handles, const ToolContext& context, const Playground& playground);

/// "1.5 m", or "1.5 × 2 × 1 m".
QString metresText(std::initializer_list<double> lengths);
/// How far the pointer has gone along a unit direction from the point, in metres.
double travelAlong(const Vec3& direction, const Vec3& from, QPointF pointer, const Camera& camera);

}  // namespace jostle
