#include <set>

#include "core/rigid/collision/narrow_phase.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

Collider cube(double side, bool as_hull) {
    const BoxShape box{Vec3::Constant(side)};
    return as_hull ? Collider{cornersOf(box)} : Collider{box};
}

std::set<FeatureId> featuresOf(const Manifold& manifold) {
    std::set<FeatureId> features;
    for (const ManifoldPoint& point : manifold.points()) {
        features.insert(point.feature);
    }
    return features;
}

Pose trembling(Random& random, const Vec3& position, double size) {
    return {position + randomVector(random, 1e-7 * size), Eigen::AngleAxisd{1e-7, randomDirection(random)}.matrix()};
}

void addKindsAndSizes() {
    QTest::addColumn<bool>("as_hull");
    QTest::addColumn<double>("size");
    for (const double size : {0.02, 1.0, 30.0}) {
        QTest::addRow("box of %g m", size) << false << size;
        QTest::addRow("hull of %g m", size) << true << size;
    }
}

}  // namespace

class FlushFacesTest : public QObject {
    Q_OBJECT

private slots:
    void stackedCubesKeepTheirFourPoints_data() { addKindsAndSizes(); }
    void stackedCubesKeepTheirFourPoints() {
        QFETCH(bool, as_hull);
        QFETCH(double, size);
        const Collider shape = cube(size, as_hull);
        Random random{1};
        for (const Vec3& place : {Vec3{0, 0, 1}, Vec3{0.5, 0, 1}, Vec3{0.1, -0.2, 1}, Vec3{-1, 0, 0}}) {
            AxisCache cache;
            const auto first = featuresOf(collide(shape, {size * place}, shape, {}, {0.02, 0.005}, cache));
            QCOMPARE(first.size(), 4U);
            for (int step = 0; step < 50; ++step) {
                const Pose pose = trembling(random, size * place, size);
                QVERIFY(featuresOf(collide(shape, pose, shape, {}, {0.02, 0.005}, cache)) == first);
            }
        }
    }

    void aCubeSlidesOntoTheNextTile_data() { addKindsAndSizes(); }
    void aCubeSlidesOntoTheNextTile() {
        QFETCH(bool, as_hull);
        QFETCH(double, size);
        const Collider tile = cube(size, as_hull);
        const Collider slider = cube(0.8 * size, as_hull);
        const double deepest = std::min(0.002, 0.01 * size);
        Random random{2};
        for (int trial = 0; trial < 200; ++trial) {
            const double sunk = trial % 2 == 0 ? 0 : random.uniform(0, deepest);
            const double stride = size * std::pow(10, random.uniform(-4, -1));
            const Mat3 heading = Eigen::AngleAxisd{trial % 4 < 2 ? 0 : random.uniform(0, 1), Vec3::UnitZ()}.matrix();
            const double touching = -size / 2 - slider.bounds({Vec3::Zero(), heading}).max().x();
            AxisCache cache;
            for (int step = -3; step <= 3; ++step) {
                const Pose pose{{touching + (step + random.uniform()) * stride, 0, 0.9 * size - sunk}, heading};
                const Lookahead lookahead{0.02 + stride, 0.005, {2 * stride, 0, 0}};
                const Manifold manifold = collide(slider, pose, tile, {}, lookahead, cache);
                for (const ManifoldPoint& point : manifold.points()) {
                    QVERIFY(manifold.normal.z() > 1 - 1e-12 || point.gap > stride);
                }
            }
        }
    }

    void aBallRollsOntoTheNextTile_data() { addKindsAndSizes(); }
    void aBallRollsOntoTheNextTile() {
        QFETCH(bool, as_hull);
        QFETCH(double, size);
        AxisCache cache;
        const Manifold manifold = collide(Collider{SphereShape{size / 2}}, {size * Vec3{-0.53, 0, 1}},
                                          cube(size, as_hull), {}, {0.1 * size, 0.005, {0.1 * size, 0, 0}}, cache);
        QCOMPARE(manifold.count, 1);
        QCOMPARE(manifold.normal.z(), 1.0);
    }

    void aStepHigherThanTheSlopStopsACube_data() { addKindsAndSizes(); }
    void aStepHigherThanTheSlopStopsACube() {
        QFETCH(bool, as_hull);
        QFETCH(double, size);
        const Collider shape = cube(size, as_hull);
        const Pose pose{{-1.01 * size, 0, size - std::min(0.006, 0.06 * size)}};
        AxisCache cache;
        const Manifold manifold = collide(shape, pose, shape, {}, {0.1 * size, 0.005, {0.1 * size, 0, 0}}, cache);
        QCOMPARE(manifold.count, 4);
        QCOMPARE(manifold.normal.x(), -1.0);
    }

    void cubesThatMeetEdgeToEdgeDoNotPassThroughEachOther_data() { addKindsAndSizes(); }
    void cubesThatMeetEdgeToEdgeDoNotPassThroughEachOther() {
        QFETCH(bool, as_hull);
        QFETCH(double, size);
        const Collider shape = cube(size, as_hull);
        AxisCache cache;
        const Lookahead lookahead{0.02, 0.005, size * Vec3{-0.1, 0, -0.1}};
        const Manifold manifold = collide(shape, {size * Vec3{1, 0, 1}}, shape, {}, lookahead, cache);
        QVERIFY(manifold.count > 0);
        QVERIFY(manifold.normal.dot(lookahead.travel) < 0);
    }

    void aManySidedFaceStandsOnAWideSteadySquare() {
        const Collider coin{prism(64, 1, 0.01)};
        Random random{3};
        for (const Collider& support : {Collider::plane(), cube(4, false), coin}) {
            const double top = support.bounds({}).max().z();
            AxisCache cache;
            std::set<FeatureId> seen;
            for (int step = 0; step < 50; ++step) {
                const Pose pose = trembling(random, {0, 0, top + 0.005}, 1);
                const Manifold manifold = collide(coin, pose, support, {}, {0.02, 0.005}, cache);
                QCOMPARE(manifold.count, 4);
                Vec3 sum = Vec3::Zero();
                for (const ManifoldPoint& point : manifold.points()) {
                    JOSTLE_NEAR(point.gap, 0, 1e-6);
                    sum += point.on_a;
                }
                // Within one side of a square.
                JOSTLE_NEAR(inPlan(sum / 4).norm(), 0, 2 * kPi / 64);
                seen.merge(featuresOf(manifold));
            }
            QCOMPARE(seen.size(), 4U);
        }
    }

    void aSharpWedgeLandsOnItsWholeRidge() {
        const Collider wedge{
            HullShape{{{-1, 0, -1}, {1, 0, -1}, {-2, -0.1, 1}, {-2, 0.1, 1}, {2, -0.1, 1}, {2, 0.1, 1}}}};
        const Pose pose{{0, 0, 3}, Eigen::AngleAxisd{1e-3, Vec3::UnitY()}.matrix()};
        AxisCache cache;
        QCOMPARE(collide(wedge, pose, cube(4, false), {}, {0.02, 0.005}, cache).count, 2);
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::FlushFacesTest)
#include "flush_faces_test.moc"
