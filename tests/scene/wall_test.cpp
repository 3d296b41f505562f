#include "core/scene/wall.hpp"

#include "tests/support/suite.hpp"

namespace jostle {
namespace {

double distanceTo(const Wall& wall, const Vec2& point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Footprint& slab : slabsOf(wall)) {
        nearest = std::min(nearest, clearance(slab, point).distance);
    }
    return nearest;
}

}  // namespace

class WallTest : public QObject {
    Q_OBJECT

private slots:
    void anOuterCornerIsClosedAndAnOpenEndIsNotLengthened() {
        const Wall wall{.points = {{0, 0}, {4, 0}, {4, 4}}, .thickness = 1};
        JOSTLE_NEAR(distanceTo(wall, {4.5, -0.5}), 0, 1e-15);
        JOSTLE_NEAR(distanceTo(wall, {-1, 0}), 1, 1e-15);
    }

    void aPenIsClosedWhereItStarts() {
        const Wall wall{.points = {{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}}, .thickness = 1};
        JOSTLE_NEAR(distanceTo(wall, {-0.5, -0.5}), 0, 1e-15);
    }

    void repeatedPointsMakeNoSlab() {
        QCOMPARE(slabsOf(Wall{.points = {{0, 0}, {0, 0}, {2, 0}}}).size(), std::size_t{1});
        QVERIFY(slabsOf(Wall{.points = {{1, 1}, {1, 1}}}).empty());
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::WallTest)
#include "wall_test.moc"
