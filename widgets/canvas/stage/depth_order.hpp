#pragma once

#include <QRectF>
#include <span>
#include <vector>

#include "widgets/canvas/stage/figure.hpp"

namespace jostle {

struct SeenFigure {
    const Figure* figure;
    QRectF box;    ///< On the screen.
    double depth;  ///< Of its middle, towards the viewer.
};

/// Below this many pixels across, a figure is a dot.
constexpr double kDotSize = 7;

inline bool isDot(const QRectF& box) {
    return box.width() < kDotSize && box.height() < kDotSize;
}

/// The figures that are in sight, each after those that it covers.
///
/// Sorting by distance fails for things of unlike size, such as a domino at the far end of a ramp. But two convex
/// solids have a plane between them, and the one on the viewer's side of it is never covered by the other.
std::vector<SeenFigure> backToFront(std::span<const Figure* const> figures, const Camera& camera);

}  // namespace jostle
