#pragma once

#include <QRectF>
#include <QRgb>
#include <vector>

#include "widgets/canvas/scene/primitive.hpp"

namespace jostle {

class SolidItem;

/// How much of a primitive is painted. It depends on how many are in sight, so that a frame's time stays bounded.
enum class Detail : std::uint8_t {
    Full,
    Reduced,  ///< No smoothing of faces, no marks on balls, and dots for the smallest.
    Minimal,  ///< No edges or shadows either, and larger dots.
};

struct VisiblePrimitive {
    const Primitive* primitive;
    SolidItem* item;
    QRectF box;    ///< In scene coordinates.
    double depth;  ///< Of its middle, towards the viewer.
    double size;   ///< Its longest side, in pixels.
    QRgb colour;
    ParticipantKind kind;
    bool is_dot{false};
};

struct DepthOrder {
    Detail detail{Detail::Full};
    std::vector<VisiblePrimitive> primitives;
};

/// Puts each primitive after those that it covers.
///
/// Sorting by distance fails for things of unlike size, such as a domino at the far end of a ramp. But two convex
/// solids have a plane between them, and the one on the viewer's side of it is never covered by the other.
DepthOrder backToFront(std::vector<VisiblePrimitive> seen, const Camera& camera, bool keeps_full_detail);

}  // namespace jostle
