#include "core/geometry/footprint.hpp"

#include "core/geometry/random.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

Footprint randomFootprint(Random& random) {
    return {.centre = {random.uniform(-3, 3), random.uniform(-3, 3)},
            .axis = directionOf(random.uniform(-kPi, kPi)),
            .half_size = {random.uniform(0, 1.5), random.uniform(0, 1.5)},
            .rounding = random.uniform(0, 0.3)};
}

/// Between convex shapes, the gap is the widest that any direction shows.
double gapByDirections(const Footprint& a, const Footprint& b, int directions) {
    double widest = -std::numeric_limits<double>::infinity();
    for (int index = 0; index < directions; ++index) {
        const Vec2 direction = directionOf(2 * kPi * index / directions);
        widest =
            std::max(widest, direction.dot(b.centre - a.centre) - a.reachAlong(direction) - b.reachAlong(direction));
    }
    return widest;
}

}  // namespace

class FootprintTest : public QObject {
    Q_OBJECT

private slots:
    void clearanceLeadsOutByTheNearestSide() {
        const Footprint strip = Footprint::strip({0, 0}, {4, 0}, 2);
        JOSTLE_NEAR(clearance(strip, {7, 5}).distance, 5, 1e-15);
        const Clearance inside = clearance(strip, {2, -0.75});
        JOSTLE_NEAR(inside.distance, -0.25, 1e-15);
        QVERIFY(inside.normal.isApprox(Vec2{0, -1}));
    }

    void aTravellingDiscStopsWhereItTouches() {
        Random random{1};
        int hits = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Footprint footprint = randomFootprint(random);
            const Vec2 start = 8 * directionOf(random.uniform(-kPi, kPi));
            const Vec2 direction = -start.normalized();
            const std::optional<double> travel = travelUntilTouch(footprint, start, direction, 0.2);
            for (int sample = 0; sample < 100; ++sample) {
                const Vec2 on_the_way = start + travel.value_or(16) * sample / 100 * direction;
                QVERIFY(clearance(footprint, on_the_way).distance > 0.2);
            }
            if (travel) {
                ++hits;
                JOSTLE_NEAR(clearance(footprint, start + *travel * direction).distance, 0.2, 1e-12);
            }
        }
        QVERIFY(hits > 100);
    }

    void theGapMatchesASearchOverDirections() {
        constexpr int kDirections = 3600;
        // A direction is off by at most half the spacing, over a lever of at most 13 m.
        constexpr double kSearchError = 13 * kPi / kDirections;
        Random random{2};
        for (int trial = 0; trial < 100; ++trial) {
            const Footprint a = randomFootprint(random);
            const Footprint b = randomFootprint(random);
            JOSTLE_NEAR(gapBetween(a, b), gapByDirections(a, b, kDirections), kSearchError);
        }
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::FootprintTest)
#include "footprint_test.moc"
