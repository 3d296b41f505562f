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
    return {{"box", "Box"_tr, "A solid cube of 1 m and 1 kg."_tr, standing(box, 0.5)},
            {"plank", "Plank"_tr, "A board, 3 m long."_tr, standing(BoxShape{{3, 0.4, 0.1}}, 0.05)}};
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

static std::vector<Prefab> prefabsOf(const HullShape& /*hull*/) {
    Body ramp = slope(4, 2, 1.5);
    ramp.is_static = true;
    return {{"ramp", "Ramp"_tr, "A fixed slope for things to slide and roll down."_tr, ramp},
            {"wedge", "Wedge"_tr, "A loose wedge."_tr, slope(1.5, 1, 0.75)}};
}

static void describeRound(Fields& fields, auto& shape, Text length_help) {
    fields.add(shape.radius, "radius", "Radius"_tr, "Around the body's z axis."_tr)
        .unit("m")
        .range(kSmallestSolid, kLargestSolid)
        .alwaysWritten();
    fields.add(shape.length, "length", "Length"_tr, length_help)
        .unit("m")
        .range(kSmallestSolid, kLargestSolid)
        .alwaysWritten();
}

/// With its own z axis along the world's y, so that it rolls along x.
static Body lying(Shape shape, double radius) {
    Body body = standing(std::move(shape), radius);
    body.orientation = Quat{std::sqrt(0.5), -std::sqrt(0.5), 0, 0};
    return body;
}

static void describe(Fields& fields, CylinderShape& cylinder) {
    fields.name({"cylinder", "Cylinder"_tr, "cylinder", 2});
    describeRound(fields, cylinder, "From end to end."_tr);
}

static void fitTo(CylinderShape& cylinder, const Vec3& extent) {
    cylinder = {inPlan(extent).minCoeff() / 2, extent.z()};
}

static std::vector<Prefab> prefabsOf(const CylinderShape& cylinder) {
    return {{"cylinder", "Cylinder"_tr, "An upright drum."_tr, standing(cylinder, 0.5)},
            {"wheel", "Wheel"_tr, "A disc on its rim, ready to roll."_tr, lying(CylinderShape{0.3, 0.1}, 0.3)}};
}

static void describe(Fields& fields, CapsuleShape& capsule) {
    fields.name({"capsule", "Capsule"_tr, "capsule", 2});
    describeRound(fields, capsule, "Between the centres of its round ends."_tr);
}

static void fitTo(CapsuleShape& capsule, const Vec3& extent) {
    const double width = std::min(inPlan(extent).minCoeff(), extent.z() / 2);
    capsule = {width / 2, extent.z() - width};
}

static std::vector<Prefab> prefabsOf(const CapsuleShape& capsule) {
    return {{"capsule", "Capsule"_tr, "A rod with round ends."_tr, lying(capsule, capsule.radius)}};
}

static void describe(Fields& fields, ShapePart& part) {
    fields.add(part.shape, "shape", "Shape"_tr, "Any shape but a compound."_tr).required();
    fields.add(part.position, "position", "Position"_tr, "In the body's axes."_tr)
        .unit("m")
        .range(-kLargestSolid, kLargestSolid);
    fields.add(part.orientation, "orientation", "Orientation"_tr, "Turns the part's axes into the body's."_tr);
}

static void describe(Fields& fields, CompoundShape& compound) {
    fields.name({"compound", "Compound"_tr, "compound", 2});
    fields.add(compound.parts, "parts", "Parts"_tr, "They have one density. Where they overlap, both count."_tr)
        .count(1, kMostParts)
        .required();
}

static void fitTo(CompoundShape& compound, const Vec3& extent) {
    compound.parts = {{BoxShape{extent}}};
}

/// A round base, and staves around it.
static std::vector<Prefab> prefabsOf(CompoundShape cup) {
    constexpr int kStaves = 16;
    constexpr double kRadius = 0.5;
    constexpr double kHeight = 0.8;
    constexpr double kWall = 0.05;
    cup.parts.push_back({CylinderShape{kRadius, kWall}, {0, 0, kWall / 2}});
    for (int stave = 0; stave < kStaves; ++stave) {
        const double angle = 2 * kPi * stave / kStaves;
        cup.parts.push_back({BoxShape{{kWall, 2 * kRadius * std::tan(kPi / kStaves), kHeight - kWall}},
                             atHeight((kRadius - kWall / 2) * directionOf(angle), (kHeight + kWall) / 2),
                             Quat{Eigen::AngleAxisd{angle, Vec3::UnitZ()}}});
    }
    Body body = standing(cup, 0);
    body.see_through = true;
    return {{"cup", "Cup"_tr, "A hollow body that holds others."_tr, body}};
}

/// The shapes that any values in range make a solid of.
template <class Kind>
concept Primitive = std::same_as<Kind, BoxShape> || std::same_as<Kind, SphereShape> ||
                    std::same_as<Kind, CylinderShape> || std::same_as<Kind, CapsuleShape>;

static std::optional<Message> shapeFault(const Primitive auto& /*shape*/) {
    return std::nullopt;
}

static std::optional<Message> shapeFault(const HullShape& hull) {
    return hullProblem(hull);
}

static std::optional<Message> shapeFault(const CompoundShape& compound) {
    for (std::size_t index = 0; index < compound.parts.size(); ++index) {
        if (const auto fault =
                std::visit([](const auto& kind) { return shapeFault(kind); }, compound.parts[index].shape)) {
            return Message{"in part %1, %2"_tr, index + 1, *fault};
        }
    }
    return std::nullopt;
}

static std::size_t pointsIn(const Primitive auto& /*shape*/) {
    return 8;
}

static std::size_t pointsIn(const HullShape& hull) {
    return hull.points.size();
}

static std::size_t pointsIn(const CompoundShape& compound) {
    return sumOf(compound.parts, [&](const ShapePart& part) {
        return std::visit([](const auto& kind) { return pointsIn(kind); }, part.shape);
    });
}

void describeShape(Fields& fields, Shape& shape) {
    fields.add(shape, "shape", "Shape"_tr, "A convex shape, or a compound of several."_tr).required();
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
