#pragma once

#include <QPolygonF>
#include <span>
#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// A ball as it appears on the screen, in pixels.
struct Disc {
    Vec2 centre;
    double radius;
};

inline QPointF toPoint(const Vec2& point) {
    return {point.x(), point.y()};
}

inline Vec2 toVector(const QPointF& point) {
    return {point.x(), point.y()};
}

/// The skin over a chain of balls. A ball looks the same from every side, so one outline on the screen is right in any
/// orthographic view.
class Tube {
public:
    /// Runs a Catmull-Rom spline through the discs, as finely as their size on the screen needs.
    explicit Tube(std::span<const Disc> discs);

    /// With each radius multiplied by `share` and then grown by `pixels`.
    QPolygonF outline(double share = 1, double pixels = 0) const;

    /// The point of the skin `along` discs from the first, and `across` radii to one side of the middle.
    QPointF at(double along, double across) const;
    double radiusAt(double along) const;
    /// The number of gaps between the discs.
    double length() const { return static_cast<double>(rings_.size() - 1) / rings_per_gap_; }

private:
    struct Ring {
        Disc disc;
        Vec2 tangent{Vec2::UnitX()};
        double taper{0};  ///< The radius gained for each pixel of length.
    };

    Ring ringAt(double along) const;

    std::vector<Ring> rings_;
    int rings_per_gap_{1};
};

}  // namespace jostle
