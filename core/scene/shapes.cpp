#include "core/scene/shapes.hpp"

#include "core/scene/body_geometry.hpp"
#include "core/scene/prefab.hpp"
#include "core/scene/properties/describe.hpp"

// Each shape has its describe(), shapeFault(), pointsIn(), fitTo() and prefabsOf() here. They are static and not in
// an unnamed namespace, as describe() is found by its argument's namespace.

namespace jostle {

static Body standing(Shape shape, double height_of_origin) {
    Body body;
    body.shape = std::move(shape);
    body.position = {0, 0, height_of_origin};
    return body;
}

static void describe(Fields& fields, BoxShape& box) {
    fields.name({"box", "Box"_tr});
    fields.add(box.size, "size", "Size"_tr, "The full extents along the body's axes."_tr)
        .unit("m")
        .range(kSmallestSolid, kLargestSolid)
        .alwaysWritten();
}

static void fitTo(BoxShape& box, const Vec3& extent) {
    box.size = extent;
}

static std::vector<Prefab> prefabsOf(const BoxShape& box) {
    return {{"box", "Box"_tr, "A solid cube of 1 m and 1 kg."_tr, standing(box, 0.5)}};
}

static void describe(Fields& fields, SphereShape& sphere) {
    fields.name({"sphere", "Sphere"_tr, "ball"});
    fields.add(sphere.radius, "radius", "Radius"_tr, "Around the body's position."_tr)
        .unit("m")
        .range(kSmallestSolid, kLargestSolid)
        .alwaysWritten();
}

static void fitTo(SphereShape& sphere, const Vec3& extent) {
    sphere.radius = extent.minCoeff() / 2;
}

static std::vector<Prefab> prefabsOf(const SphereShape& sphere) {
    return {{"ball", "Ball"_tr, "A solid sphere, 1 m across."_tr, standing(sphere, 0.5)}};
}

static void describe(Fields& fields, HullShape& hull) {
    fields.name({"hull", "Convex hull"_tr});
    fields
        .add(hull.points, "points", "Points"_tr,
             "In body axes around the body's position. The shape is their convex hull."_tr)
        .unit("m")
        .range(-kLargestSolid, kLargestSolid)
        .count(4, 100'000)
        .required();
}

static void fitTo(HullShape& hull, const Vec3& extent) {
    const Box3 bounds{-extent / 2, extent / 2};
    for (int corner = 0; corner < 8; ++corner) {
        hull.points.push_back(bounds.corner(static_cast<Box3::CornerType>(corner)));
    }
}

/// A right triangle that falls towards +x, standing on its origin.
static Body slope(double length, double width, double height) {
    HullShape hull;
    for (const double y : {-width / 2, width / 2}) {
        hull.points.insert(hull.points.end(), {{-length / 2, y, 0}, {length / 2, y, 0}, {-length / 2, y, height}});
    }
    return standing(hull, 0);
}

static std::vector<Prefab> prefabsOf(HullShape drum) {
    Body ramp = slope(4, 2, 1.5);
    ramp.is_static = true;
    constexpr int kSides = 24;
    for (int side = 0; side < kSides; ++side) {
        // Rounded to a micrometre, so that the file shows 0.25 and not 0.25000000000000006.
        const Vec2 rim = (0.5e6 * directionOf(2 * kPi * side / kSides)).array().round() / 1e6 + 0.0;
        drum.points.insert(drum.points.end(), {atHeight(rim, -0.5), atHeight(rim, 0.5)});
    }
    return {{"ramp", "Ramp"_tr, "A fixed slope for things to slide and roll down."_tr, ramp},
            {"cylinder", "Cylinder"_tr, "An upright drum with 24 sides."_tr, standing(drum, 0.5)},
            {"wedge", "Wedge"_tr, "A loose wedge."_tr, slope(1.5, 1, 0.75)}};
}

/// The shapes that any values in range make a solid of.
template <class Kind>
concept Primitive = std::same_as<Kind, BoxShape> || std::same_as<Kind, SphereShape>;

static std::optional<Message> shapeFault(const Primitive auto& /*shape*/) {
    return std::nullopt;
}

static std::optional<Message> shapeFault(const HullShape& hull) {
    return hullProblem(hull);
}

static std::size_t pointsIn(const Primitive auto& /*shape*/) {
    return 8;
}

static std::size_t pointsIn(const HullShape& hull) {
    return hull.points.size();
}

void describeShape(Fields& fields, Shape& shape) {
    fields.add(shape, "shape", "Shape"_tr, "A box, a sphere or a convex hull."_tr).required();
}

std::optional<Message> faultOfShape(const Shape& shape) {
    return std::visit([](const auto& kind) { return shapeFault(kind); }, shape);
}

std::size_t pointCount(const Shape& shape) {
    return std::visit([](const auto& kind) { return pointsIn(kind); }, shape);
}

void takeSize(Shape& shape, const Shape& old) {
    const Box3 bounds = boundsOf(old, Pose{});
    const Vec3 extent = bounds.isEmpty() || bounds.volume() <= 0 ? Vec3::Ones() : bounds.sizes().eval();
    std::visit([&](auto& kind) { fitTo(kind, extent); }, shape);
}

std::vector<Prefab> bodyPrefabs() {
    std::vector<Prefab> prefabs;
    [&]<class... Kinds>(const std::variant<Kinds...>& /*tag*/) {
        (std::ranges::move(prefabsOf(Kinds{}), std::back_inserter(prefabs)), ...);
    }(Shape{});
    return prefabs;
}

}  // namespace jostle
