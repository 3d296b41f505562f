#pragma once

#include <memory>
#include <optional>

#include "core/geometry/hull_distance.hpp"
#include "core/geometry/shape.hpp"

namespace jostle {

/// The least box along the world's axes that holds the shape.
Box3 boundsOf(const Shape& shape, const Pose& pose);

/// A shape at a pose, made ready for questions of distance. Building one runs Qhull; copying and moving it is cheap.
class Solid {
public:
    /// Throws DegenerateHull.
    Solid(const Shape& shape, const Pose& placed);

    Pose pose;

    /// Null for a ball.
    const ConvexHull* hull() const { return hull_.get(); }
    /// Zero unless it is a ball.
    double radius() const { return radius_; }

private:
    std::shared_ptr<const ConvexHull> hull_;
    double radius_{0};
};

Gap gapBetween(const Solid& a, const Solid& b);

/// How far `moving` can travel along a unit direction before it touches `fixed`: zero if they overlap already, and
/// nothing if it never does. Sliding along a face is no touch.
std::optional<double> travelUntilTouch(Solid moving, const Vec3& direction, const Solid& fixed);

}  // namespace jostle
