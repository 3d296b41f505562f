#include "core/rigid/collision/narrow_phase.hpp"

#include <set>

#include "tests/support/brute_force_gap.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

/// A shape both as the narrow phase and as brute force see it.
struct Subject {
    Subject(const Shape& shape, const Pose& pose) : collider{shape}, solid{shape, pose} {}

    Collider collider;
    Solid solid;
};

/// With the origin inside, as a body's centre of mass is.
Shape centredShape(Random& random, double size) {
    Shape shape = randomShape(random, size);
    if (auto* hull = std::get_if<HullShape>(&shape)) {
        const Vec3 mean = (hull->points[0] + hull->points[1] + hull->points[2] + hull->points[3]) / 4;
        for (Vec3& point : hull->points) {
            point -= mean;
        }
    }
    return shape;
}

void moveToGap(Subject& a, const Subject& b, double distance) {
    for (int round = 0; round < 2; ++round) {
        const Gap gap = gapBetween(a.solid, b.solid);
        a.solid.pose.position += (distance - gap.distance) * gap.normal;
    }
}

double distanceOf(const Vec3& point, const Subject& subject) {
    return gapBetween(Solid{SphereShape{0}, {point}}, subject.solid).distance;
}

Manifold contactOf(const Subject& a, const Subject& b, const Lookahead& lookahead, AxisCache& cache) {
    return collide(a.collider, a.solid.pose, b.collider, b.solid.pose, lookahead, cache);
}

/// `tolerance` covers the welding of points and the merging of faces.
void checkAgainstBruteForce(const Manifold& manifold, const Subject& a, const Subject& b, double tolerance) {
    const double exact = bruteForceGap(a.solid, b.solid);
    JOSTLE_NEAR(manifold.normal.norm(), 1, 1e-12);
    QVERIFY(manifold.separation <= exact + tolerance);
    if (exact > 0) {
        QVERIFY(manifold.separation >= -tolerance);
        return;
    }
    JOSTLE_NEAR(manifold.separation, exact, tolerance);
    if (manifold.count == 0) {
        // A corner that only grazes an edge bears nothing.
        JOSTLE_NEAR(exact, 0, tolerance);
        return;
    }
    JOSTLE_NEAR(std::ranges::min(manifold.points(), {}, &ManifoldPoint::gap).gap, exact, tolerance);
    // A ball meets a face until its edge has fallen away by the weld, which is a hundredth of the radius further on.
    const double beyond_edge = 0.01 * std::max(a.solid.radius(), b.solid.radius());
    std::set<FeatureId> features;
    for (const ManifoldPoint& point : manifold.points()) {
        QVERIFY(features.insert(point.feature).second);
        JOSTLE_NEAR(distanceOf(point.on_a, a), 0, tolerance + beyond_edge);
        JOSTLE_NEAR(distanceOf(point.on_a - point.gap * manifold.normal, b), 0, tolerance + beyond_edge);
    }
}

}  // namespace

class NarrowPhaseTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<double>("gap");
        QTest::addColumn<double>("tilt");
        for (const double gap : {0.01, -1e-6, -0.003, -0.03}) {
            QTest::addRow("gap %g, any turn", gap) << gap << 10.0;
            QTest::addRow("gap %g, nearly square", gap) << gap << 0.03;
        }
    }

    void agreesWithBruteForce() {
        QFETCH(double, gap);
        QFETCH(double, tilt);
        Random random{1, QTest::currentDataTag()};
        for (int trial = 0; trial < 600 && !QTest::currentTestFailed(); ++trial) {
            const double size = std::pow(10, random.uniform(-2, 1.5));
            const Subject b{centredShape(random, size), randomPose(random, size)};
            const Eigen::AngleAxisd turn{random.uniform(0, tilt), randomDirection(random)};
            Subject a{centredShape(random, size),
                      {b.solid.pose.position + size * randomDirection(random), turn * b.solid.pose.axes}};
            moveToGap(a, b, gap * size);
            AxisCache cache;
            checkAgainstBruteForce(contactOf(a, b, {0.02 * size}, cache), a, b, 3e-4 * size);
        }
    }

    void followsATumblingPairFromItsCache() {
        Random random{2};
        for (int trial = 0; trial < 60; ++trial) {
            const Subject b{centredShape(random, 1), randomPose(random, 1)};
            Subject a{centredShape(random, 1), randomPose(random, 1)};
            const Eigen::AngleAxisd turn{random.uniform(0, 0.1), randomDirection(random)};
            AxisCache cache;
            for (int step = 0; step < 50 && !QTest::currentTestFailed(); ++step) {
                a.solid.pose.axes = turn * a.solid.pose.axes;
                a.solid.pose.position += randomVector(random, 0.01);
                moveToGap(a, b, random.uniform(-0.002, 0.002));
                // An overlap that is followed may leave by a way that is only locally the shortest.
                checkAgainstBruteForce(contactOf(a, b, {0.02, 0.005}, cache), a, b, 2e-3);
            }
        }
    }

    void aPlaneMeetsTheLowestPointInEitherOrder() {
        Random random{3};
        for (int trial = 0; trial < 300; ++trial) {
            const Shape shape = centredShape(random, 1);
            const Pose plane = randomPose(random, 1);
            const Pose pose = randomPose(random, 1);
            const double lowest = boundsOf(shape, pose.seenFrom(plane)).min().z();
            AxisCache cache;
            const Manifold on = collide(Collider{shape}, pose, Collider::plane(), plane, {0.1}, cache);
            const Manifold under = collide(Collider::plane(), plane, Collider{shape}, pose, {0.1}, cache);
            JOSTLE_NEAR(on.separation, lowest, 1e-4);
            JOSTLE_NEAR((on.normal - plane.axes.col(2)).norm() + (on.normal + under.normal).norm(), 0, 1e-14);
            QCOMPARE(on.count > 0, lowest < 0.1);
            QCOMPARE(under.count, on.count);
            for (std::size_t i = 0; i < on.count; ++i) {
                JOSTLE_NEAR(plane.toLocal(on.points()[i].on_a).z(), on.points()[i].gap, 1e-14);
                JOSTLE_NEAR(plane.toLocal(under.points()[i].on_a).z(), 0, 1e-14);
            }
        }
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::NarrowPhaseTest)
#include "narrow_phase_test.moc"
