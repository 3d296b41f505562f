#pragma once

#include "core/geometry/vectors.hpp"

namespace jostle::rigid {

/// A rigid motion about some centre, in world axes: a velocity, or a small displacement.
struct Twist {
    Vec3 linear{Vec3::Zero()};
    Vec3 angular{Vec3::Zero()};

    /// The motion of the point at that arm from the centre.
    Vec3 at(const Vec3& arm) const { return linear + angular.cross(arm); }

    Twist& operator+=(const Twist& other) {
        linear += other.linear;
        angular += other.angular;
        return *this;
    }
};

inline Twist operator+(const Twist& a, const Twist& b) {
    return {a.linear + b.linear, a.angular + b.angular};
}

inline Twist operator-(const Twist& a, const Twist& b) {
    return {a.linear - b.linear, a.angular - b.angular};
}

inline Twist operator*(double factor, const Twist& twist) {
    return {factor * twist.linear, factor * twist.angular};
}

/// An impulse and its moment about some centre, in world axes.
struct Wrench {
    Vec3 linear{Vec3::Zero()};
    Vec3 angular{Vec3::Zero()};

    static Wrench of(const Vec3& impulse, const Vec3& arm) { return {impulse, arm.cross(impulse)}; }

    Wrench& operator+=(const Wrench& other) {
        linear += other.linear;
        angular += other.angular;
        return *this;
    }

    /// J, on a body of that mean velocity.
    double workOn(const Twist& velocity) const { return linear.dot(velocity.linear) + angular.dot(velocity.angular); }
};

}  // namespace jostle::rigid
