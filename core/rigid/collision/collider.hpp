#pragma once

#include <cstdint>
#include <memory>

#include "core/geometry/pose.hpp"
#include "core/geometry/shape.hpp"

namespace jostle {

class ConvexHull;

/// A shape as the narrow phase needs it, around the origin of the pose that it is given. Copies share their hull.
class Collider {
public:
    /// The narrow phase has a table with a routine for each pair of kinds.
    enum class Kind : std::uint8_t { Sphere, Box, Hull, Plane };
    static constexpr std::size_t kKinds = static_cast<std::size_t>(Kind::Plane) + 1;

    /// A hull is moved so that `frame`, given in the shape's axes, becomes the collider's own: its centre of mass, say.
    /// Boxes and spheres stay as they are. Throws DegenerateHull.
    explicit Collider(const Shape& shape, const Pose& frame = {});
    /// All the space below its pose's xy plane. The pose's z is the outward normal.
    static Collider plane() { return {}; }

    Kind kind() const { return kind_; }
    /// The distance of its furthest point from the origin. Infinite for a plane.
    double radius() const { return radius_; }
    /// The radius of the largest ball around the origin that fits inside. Infinite for a plane.
    double innerRadius() const { return inner_radius_; }
    /// The most that turning by one radian moves its surface: zero for a sphere and a plane, else radius().
    double turningRadius() const { return hull_ ? radius_ : 0; }
    /// Of a box.
    const Vec3& halfSize() const { return half_size_; }
    /// Of a box or a hull.
    const ConvexHull& hull() const { return *hull_; }

    /// Along the world's axes. A plane's are infinite, but on the side that it faces if it faces along an axis.
    Box3 bounds(const Pose& pose) const;

private:
    Collider();

    void become(const SphereShape& sphere, const Pose& frame);
    void become(const BoxShape& box, const Pose& frame);
    void become(const HullShape& hull, const Pose& frame);
    void takeHull(ConvexHull hull);

    Kind kind_;
    double radius_;
    double inner_radius_;
    Vec3 half_size_{Vec3::Zero()};
    std::shared_ptr<const ConvexHull> hull_;
};

}  // namespace jostle
