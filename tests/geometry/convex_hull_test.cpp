#include "core/geometry/convex_hull.hpp"

#include <limits>

#include "core/geometry/mass_properties.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {

class ConvexHullTest : public QObject {
    Q_OBJECT

private slots:
    void aCubeKeepsOnlyItsCorners() {
        HullShape cube = cornersOf(BoxShape{});
        cube.points.insert(cube.points.begin(), {{0, 0, 0}, {0.5, 0, 0}, {0.5, 0.5, 0.1}, {0.5, 0.5, 0.5}});
        const ConvexHull hull{cube.points};
        QCOMPARE(hull.vertices().size(), 8U);
        QCOMPARE(hull.edges().size(), 12U);
        QCOMPARE(hull.faces().size(), 6U);
    }

    void aTurnedPrismTypedToSixDigitsHasFlatCaps() {
        Random random{1};
        for (int trial = 0; trial < 20; ++trial) {
            HullShape shape = prism(24, 0.5, 0.3);
            const Pose pose = randomPose(random, 2);
            for (Vec3& point : shape.points) {
                point = (pose.toWorld(point) * 1e6).array().round() / 1e6;
            }
            QCOMPARE(ConvexHull{shape.points}.faces().size(), 26U);
        }
    }

    void holdsItsPointsAndIsClosed() {
        Random random{2};
        for (int trial = 0; trial < 200; ++trial) {
            const double size = std::pow(10, random.uniform(-3, 3));
            const Vec3 stretch{1, std::pow(10, random.uniform(-3, 0)), std::pow(10, random.uniform(-3, 0))};
            std::vector<Vec3> points(8 + random.index(100));
            for (Vec3& point : points) {
                point = randomVector(random, size).cwiseProduct(stretch);
            }
            const ConvexHull hull{points};
            QCOMPARE(hull.vertices().size() + hull.faces().size(), hull.edges().size() + 2);
            for (const ConvexHull::Face& face : hull.faces()) {
                const auto height = [&](const Vec3& point) { return face.heightOf(point); };
                JOSTLE_NEAR(height(std::ranges::max(points, {}, height)), 0, 1e-3 * size);
            }
        }
    }

    void climbsToTheFurthestVertex() {
        Random random{3};
        for (int trial = 0; trial < 200; ++trial) {
            const ConvexHull hull{trial % 2 == 0 ? randomHull(random, 1).points : prism(40, 1, 1).points};
            const Vec3 direction = trial % 4 == 1 ? Vec3::UnitZ() : randomDirection(random);
            const auto reach = [&](const Vec3& vertex) { return direction.dot(vertex); };
            QCOMPARE(reach(hull.vertices()[hull.furthestVertex(direction)]),
                     reach(std::ranges::max(hull.vertices(), {}, reach)));
        }
    }

    void refusesPointsWithoutVolume() {
        using Points = std::vector<Vec3>;
        const double nan = std::numeric_limits<double>::quiet_NaN();
        const std::vector<std::pair<Points, HullFault>> cases{
            {{}, HullFault::TooFewPoints},
            {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, HullFault::TooFewPoints},
            {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, nan}}, HullFault::NotFinite},
            {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1e200}}, HullFault::NotFinite},
            {Points(5, Vec3{1, 2, 3}), HullFault::OnePlace},
            {{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {-3, -3, -3}}, HullFault::OneLine},
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, -1}}, HullFault::OnePlane}};
        for (const auto& [points, fault] : cases) {
            QVERIFY(hullFault(points) == fault);
            const Points& refused = points;
            QVERIFY_THROWS_EXCEPTION(DegenerateHull, ConvexHull{refused});
        }
    }

    void aMovedBoxWeighsLikeTheBox() {
        Random random{4};
        const BoxShape box = randomBox(random, 2);
        const Pose pose = randomPose(random, 5);
        HullShape hull = cornersOf(box);
        for (Vec3& point : hull.points) {
            point = pose.toWorld(point);
        }
        const MassProperties exact = uniformSolid(box, 3);
        const MassProperties summed = uniformSolid(hull, 3);
        JOSTLE_NEAR(summed.volume, exact.volume, 1e-13);
        JOSTLE_NEAR((summed.centre - pose.position).norm(), 0, 1e-13);
        JOSTLE_NEAR((summed.inertia - pose.axes * exact.inertia * pose.axes.transpose()).norm(), 0, 1e-13);
    }

    void aPyramidWeighsAsTheTextbookSays() {
        const double height = 3;
        const MassProperties pyramid =
            uniformSolid(HullShape{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {0, 0, height}}}, 1);
        JOSTLE_NEAR(pyramid.volume, 4 * height / 3, 1e-14);
        JOSTLE_NEAR(pyramid.centre.z(), height / 4, 1e-14);
        JOSTLE_NEAR(pyramid.inertia(2, 2), 4.0 / 10, 1e-14);
        JOSTLE_NEAR(pyramid.inertia(0, 0), 4.0 / 20 + 3 * height * height / 80, 1e-14);
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::ConvexHullTest)
#include "convex_hull_test.moc"
