#include "core/rigid/rigid_system.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

/// As a share of the speed, for a body of up to a metre. A seam that is felt takes thousands of times as much.
constexpr double kUnfelt = 1e-6;

Body& addSlippery(Scene& scene, const Shape& shape, const Vec3& position) {
    Body& body = scene.add(Body{});
    body.shape = shape;
    body.position = position;
    body.material.friction = 0;
    return body;
}

/// All are 0.8 of the size across.
std::array<Shape, 4> gliders(double size) {
    const BoxShape cube{Vec3::Constant(0.8 * size)};
    return {cube, cornersOf(cube), SphereShape{0.4 * size}, prism(16, 0.4 * size, 0.8 * size)};
}

/// Seven by seven, with their tops at z = 0.
Scene tiledFloor(double size, bool of_hulls) {
    Scene scene;
    scene.world.floor.reset();
    // So that a body falls no larger a share of its size in one step than a metre cube does.
    scene.world.dt *= std::sqrt(std::min(size, 1.0));
    const BoxShape tile{Vec3::Constant(size)};
    for (int index = 0; index < 49; ++index) {
        const auto [row, column] = std::div(index, 7);
        addSlippery(scene, of_hulls ? Shape{cornersOf(tile)} : tile, size * Vec3{column - 1.0, row - 1.0, -0.5})
            .is_static = true;
    }
    return scene;
}

/// The most that the last body's velocity changes, as a share of its speed, while it covers the distance.
double disturbance(Scene scene, double distance) {
    scene.world.sleep = false;
    const Vec3 velocity = scene.bodies.back().velocity;
    RigidSystem system{scene};
    Proxies proxies;
    Ledger ledger;
    double worst = 0;
    for (int step = 1; step * scene.world.dt * velocity.norm() < distance && step <= 300; ++step) {
        system.step(proxies, ledger);
        worst = std::max(worst, (system.bodyStates().back().velocity - velocity).norm());
    }
    // Below a metre a second, the solver's own tolerance is the larger share.
    return worst / std::max(velocity.norm(), 1.0);
}

}  // namespace

/// Whole runs, since a seam is crossed by the narrow phase and the solver together.
class SeamsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingFeelsTheSeamsOfATiledFloor_data() {
        QTest::addColumn<double>("size");
        QTest::addColumn<bool>("of_hulls");
        for (const double size : {0.03, 1.0, 20.0}) {
            QTest::addRow("boxes of %g m", size) << size << false;
            QTest::addRow("hulls of %g m", size) << size << true;
        }
    }

    void nothingFeelsTheSeamsOfATiledFloor() {
        QFETCH(double, size);
        QFETCH(bool, of_hulls);
        Random random{1, QTest::currentDataTag()};
        for (const Shape& shape : gliders(size)) {
            for (int trial = 0; trial < 12; ++trial) {
                Scene scene = tiledFloor(size, of_hulls);
                const double sunk = trial % 2 == 0 ? 0 : std::min(0.002, 0.004 * size);
                Body& glider = addSlippery(scene, shape, {0.05 * size, 0, 0.4 * size - sunk});
                const double speed = std::sqrt(size) * std::pow(10, random.uniform(-1, 1.2));
                glider.velocity = atHeight(speed * directionOf(random.uniform(0, kPi / 2)), 0);
                glider.orientation = Eigen::AngleAxisd{trial % 3 == 0 ? 0 : random.uniform(0, 1), Vec3::UnitZ()};
                glider.angular_velocity.z() = trial % 3 == 2 ? 3 / std::sqrt(size) : 0;
                JOSTLE_NEAR(disturbance(scene, 4 * size), 0, kUnfelt * std::max(size, 1.0));
            }
        }
    }

    void nothingFeelsTheSeamsOfAWall() {
        Random random{2};
        const BoxShape cube{Vec3::Constant(0.8)};
        for (const Shape& shape : std::array<Shape, 3>{cube, cornersOf(cube), SphereShape{0.4}}) {
            for (const double speed : {0.2, 3.0, 15.0}) {
                const double heading = random.uniform(0, 2 * kPi);
                const Vec2 along = directionOf(heading);
                Scene scene;
                scene.world.gravity += atHeight(-3 * leftOf(along), 0);
                Wall& wall = scene.add(Wall{});
                for (int metre = -1; metre < 22; ++metre) {
                    wall.points.emplace_back(metre * along);
                }
                Body& glider = addSlippery(scene, shape, atHeight((0.4 + wall.thickness / 2) * leftOf(along), 0.4));
                glider.orientation = Eigen::AngleAxisd{heading, Vec3::UnitZ()};
                glider.velocity = atHeight(speed * along, 0);
                JOSTLE_NEAR(disturbance(scene, 20), 0, kUnfelt);
            }
        }
    }

    void aBallStillFeelsACrack() {
        Scene scene;
        scene.world.floor.reset();
        for (const double x : {-2.15, 2.15}) {
            addSlippery(scene, BoxShape{{4, 1, 1}}, {x, 0, -0.5}).is_static = true;
        }
        addSlippery(scene, SphereShape{0.4}, {-1, 0, 0.4}).velocity = {1.5, 0, 0};
        QVERIFY(disturbance(scene, 2) > 0.1);
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::SeamsTest)
#include "seams_test.moc"
