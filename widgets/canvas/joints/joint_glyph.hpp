#pragma once

#include <QPainterPath>
#include <optional>
#include <vector>

#include "core/contact/joint_record.hpp"
#include "widgets/canvas/items/canvas_item.hpp"

namespace jostle {

/// Pixels from a hinge to the arc of its limits.
inline constexpr double kLimitRadius = 38;

/// A joint in the world, with its bodies where the canvas shows them.
struct JointGlyph {
    JointType type{JointType::Hinge};
    std::vector<Vec3> points;  ///< A pin's one, or from the first end over any wheels to the second.
    Vec3 axis{Vec3::UnitZ()};
    Vec3 arm{Vec3::UnitX()};  ///< Across the axis, from a hinge towards its first body.
    double coordinate{0};
    std::optional<Vec2> limits;
    double length{0};  ///< Of a tie at rest.
    double slack{0};   ///< m of rope to spare.
    double size{0};    ///< m across the smaller body, which the marks must not hide.
    bool holds_world{false};
    bool has_motor{false};
    bool is_broken{false};

    /// Where a hinge's arc or a slider's rail has that coordinate.
    Vec3 placeOf(double at_coordinate, const Camera& camera) const;
};

/// Nothing if the canvas's scene lacks what the joint names. Without a record, it is as at the start.
std::optional<JointGlyph> glyphOf(const Joint& joint, const CanvasScene& canvas, const JointRecord* record = nullptr);

/// Of the shape's origin, at the time cursor, also for a body that is hidden.
Pose shownPose(const Body& body, const CanvasScene& canvas);

// These are in joint_painter.cpp, and work in pixels.

void paintJoint(QPainter& painter, const PaintContext& context, const JointGlyph& glyph);
/// What a click must be near, and what lights up with the selection.
QPainterPath jointTrace(const JointGlyph& glyph, const Camera& camera);

}  // namespace jostle
