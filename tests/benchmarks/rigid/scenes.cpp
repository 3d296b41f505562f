#include "tests/benchmarks/rigid/scenes.hpp"

#include "core/geometry/random.hpp"

namespace jostle::bench {
namespace {

Scene emptyScene() {
    Scene scene;
    scene.world.dt = 1.0 / 60;
    scene.world.sleep = false;
    return scene;
}

Body& addBody(Scene& scene, const Shape& shape, const Vec3& position) {
    Body& body = scene.add(Body{});
    body.name = "body " + std::to_string(scene.bodies.size());
    body.shape = shape;
    body.position = position;
    return body;
}

Vec3 between(Random& random, double low, double high) {
    return {random.uniform(low, high), random.uniform(low, high), random.uniform(low, high)};
}

Shape boxOrBall(Random& random) {
    if (random.uniform() < 0.5) {
        return BoxShape{between(random, 0.4, 0.7)};
    }
    return SphereShape{random.uniform(0.25, 0.4)};
}

/// 12 to 20 points on an ellipsoid.
Shape pebble(Random& random) {
    const Vec3 radii = between(random, 0.4, 0.6);
    HullShape hull;
    hull.points.resize(12 + random.index(9));
    for (Vec3& point : hull.points) {
        point = radii.cwiseProduct(Vec3{random.normal(), random.normal(), random.normal()}.normalized());
    }
    return hull;
}

void addBin(Scene& scene, double width) {
    constexpr double kHeight = 30;
    for (const double offset : {-(width + 1) / 2, (width + 1) / 2}) {
        addBody(scene, BoxShape{{1, width + 2, kHeight}}, {offset, 0, kHeight / 2}).is_static = true;
        addBody(scene, BoxShape{{width, 1, kHeight}}, {0, offset, kHeight / 2}).is_static = true;
    }
}

}  // namespace

Scene tower(int height) {
    Scene scene = emptyScene();
    for (int level = 0; level < height; ++level) {
        addBody(scene, BoxShape{}, {0, 0, level + 0.5});
    }
    return scene;
}

Scene pyramids(int count, int base) {
    Scene scene = emptyScene();
    const int columns = std::max(1, static_cast<int>(std::sqrt(count / 2.0)));
    const int rows = (count + columns - 1) / columns;
    for (int pyramid = 0; pyramid < count; ++pyramid) {
        const auto [row, column] = std::div(pyramid, columns);
        const Vec2 centre{(column - (columns - 1) / 2.0) * (base + 2), (row - (rows - 1) / 2.0) * 4};
        for (int level = 0; level < base; ++level) {
            for (int cube = 0; cube < base - level; ++cube) {
                addBody(scene, BoxShape{}, atHeight(centre + Vec2{cube - (base - level - 1) / 2.0, 0}, level + 0.5));
            }
        }
    }
    return scene;
}

Scene pile(Filling filling, int count, int per_side) {
    constexpr double kPitch = 1.35;
    Scene scene = emptyScene();
    addBin(scene, per_side * kPitch);
    Random random{1};
    for (int index = 0; index < count; ++index) {
        const auto [layer, place] = std::div(index, per_side * per_side);
        const auto [row, column] = std::div(place, per_side);
        const Vec2 cell = kPitch * (Vec2{column, row} - Vec2::Constant((per_side - 1) / 2.0));
        const Vec3 position = atHeight(cell + inPlan(between(random, -0.05, 0.05)), 1 + layer * kPitch);
        Body& body = addBody(scene, filling == Filling::Hulls ? pebble(random) : boxOrBall(random), position);
        body.orientation = Quat{random.normal(), random.normal(), random.normal(), random.normal()}.normalized();
    }
    return scene;
}

}  // namespace jostle::bench
