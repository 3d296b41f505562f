#include "core/geometry/solid.hpp"

#include "tests/support/brute_force_gap.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {

class SolidTest : public QObject {
    Q_OBJECT

private slots:
    void theGapIsThatOfBruteForce() {
        Random random{1};
        for (int trial = 0; trial < 1500; ++trial) {
            const double size = std::pow(10, random.uniform(-2, 1.5));
            const Solid a{randomShape(random, size), randomPose(random, 0.4 * size)};
            const Solid b{randomShape(random, size), randomPose(random, 0.4 * size)};
            const Gap gap = gapBetween(a, b);
            // Faces that merge are flat only to about this.
            const double tolerance = 1e-4 * size;
            JOSTLE_NEAR(gap.distance, bruteForceGap(a, b), tolerance);
            JOSTLE_NEAR(gapAlong(a, b, gap.normal), gap.distance, tolerance);
        }
    }

    void flushCubesHaveNoGap() {
        const Solid cube{BoxShape{}, {}};
        for (const Vec3& place : {Vec3{0, 0, 1}, Vec3{0.5, 0, 1}, Vec3{1, 0, 1}, Vec3{1, 1, 1}}) {
            JOSTLE_NEAR(gapBetween(Solid{BoxShape{}, {place}}, cube).distance, 0, 1e-15);
        }
        JOSTLE_NEAR(gapBetween(cube, cube).distance, -1, 1e-15);
    }

    void finelyCutBallsOverlapAsBallsDo() {
        Random random{4};
        HullShape ball;
        std::generate_n(std::back_inserter(ball.points), 8'000, [&] { return randomDirection(random); });
        const Solid b{ball, {}};
        Solid a = b;
        a.pose = {1.7 * randomDirection(random), randomTurn(random).toRotationMatrix()};
        // No face of so many points is further than this inside the ball.
        JOSTLE_NEAR(gapBetween(a, b).distance, -0.3, 2 * 4e-3);
    }

    void travelEndsAtTheFirstTouch() {
        Random random{2};
        int touches = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const Solid fixed{randomShape(random, 1), randomPose(random, 0.3)};
            Solid moving{randomShape(random, 1), randomPose(random, 0.3)};
            moving.pose.position.z() += 3;
            const auto travel = travelUntilTouch(moving, -Vec3::UnitZ(), fixed);
            const double start = moving.pose.position.z();
            for (int sample = 0; sample <= 50; ++sample) {
                moving.pose.position.z() = start - travel.value_or(6) * sample / 50;
                QVERIFY(gapBetween(moving, fixed).distance > -1e-4);
            }
            if (travel) {
                JOSTLE_NEAR(gapBetween(moving, fixed).distance, 0, 1e-4);
                ++touches;
            }
        }
        QVERIFY(touches > 100 && touches < 300);
    }

    void aCubeSlidesDownItsNeighbour() {
        const Solid cube{BoxShape{}, {}};
        QVERIFY(!travelUntilTouch(Solid{BoxShape{}, {{1, 0, 0.5}}}, -Vec3::UnitZ(), cube));
        QVERIFY(!travelUntilTouch(Solid{BoxShape{}, {{1, 0, 3}}}, -Vec3::UnitZ(), cube));
        QCOMPARE(travelUntilTouch(Solid{BoxShape{}, {{0.9, 0, 3}}}, -Vec3::UnitZ(), cube).value_or(-1), 2.0);
    }

    void boundsAreTight() {
        Random random{3};
        for (int trial = 0; trial < 50; ++trial) {
            const Shape shape = randomShape(random, 1);
            const Pose pose = randomPose(random, 3);
            const Solid origin{SphereShape{0}, {}};
            for (int axis = 0; axis < 3; ++axis) {
                JOSTLE_NEAR(boundsOf(shape, pose).min()[axis], gapAlong({shape, pose}, origin, Vec3::Unit(axis)), 1e-4);
            }
        }
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::SolidTest)
#include "solid_test.moc"
