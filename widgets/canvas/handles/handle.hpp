#pragma once

#include <QPointF>
#include <QString>
#include <functional>
#include <memory>
#include <vector>

#include "core/scene/scene.hpp"
#include "widgets/canvas/tools/snapping.hpp"

namespace jostle {

class CanvasItem;

enum class HandleStyle : std::uint8_t { Size, Point, NewPoint, Move, Lift, Turn, Velocity };

/// What a drag shows beside the pointer.
struct Feedback {
    QString readout;
    std::vector<Guide> guides;
};

/// Something of fixed size on the screen that edits the scene when it is dragged.
struct Handle {
    HandleStyle style;
    QPointF at;
    QString hint;
    QString edit_name;
    /// Changes the scene from before the drag so that the grip is at the pointer. The move handle has none.
    std::function<Feedback(Scene&, const Pointer&)> drag;
    std::function<void(Scene&)> remove;  ///< Only a point that can be spared has one.
    QPointF stand_off;                   ///< From the grip, which the handle would hide.

    /// Whether it stands on its item, where a click goes through to what is under it.
    bool isSmall() const {
        return style == HandleStyle::Size || style == HandleStyle::Point || style == HandleStyle::NewPoint;
    }
};

using Handles = std::vector<Handle>;

/// Pixels. A shorter segment gets no handle for a new point.
inline constexpr double kShortestSplit = 28;

void paintHandle(QPainter& painter, const Theme& theme, HandleStyle style, QPointF at, bool hovered);

/// Makes `pool` the handles of the selection. With nothing selected, the playground's show while the pointer is near
/// its edge. `edits_vertices` needs a selection of one hull.
void showSelectionHandles(std::vector<std::unique_ptr<CanvasItem>>& pool, const ToolContext& context,
                          bool edits_vertices, std::optional<QPointF> pointer);
/// For the points of a wall or a road.
template <class Line>
void addPolylineHandles(Handles& handles, const ToolContext& context, const Line& line);

/// "1.5 m", or "1.5 × 2 × 1 m".
QString metresText(std::initializer_list<double> lengths);
/// How far the pointer has gone along a unit direction from the point, in metres.
double travelAlong(const Vec3& direction, const Vec3& from, QPointF pointer, const Camera& camera);

}  // namespace jostle
