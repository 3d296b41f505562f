#pragma once

#include <QRectF>
#include <span>
#include <vector>

#include "widgets/canvas/stage/figure.hpp"

namespace jostle {

/// How much of a figure is painted. It depends on how many are in sight, so that a frame's time stays bounded.
enum class Detail : std::uint8_t {
    Full,
    Crowd,   ///< No smoothing of faces, no marks on balls, and dots for the smallest.
    Throng,  ///< No edges or shadows either, and larger dots.
};

struct SeenFigure {
    const Figure* figure;
    QRectF box;    ///< On the screen.
    double depth;  ///< Of its middle, towards the viewer.
    double size;   ///< Its longest side, in pixels.
    bool is_dot;
};

struct Sight {
    Detail detail{Detail::Full};
    std::vector<SeenFigure> figures;
};

/// The figures that are in sight, each after those that it covers.
///
/// Sorting by distance fails for things of unlike size, such as a domino at the far end of a ramp. But two convex
/// solids have a plane between them, and the one on the viewer's side of it is never covered by the other.
Sight backToFront(std::span<const Figure* const> figures, const Camera& camera, bool keeps_full_detail);

}  // namespace jostle
