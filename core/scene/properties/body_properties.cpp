#include "core/scene/properties/descriptions.hpp"

namespace jostle {
namespace {

constexpr double kSmallestLength = 1e-6;
constexpr double kLargestLength = 1e6;
constexpr double kFastest = 1e6;
constexpr std::size_t kMostHullPoints = 100'000;

}  // namespace

static void describe(Fields& fields, BoxShape& box) {
    fields.name({"box", "Box"_tr});
    fields.add(box.size, "size", "Size"_tr, "The full extents along the body's axes."_tr)
        .unit("m")
        .range(kSmallestLength, kLargestLength)
        .alwaysWritten();
}

static void describe(Fields& fields, SphereShape& sphere) {
    fields.name({"sphere", "Sphere"_tr});
    fields.add(sphere.radius, "radius", "Radius"_tr, "Around the body's position."_tr)
        .unit("m")
        .range(kSmallestLength, kLargestLength)
        .alwaysWritten();
}

static void describe(Fields& fields, HullShape& hull) {
    fields.name({"hull", "Convex hull"_tr});
    fields
        .add(hull.points, "points", "Points"_tr,
             "In body axes around the body's position. The shape is their convex hull."_tr)
        .unit("m")
        .range(-kLargestLength, kLargestLength)
        .count(4, kMostHullPoints)
        .required();
}

void describe(Fields& fields, Body& body) {
    const auto moves = [](bool is_static) { return !is_static; };
    describeItem(fields, body, {"body", "Body"_tr});
    fields.add(body.shape, "shape", "Shape"_tr, "A box, a sphere or a convex hull."_tr).required();
    fields.add(body.position, "position", "Position"_tr, "Of the shape's origin."_tr).unit("m").alwaysWritten();
    fields.add(body.orientation, "orientation", "Orientation"_tr, "Turns the body's axes into the world's."_tr);
    fields.add(body.velocity, "velocity", "Velocity"_tr, "Of the centre of mass, at the start."_tr)
        .unit("m/s")
        .range(-kFastest, kFastest)
        .appliesIf(body.is_static, moves);
    fields.add(body.angular_velocity, "angular_velocity", "Spin"_tr, "In world axes, at the start."_tr)
        .unit("rad/s")
        .range(-kFastest, kFastest)
        .appliesIf(body.is_static, moves);
    fields.add(body.mass, "mass", "Mass"_tr, "Of the whole body."_tr)
        .unit("kg")
        .range(1e-9, 1e12)
        .appliesIf(body.is_static, moves);
    fields
        .add(body.inertia, "inertia", "Inertia"_tr,
             "Ixx, Iyy and Izz in body axes. Without it, the body is a uniform solid."_tr)
        .unit("kg·m²")
        .range(1e-24, 1e24)
        .advanced()
        .appliesIf(body.is_static, moves);
    describe(fields, body.material);
    fields.add(body.is_static, "static", "Static"_tr, "Never moves, whatever hits it."_tr);
    describeColour(fields, body.colour);
}

void describe(Fields& fields, Wall& wall) {
    describeItem(fields, wall, {"wall", "Wall"_tr});
    fields.add(wall.points, "points", "Points"_tr, "The wall's centre line on the floor."_tr)
        .unit("m")
        .count(2, 100'000)
        .required();
    fields.add(wall.thickness, "thickness", "Thickness"_tr, "Across the centre line."_tr)
        .unit("m")
        .range(kSmallestLength, kLargestLength);
    fields.add(wall.height, "height", "Height"_tr, "Above the floor."_tr)
        .unit("m")
        .range(kSmallestLength, kLargestLength);
    describe(fields, wall.material);
    describeColour(fields, wall.colour);
}

}  // namespace jostle
