#include "core/geometry/spatial_hash.hpp"

#include "core/geometry/random.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

/// Mostly small, with a few that cover many cells.
std::vector<Box2> randomBoxes(Random& random, std::size_t count) {
    std::vector<Box2> boxes;
    while (boxes.size() < count) {
        const Vec2 corner{random.uniform(-30, 30), random.uniform(-30, 30)};
        const double most = boxes.size() % 50 == 49 ? 60 : 2;
        boxes.emplace_back(corner, corner + Vec2{random.uniform(0, most), random.uniform(0, most)});
    }
    return boxes;
}

}  // namespace

class SpatialHashTest : public QObject {
    Q_OBJECT

private slots:
    void pairsAreThoseOfAFullSearchInOrder() {
        Random random{1};
        SpatialHash hash;
        for (const std::size_t count : {0, 1, 2, 600}) {
            const std::vector<Box2> boxes = randomBoxes(random, count);
            std::vector<IndexPair> expected;
            for (std::uint32_t low = 0; low < count; ++low) {
                for (std::uint32_t high = low + 1; high < count; ++high) {
                    if (boxes[low].intersects(boxes[high])) {
                        expected.push_back({low, high});
                    }
                }
            }
            hash.assign(boxes);
            QVERIFY(hash.overlappingPairs() == expected);
        }
    }

    void aRegionFindsEachBoxOnce() {
        Random random{2};
        const std::vector<Box2> boxes = randomBoxes(random, 600);
        SpatialHash hash;
        hash.assign(boxes);
        for (const Box2& region : randomBoxes(random, 100)) {
            std::vector<int> visits(boxes.size());
            hash.forEachOverlapping(region, [&](std::uint32_t box) { ++visits[box]; });
            for (std::size_t box = 0; box < boxes.size(); ++box) {
                QCOMPARE(visits[box], region.intersects(boxes[box]) ? 1 : 0);
            }
        }
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::SpatialHashTest)
#include "spatial_hash_test.moc"
