#include "tests/support/roads.hpp"
#include "tests/support/suite.hpp"
#include "tests/traffic/drive.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

/// Of the rows that have changed, the one at the junction with that x.
MovementState movementOf(const Drive& drive, CompassPoint approach, Turn turn, double x = 0) {
    for (const auto& [serial, row] : drive.movements) {
        if (row.approach == approach && row.turn == turn && std::abs(row.position.x() - x) < 5) {
            return row;
        }
    }
    return {};
}

/// The north and south have red for that long, and then green.
Scene redAtFirst(double seconds) {
    Scene scene = crossroads();
    addLight(scene, {0, 0}, LightControl::Fixed).phases = {{seconds, {}, {{"ew"}}}, {3000, {}, {{"ns"}}}};
    return scene;
}

}  // namespace

class MovementsTest : public QObject {
    Q_OBJECT

private slots:
    void eachWayHasARowFromTheStart() {
        const auto rows = [](const Scene& scene) { return TrafficSystem{scene}.changedMovements().size(); };
        QCOMPARE(rows(crossroads(2)), std::size_t{12});
        QCOMPARE(rows(roundabout(18, 4)), std::size_t{16});
        Scene widening = street();
        addRoad(widening, "wide", {{200, 0}, {400, 0}}, 2, 2);
        QCOMPARE(rows(widening), std::size_t{0});
    }

    void aQueueAtRedIsCountedAndMeasured() {
        Scene scene = redAtFirst(100);
        addArrivals(scene, "north", {0, 200}, stream(4, 19));
        Drive drive{scene};
        QVERIFY(drive.runUntil([&] { return drive.time() > 99; }, 100));
        const double back_of_queue = drive.vehicle("north", 5)->centre.y() + scene.world.vehicle.length / 2;
        const double front = drive.vehicle("north")->centre.y() - scene.world.vehicle.length / 2;
        drive.run(100);
        const MovementState row = movementOf(drive, CompassPoint::North, Turn::Straight);
        QCOMPARE(std::pair(row.vehicles, row.stops), std::pair(5UL, 5UL));
        QVERIFY(row.signalled);
        JOSTLE_NEAR(row.delay / 5, drive.meanDelay(), 1);
        JOSTLE_NEAR(row.max_queue, back_of_queue - front, 2);
        JOSTLE_NEAR(row.queue_95, row.max_queue, 1);
        // The queue stood for some 90 s, which is less than a twentieth of 2,000.
        drive.run(1800);
        const MovementState later = movementOf(drive, CompassPoint::North, Turn::Straight);
        QCOMPARE(std::pair(later.max_queue, later.queue_95), std::pair(row.max_queue, 0.0));
    }

    void delayIsChargedToTheJunctionThatCausedIt() {
        Scene scene = street();
        addRoad(scene, "first", {{-80, -50}, {-80, 50}});
        addRoad(scene, "second", {{80, -50}, {80, 50}});
        addLight(scene, {80, 0}, LightControl::Fixed).phases = {{60, {}, {{"second"}}}, {600, {}, {{"street"}}}};
        addArrivals(scene, "west", {-200, 0}, {{0, Turn::Straight}}).turns = {.left = 0, .straight = 1, .right = 0};
        Drive drive{scene};
        drive.run(120);
        const MovementState first = movementOf(drive, CompassPoint::West, Turn::Straight, -80);
        const MovementState second = movementOf(drive, CompassPoint::West, Turn::Straight, 80);
        QCOMPARE(std::tuple(first.vehicles, first.stops, second.vehicles, second.stops),
                 std::tuple(1UL, 0UL, 1UL, 1UL));
        JOSTLE_NEAR(first.delay, 0, 0.1);
        JOSTLE_NEAR(second.delay, drive.trip("west").delay, 0.3);
        QVERIFY(second.delay > 40 && first.max_queue == 0 && second.max_queue > 0);
    }

    void aRoundaboutIsOneJunction() {
        Scene scene = roundabout(18, 4);
        addSources(scene, 0);
        const auto east =
            std::ranges::max_element(scene.sources, {}, [](const Source& each) { return each.position.x(); });
        east->arrivals = {{{0, Turn::Left}, {20, Turn::Left}, {40, Turn::Right}}};
        Drive drive{scene};
        drive.run(120);
        const MovementState left = movementOf(drive, CompassPoint::East, Turn::Left);
        const MovementState right = movementOf(drive, CompassPoint::East, Turn::Right);
        QCOMPARE(std::tuple(left.vehicles, right.vehicles, left.junction), std::tuple(2UL, 1UL, scene.roads.back().id));
        JOSTLE_NEAR((left.delay + right.delay) / 3, drive.meanDelay(), 0.3);
    }

    void aLightIsAllowedMoreDelayAtEachLevelOfService() {
        QVERIFY(levelOfService({}).empty());
        QVERIFY(levelOfService({.vehicles = 2, .delay = 20}) == "A");
        QVERIFY(levelOfService({.vehicles = 2, .delay = 102}) == "F");
        QVERIFY(levelOfService({.signalled = true, .vehicles = 2, .delay = 102}) == "D");
    }

    void countsOutlastAnEditOfTheRoads() {
        Scene scene = crossroads();
        addArrivals(scene, "north", {0, 200}, {{0, Turn::Left}, {60, Turn::Left}});
        Drive drive{scene};
        drive.run(50);
        drive.edit([](Scene& edited) { addRoad(edited, "side", {{100, 0}, {100, 80}}); });
        drive.run(70);
        QCOMPARE(movementOf(drive, CompassPoint::North, Turn::Left).vehicles, 2UL);
        QCOMPARE(drive.movements.size(), std::size_t{12 + 6});
    }
};

JOSTLE_SUITE(MovementsTest)
#include "movements_test.moc"
