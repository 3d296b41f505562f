#include "core/geometry/mass_properties.hpp"

#include "core/geometry/convex_hull.hpp"

namespace jostle {
namespace {

/// From the mean of r rᵀ over the solid, with r measured from its centre.
Mat3 inertiaOf(double mass, const Mat3& second_moment) {
    return mass * (second_moment.trace() * Mat3::Identity() - second_moment);
}

MassProperties filled(const BoxShape& box, double mass) {
    const Vec3 squares = box.size.cwiseAbs2();
    const Vec3 sums{squares.y() + squares.z(), squares.z() + squares.x(), squares.x() + squares.y()};
    return {mass, box.size.prod(), Vec3::Zero(), (mass / 12 * sums).asDiagonal()};
}

MassProperties filled(const SphereShape& sphere, double mass) {
    const double square = sphere.radius * sphere.radius;
    return {mass, 4 * kPi / 3 * square * sphere.radius, Vec3::Zero(), 0.4 * mass * square * Mat3::Identity()};
}

/// Sums over tetrahedra with one apex inside the hull. For one with the other corners at a, b and c from the apex,
/// and s = a + b + c, the mean of r is s / 4 and the mean of r rᵀ is (aaᵀ + bbᵀ + ccᵀ + ssᵀ) / 20.
MassProperties filled(const HullShape& shape, double mass) {
    const ConvexHull hull{shape.points};
    Vec3 apex = Vec3::Zero();
    for (const Vec3& vertex : hull.vertices()) {
        apex += vertex;
    }
    apex /= static_cast<double>(hull.vertices().size());

    double volume = 0;
    Vec3 first_moment = Vec3::Zero();
    Mat3 second_moment = Mat3::Zero();
    for (const ConvexHull::Face& face : hull.faces()) {
        const auto corners = hull.cornersOf(face);
        for (std::size_t i = 2; i < corners.size(); ++i) {
            Mat3 legs;
            legs.col(0) = hull.vertices()[corners[0]] - apex;
            legs.col(1) = hull.vertices()[corners[i - 1]] - apex;
            legs.col(2) = hull.vertices()[corners[i]] - apex;
            const Vec3 sum = legs.rowwise().sum();
            const double part = legs.determinant() / 6;
            volume += part;
            first_moment += part / 4 * sum;
            second_moment += part / 20 * Mat3{legs * legs.transpose() + sum * sum.transpose()};
        }
    }
    const Vec3 centre = first_moment / volume;
    return {mass, volume, apex + centre, inertiaOf(mass, second_moment / volume - centre * centre.transpose())};
}

}  // namespace

MassProperties uniformSolid(const Shape& shape, double mass) {
    return std::visit([mass](const auto& kind) { return filled(kind, mass); }, shape);
}

}  // namespace jostle
