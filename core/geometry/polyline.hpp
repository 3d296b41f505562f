#pragma once

#include <span>
#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// A line of straight segments on the floor plan, measured by the distance along it.
class Polyline {
public:
    struct Nearest {
        double along;     ///< Within [0, length()].
        double distance;  ///< From the point that was asked about.
    };

    Polyline() = default;
    /// Drops each point that repeats the one before. The queries below need two points to be left.
    explicit Polyline(std::span<const Vec2> points);

    const std::vector<Vec2>& points() const { return points_; }
    /// How far along each point is.
    const std::vector<double>& distances() const { return distances_; }
    double length() const { return distances_.empty() ? 0 : distances_.back(); }

    /// Beyond either end, the line runs straight on.
    Vec2 pointAt(double along) const;
    /// A unit vector.
    Vec2 directionAt(double along) const;
    Nearest nearest(const Vec2& point) const;
    Box2 bounds() const;

    Polyline between(double from, double to) const;
    Polyline reversed() const;
    /// The parallel line that far to the left, or to the right if negative.
    Polyline shifted(double left) const;
    /// With an arc at each corner: of that radius, or of the largest that the segments have room for.
    Polyline rounded(double radius) const;
    /// A smooth curve through the same points. A loop is smooth where it closes, too.
    Polyline splined() const;

private:
    std::size_t segmentAt(double along) const;
    Vec2 directionOfSegment(std::size_t segment) const;

    std::vector<Vec2> points_;
    std::vector<double> distances_;
};

/// A smooth way from one pose to another, close to a circular arc where one fits. The directions are unit vectors.
Polyline curveBetween(const Vec2& start, const Vec2& start_direction, const Vec2& end, const Vec2& end_direction);

/// From one direction to another, within [-pi, pi] and positive to the left.
inline double angleBetween(const Vec2& from, const Vec2& to) {
    return std::atan2(cross(from, to), from.dot(to));
}

}  // namespace jostle
