#pragma once

#include <optional>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// What something covers of the floor plan: a turned rectangle, grown by `rounding` on every side.
/// A disc has only the rounding.
struct Footprint {
    Vec2 centre{Vec2::Zero()};
    Vec2 axis{Vec2::UnitX()};  ///< Unit vector along half_size.x().
    Vec2 half_size{Vec2::Zero()};
    double rounding{0};

    static Footprint disc(const Vec2& centre, double radius);
    /// The rectangle of that width whose centre line runs from one point to the other.
    static Footprint strip(const Vec2& from, const Vec2& to, double width);

    Box2 bounds() const;
    /// Half the length of the footprint's shadow on a line of that unit direction.
    double reachAlong(const Vec2& direction) const;
};

struct Clearance {
    double distance;  ///< Negative inside.
    Vec2 normal;      ///< The way out, away from the footprint.
};

Clearance clearance(const Footprint& footprint, const Vec2& point);

/// How far a disc can travel along a unit direction before it touches the footprint: zero if it starts inside, and
/// nothing if it never does.
std::optional<double> travelUntilTouch(const Footprint& footprint, const Vec2& start, const Vec2& direction,
                                       double radius);

/// The distance between two footprints, or minus the least move that parts them.
double gapBetween(const Footprint& a, const Footprint& b);

}  // namespace jostle
