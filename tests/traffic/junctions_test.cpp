#include "core/scene/road_network.hpp"
#include "tests/support/roads.hpp"
#include "tests/support/suite.hpp"
#include "tests/traffic/drive.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

void addOneWay(Scene& scene, const std::string& name, std::vector<Vec2> points, const char* from, const char* to) {
    Road& road = addRoad(scene, name, std::move(points), 1, 0);
    road.from = from;
    road.to = to;
}

Junction& addUncutJunction(Scene& scene, const std::string& name) {
    Junction& junction = scene.add(Junction{});
    junction.name = name;
    junction.cut_back = false;
    return junction;
}

void addLights(Scene& scene, LightControl control) {
    for (const RoadNode& node : networkOf(scene).nodes) {
        addLight(scene, node.position, control);
    }
}

/// Empty if two minutes of heavy traffic get through with no fault.
QString faultsUnderLoad(Scene scene, double rate = 500) {
    addSources(scene, rate);
    Drive drive{scene};
    drive.run(120);
    const bool drained = drive.drain(600);
    return drive.faults() + (drained && drive.trips.size() > 20 ? "" : "not drained");
}

bool standsInBox(const VehicleState& vehicle) {
    return vehicle.speed < 0.1 && gapBetween(footprintOf(vehicle), {.half_size = {3.2, 3.2}}) < 0;
}

}  // namespace

class JunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void carsTakeTheTurnThatIsAskedFor() {
        Scene scene = crossroads();
        addArrivals(scene, "north", {0, 200}, {{0, Turn::Left}, {3, Turn::Straight}, {6, Turn::Right}});
        Drive drive{scene};
        QVERIFY(drive.drain(60));
        JOSTLE_NEAR((drive.lastPlace("north", 1) - Vec2{197, -1.6}).norm(), 0, 1);
        JOSTLE_NEAR((drive.lastPlace("north", 2) - Vec2{-1.6, -197}).norm(), 0, 1);
        JOSTLE_NEAR((drive.lastPlace("north", 3) - Vec2{-197, 1.6}).norm(), 0, 1);
        QCOMPARE(drive.faults(), "");
    }

    void aTurnIsIndicatedAndBrakedFor() {
        Scene scene = crossroads();
        addArrivals(scene, "north", {0, 200}, {{0, Turn::Left}});
        Drive drive{scene};
        drive.run(5);
        QVERIFY(!drive.vehicles[0].braking && drive.vehicles[0].indicator == Indicator::Off);
        drive.run(8);
        QVERIFY(drive.vehicles[0].braking && drive.vehicles[0].indicator == Indicator::Left);
    }

    void theMinorRoadGivesWay() {
        Scene scene = crossroads();
        scene.roads[0].priority = 1;
        addArrivals(scene, "north", {0, 200}, stream(2, 20));
        addArrivals(scene, "west", {-200, 0}, {{0, Turn::Straight}});
        Drive drive{scene};
        QVERIFY(drive.drain(90));
        QVERIFY(drive.trip("west").delay > 15);
        QVERIFY(drive.trip("north", 1).delay < 0.1);
    }

    void amongEqualsTheOneFromTheRightGoesFirst() {
        Scene scene = crossroads();
        addArrivals(scene, "south", {0, -200}, {{0, Turn::Straight}});
        addArrivals(scene, "east", {200, 0}, {{0.5, Turn::Straight}});
        Drive drive{scene};
        QVERIFY(drive.drain(60));
        QVERIFY(drive.trip("east").delay < 0.1 && drive.trip("south").delay > 1);
    }

    void fourThatArriveTogetherAllGetThrough() {
        for (const Turn turn : {Turn::Left, Turn::Straight}) {
            Scene scene = crossroads();
            addSources(scene, 0);
            for (Source& source : scene.sources) {
                source.arrivals = {{0, turn}};
            }
            Drive drive{scene};
            QVERIFY(drive.drain(55));
            QCOMPARE(drive.faults(), "");
        }
    }

    void everyoneStopsAtAnAllWayStop() {
        Scene scene = crossroads();
        scene.add(Junction{}).rule = JunctionRule::AllWayStop;
        addArrivals(scene, "north", {0, 200}, {{0, Turn::Straight}});
        Drive drive{scene};
        QVERIFY(drive.drain(60));
        QVERIFY(drive.trip("north").waiting > 0 && drive.trip("north").waiting < 1);
    }

    void aSignOutranksTheRoadsPriority() {
        for (const auto signs : {&Junction::stop_signs, &Junction::give_way_signs}) {
            Scene scene = crossroads();
            scene.roads[0].priority = 1;
            scene.add(Junction{}).*signs = {{"ns"}};
            addArrivals(scene, "north", {0, 200}, {{0, Turn::Straight}, {40, Turn::Straight}});
            addArrivals(scene, "east", {200, 0}, {{0, Turn::Straight}});
            Drive drive{scene};
            drive.run(90);
            QVERIFY(drive.trip("north").delay > 1 && drive.trip("east").delay < 0.1);
            QCOMPARE(drive.trip("north", 2).waiting > 0, signs == &Junction::stop_signs);
        }
    }

    void keepingLeftIsTheMirrorImage() {
        for (Scene right : {crossroads(2), star({0, 70, 180, 250}), roundabout(22, 4, 2)}) {
            if (right.roads.size() == 2) {
                addLight(right, {0, 0}, LightControl::Adaptive);
            }
            addSources(right, 0);
            for (Source& source : right.sources) {
                source.arrivals.emplace();
                for (int car = 0; car < 6; ++car) {
                    source.arrivals->push_back({car * 5 + source.position.x() / 70 + 3, static_cast<Turn>(car % 3)});
                }
            }
            Scene left = right;
            left.world.traffic.side = DrivingSide::Left;
            for (Road& road : left.roads) {
                std::ranges::for_each(road.points, [](Vec2& point) { point.x() *= -1; });
            }
            for (Source& source : left.sources) {
                source.position.x() *= -1;
                for (Arrival& car : *source.arrivals) {
                    car.turn = static_cast<Turn>(2 - static_cast<int>(*car.turn));
                }
            }
            Drive one{right};
            Drive other{left};
            one.run(16);
            other.run(16);
            QVERIFY(one.vehicles.size() > 8 && one.vehicles.size() == other.vehicles.size());
            for (std::size_t index = 0; index < one.vehicles.size(); ++index) {
                const VehicleState& car = one.vehicles[index];
                JOSTLE_NEAR((other.vehicles[index].centre - Vec2{-car.centre.x(), car.centre.y()}).norm(), 0, 0.01);
                QCOMPARE(other.vehicles[index].indicator == Indicator::Left, car.indicator == Indicator::Right);
            }
            QVERIFY(one.drain(200) && other.drain(200));
            JOSTLE_NEAR(other.meanDelay() / one.meanDelay(), 1, 0.02);
            QCOMPARE(other.faults(), "");
        }
    }

    void aRoundaboutCarriesItsLoadAndStarvesNoLane() {
        for (const int lanes : {1, 2}) {
            Scene scene = roundabout(14 + 4 * lanes, 4, lanes);
            addSources(scene, 700);
            Drive drive{scene};
            drive.run(900);
            // SUMO 1.15 passes 2,580 an hour on one lane.
            QVERIFY2(4 * drive.traffic.totals().arrived > 0.85 * 2580,
                     qPrintable(QString::number(drive.traffic.totals().arrived)));
            QVERIFY(drive.drain(300));
            QVERIFY(std::ranges::all_of(drive.trips, [](const auto& entry) { return entry.second.waiting < 120; }));
            QCOMPARE(drive.faults(), "");
        }
    }

    void aLeftTurnYieldsToOncomingTrafficAtGreen() {
        Scene scene = crossroads();
        addLight(scene, {0, 0}, LightControl::Fixed).phases = {{100, {{"ns"}}}, {10, {{"ew"}}}};
        addArrivals(scene, "north", {0, 200}, {{0, Turn::Left}});
        addArrivals(scene, "south", {0, -200}, stream(3, 15));
        Drive drive{scene};
        QVERIFY(drive.drain(90));
        QVERIFY(drive.trip("north").waiting > 5);
        QVERIFY(drive.trip("south", 1).delay < 0.1);
    }

    void anEndlessMainRoadDoesNotStarveASideRoad() {
        Scene scene = crossroads();
        scene.roads[0].priority = 1;
        addArrivals(scene, "north", {0, 200}, stream(2.5, 200));
        addArrivals(scene, "west", {-200, 0}, {{5, Turn::Left}});
        Drive drive{scene};
        drive.run(100);
        QVERIFY(drive.trip("west").arrive.has_value());
        QCOMPARE(drive.faults(), "");
    }

    void nobodyEntersABoxThatCannotBeLeft() {
        Scene scene = crossroads();
        addArrivals(scene, "north", {0, 200}, stream(2, 30));
        addArrivals(scene, "east", {200, 0}, {{50, Turn::Straight}});
        Drive drive{scene};
        drive.obstacles = {crateAt({-1.6, -30})};
        QVERIFY(!drive.runUntil([&] { return std::ranges::any_of(drive.vehicles, standsInBox); }, 85));
        QVERIFY(drive.trip("east").arrive && drive.trip("east").delay < 0.1);
    }

    void anyShapeOfJunctionIsSafeUnderAnyControl() {
        int lanes = 1;
        for (const auto& angles : std::vector<std::vector<double>>{
                 {0, 35, 180}, {0, 70, 180, 250}, {0, 50, 130, 200, 290}, {0, 60, 120, 180, 240, 300}}) {
            QCOMPARE(faultsUnderLoad(star(angles, lanes)), "");
            for (const LightControl control : {LightControl::Density, LightControl::Fixed, LightControl::Adaptive}) {
                Scene scene = star(angles, lanes = 3 - lanes);
                addLights(scene, control);
                QCOMPARE(faultsUnderLoad(scene), "");
            }
        }
    }

    void junctionsCloseTogetherDoNotLock() {
        for (const double spacing : {14, 24, 40}) {
            Scene scene = grid(2, spacing);
            QCOMPARE(faultsUnderLoad(scene, 300), "");
            addLights(scene, LightControl::Fixed);
            QCOMPARE(faultsUnderLoad(scene, 300), "");
        }
    }

    void roundaboutsDoNotLock() {
        QCOMPARE(faultsUnderLoad(roundabout(9, 4), 800), "");
        QCOMPARE(faultsUnderLoad(roundabout(16, 4), 800), "");
        QCOMPARE(faultsUnderLoad(roundabout(25, 5, 2), 800), "");
    }

    void roadsShorterThanACarAreDrivenThrough() {
        Scene scene = street();
        scene.roads.clear();
        addOneWay(scene, "main", {{-100, 0}, {-6, 0}}, "", "a");
        addOneWay(scene, "side", {{0, -100}, {0, -6}}, "", "a");
        addOneWay(scene, "across", {{0, 6}, {0, 100}}, "a", "");
        addOneWay(scene, "sliver", {{6, 0}, {6.1, 0}}, "a", "b");
        addOneWay(scene, "out", {{9, 0}, {100, 0}}, "b", "");
        addUncutJunction(scene, "a");
        addUncutJunction(scene, "b");
        Light& light = addLight(scene, {7, 0}, LightControl::Fixed);
        light.junctions = {"b"};
        light.phases = {{20, {{"sliver"}}}, {15}};
        Flow& flow = scene.add(Flow{});
        flow.route = {"sliver", "out"};
        flow.end = 100;
        QCOMPARE(faultsUnderLoad(scene, 400), "");
    }

    void aCarThatTurnsTwiceDoesNotWaitForItself() {
        Scene scene = street();
        scene.roads.clear();
        addOneWay(scene, "in", {{-100, -2}, {-6, -2}}, "", "a");
        addOneWay(scene, "there", {{0, -2}, {6, -2}}, "a", "b");
        addOneWay(scene, "back", {{4, 2}, {0, 2}}, "b", "a");
        addOneWay(scene, "out", {{10, -2}, {100, -2}}, "b", "");
        addOneWay(scene, "oncoming", {{100, 2}, {10, 2}}, "", "b");
        addUncutJunction(scene, "a").connections = {{{{"in", "there"}}, {{"back", "there"}}}};
        addUncutJunction(scene, "b").connections = {{{{"there", "back"}}, {{"there", "out"}}, {{"oncoming", "back"}}}};
        Flow& flow = scene.add(Flow{});
        flow.name = "lost";
        flow.route = {"in", "there", "back", "there"};
        flow.departures = {Departure{}};
        Drive drive{scene};
        // Well within its patience, after which it would go another way.
        QVERIFY(drive.drain(30));
        QVERIFY(drive.trip("lost").distance > 110);
    }

    void aRoundaboutIsOneJunctionToTurnAt() {
        Scene scene = roundabout(16, 4);
        addArrivals(scene, "east", {150, 0}, {{0, Turn::Left}});
        Drive drive{scene};
        QVERIFY(drive.drain(60));
        QVERIFY(drive.lastPlace("east").y() < -140);
    }
};

JOSTLE_SUITE(JunctionsTest)
#include "junctions_test.moc"
