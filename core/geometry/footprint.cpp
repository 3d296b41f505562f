#include "core/geometry/footprint.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace jostle {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

Vec2 toLocal(const Footprint& footprint, const Vec2& vector) {
    return {footprint.axis.dot(vector), cross(footprint.axis, vector)};
}

Vec2 toWorld(const Footprint& footprint, const Vec2& vector) {
    return vector.x() * footprint.axis + vector.y() * leftOf(footprint.axis);
}

std::array<Vec2, 4> cornersOf(const Vec2& half_size) {
    return {half_size, Vec2{-half_size.x(), half_size.y()}, -half_size, Vec2{half_size.x(), -half_size.y()}};
}

/// For a ray that starts outside the rectangle.
double travelToRectangle(const Vec2& half_size, const Vec2& start, const Vec2& direction) {
    double enter = 0;
    double leave = kNever;
    for (int axis = 0; axis < 2; ++axis) {
        if (direction[axis] == 0) {
            if (std::abs(start[axis]) > half_size[axis]) {
                return kNever;
            }
            continue;
        }
        const double far_side = std::copysign(half_size[axis], direction[axis]);
        enter = std::max(enter, (-far_side - start[axis]) / direction[axis]);
        leave = std::min(leave, (far_side - start[axis]) / direction[axis]);
    }
    return enter <= leave ? enter : kNever;
}

/// For a ray that starts outside the circle around the origin.
double travelToCircle(double radius, const Vec2& start, const Vec2& direction) {
    const double closest = -start.dot(direction);
    const double miss = cross(direction, start);
    if (closest < 0 || std::abs(miss) > radius) {
        return kNever;
    }
    return std::max(closest - std::sqrt(radius * radius - miss * miss), 0.0);
}

double nearestCorner(const Footprint& of, const Footprint& to) {
    double nearest = kNever;
    for (const Vec2& corner : cornersOf(of.half_size)) {
        nearest = std::min(nearest, clearance(to, of.centre + toWorld(of, corner)).distance - of.rounding);
    }
    return nearest;
}

}  // namespace

Footprint Footprint::disc(const Vec2& centre, double radius) {
    return {.centre = centre, .rounding = radius};
}

Footprint Footprint::strip(const Vec2& from, const Vec2& to, double width) {
    const double length = (to - from).norm();
    return {.centre = (from + to) / 2,
            .axis = length > 0 ? Vec2{(to - from) / length} : Vec2::UnitX(),
            .half_size = {length / 2, width / 2}};
}

Box2 Footprint::bounds() const {
    const Vec2 reach{reachAlong(Vec2::UnitX()), reachAlong(Vec2::UnitY())};
    return {centre - reach, centre + reach};
}

double Footprint::reachAlong(const Vec2& direction) const {
    return half_size.dot(toLocal(*this, direction).cwiseAbs()) + rounding;
}

Clearance clearance(const Footprint& footprint, const Vec2& point) {
    const Vec2 local = toLocal(footprint, point - footprint.centre);
    const Vec2 outside = local - local.cwiseMax(-footprint.half_size).cwiseMin(footprint.half_size);
    if (const double distance = outside.norm(); distance > 0) {
        return {distance - footprint.rounding, toWorld(footprint, outside / distance)};
    }
    const Vec2 beyond = local.cwiseAbs() - footprint.half_size;
    const int side = beyond.x() >= beyond.y() ? 0 : 1;
    return {beyond[side] - footprint.rounding, toWorld(footprint, std::copysign(1.0, local[side]) * Vec2::Unit(side))};
}

std::optional<double> travelUntilTouch(const Footprint& footprint, const Vec2& start, const Vec2& direction,
                                       double radius) {
    if (clearance(footprint, start).distance <= radius) {
        return 0.0;
    }
    // The footprint grown by the disc is two rectangles and four corner circles.
    const double grown = footprint.rounding + radius;
    const Vec2 from = toLocal(footprint, start - footprint.centre);
    const Vec2 along = toLocal(footprint, direction);
    double travel = std::min(travelToRectangle(footprint.half_size + Vec2{grown, 0}, from, along),
                             travelToRectangle(footprint.half_size + Vec2{0, grown}, from, along));
    for (const Vec2& corner : cornersOf(footprint.half_size)) {
        travel = std::min(travel, travelToCircle(grown, from - corner, along));
    }
    return travel < kNever ? std::optional{travel} : std::nullopt;
}

double gapBetween(const Footprint& a, const Footprint& b) {
    double separation = -kNever;
    for (const Vec2& axis : {a.axis, leftOf(a.axis), b.axis, leftOf(b.axis)}) {
        separation =
            std::max(separation, std::abs(axis.dot(a.centre - b.centre)) - a.reachAlong(axis) - b.reachAlong(axis));
    }
    const bool rectangles_overlap = separation + a.rounding + b.rounding < 0;
    return rectangles_overlap ? separation : std::min(nearestCorner(a, b), nearestCorner(b, a));
}

}  // namespace jostle
