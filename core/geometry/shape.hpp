#pragma once

#include <variant>
#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

struct BoxShape {
    Vec3 size{Vec3::Ones()};  ///< Full extents.

    bool operator==(const BoxShape&) const = default;
};

struct SphereShape {
    double radius{0.5};

    bool operator==(const SphereShape&) const = default;
};

/// The convex hull of the points. They are in body axes around the body's position, which need not be the centre of
/// mass.
struct HullShape {
    std::vector<Vec3> points;

    bool operator==(const HullShape&) const = default;
};

using Shape = std::variant<BoxShape, SphereShape, HullShape>;

}  // namespace jostle
