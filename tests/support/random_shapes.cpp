#include "tests/support/random_shapes.hpp"

namespace jostle::test {

Vec3 randomVector(Random& random, double reach) {
    return {random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(-reach, reach)};
}

Vec3 randomDirection(Random& random) {
    return Vec3{random.normal(), random.normal(), random.normal()}.normalized();
}

Quat randomTurn(Random& random) {
    return Quat{random.normal(), random.normal(), random.normal(), random.normal()}.normalized();
}

Pose randomPose(Random& random, double reach) {
    return {randomVector(random, reach), randomTurn(random).toRotationMatrix()};
}

BoxShape randomBox(Random& random, double size) {
    return {size * (Vec3::Constant(0.6) + randomVector(random, 0.4))};
}

HullShape randomHull(Random& random, double size) {
    const Vec3 radii = randomBox(random, size).size / 2;
    HullShape hull;
    hull.points.resize(4 + random.index(17));
    for (Vec3& point : hull.points) {
        point = radii.cwiseProduct(randomDirection(random));
    }
    return hull;
}

Shape randomShape(Random& random, double size) {
    switch (random.index(3)) {
    case 0:
        return randomBox(random, size);
    case 1:
        return SphereShape{size * random.uniform(0.1, 0.5)};
    default:
        return randomHull(random, size);
    }
}

HullShape prism(int sides, double radius, double height) {
    HullShape hull;
    for (int side = 0; side < sides; ++side) {
        const Vec2 corner = radius * directionOf(2 * kPi * side / sides);
        hull.points.push_back(atHeight(corner, -height / 2));
        hull.points.push_back(atHeight(corner, height / 2));
    }
    return hull;
}

HullShape cornersOf(const BoxShape& box) {
    const Box3 bounds{-box.size / 2, box.size / 2};
    HullShape hull;
    for (int corner = 0; corner < 8; ++corner) {
        hull.points.push_back(bounds.corner(static_cast<Box3::CornerType>(corner)));
    }
    return hull;
}

}  // namespace jostle::test
