#include "tests/support/roads.hpp"
#include "tests/support/suite.hpp"
#include "tests/traffic/drive.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

/// Of the head for those who come from the north.
SignalState northHead(const Drive& drive) {
    return drive.traffic.signalStates().front();
}

Scene litCrossroads(LightControl control, int lanes = 1) {
    Scene scene = crossroads(lanes);
    addLight(scene, {0, 0}, control);
    return scene;
}

double delayUnder(LightControl control) {
    Scene scene = litCrossroads(control);
    addSources(scene, 350);
    Drive drive{scene};
    drive.run(600);
    return drive.meanDelay();
}

}  // namespace

class LightsTest : public QObject {
    Q_OBJECT

private slots:
    void aFixedLightFollowsItsTableWithAmberBetween() {
        Scene scene = litCrossroads(LightControl::Fixed);
        scene.lights[0].phases = {{10, {{"ns"}}}, {20, {{"ew"}}}};
        scene.lights[0].all_red = 1;
        Drive drive{scene};
        const auto time_of = [&](Aspect aspect) {
            drive.runUntil([&] { return northHead(drive).aspect == aspect; }, 100);
            return drive.time() - scene.world.dt;
        };
        QCOMPARE(northHead(drive).aspect, Aspect::Green);
        JOSTLE_NEAR(time_of(Aspect::Amber), 10, 1e-6);
        JOSTLE_NEAR(time_of(Aspect::Red), 13, 1e-6);
        JOSTLE_NEAR(time_of(Aspect::Green), 38, 1e-6);
    }

    void statedAmberAndOffsetAreKept() {
        Scene scene = litCrossroads(LightControl::Fixed);
        scene.lights[0].phases = {{10, {{"ns"}}}, {5, {}, {}, {{"ns"}}}, {10, {{"ew"}}}, {5, {}, {}, {{"ew"}}}};
        scene.lights[0].offset = 7;
        Drive drive{scene};
        QCOMPARE(northHead(drive).aspect, Aspect::Red);
        drive.run(21.5);
        QCOMPARE(northHead(drive).aspect, Aspect::Amber);
        drive.run(16);
        QCOMPARE(northHead(drive).aspect, Aspect::Green);
    }

    void carsQueueAtRedAndAreCounted() {
        Scene scene = litCrossroads(LightControl::Fixed);
        scene.lights[0].phases = {{100, {{"ew"}}}, {20, {{"ns"}}}};
        addArrivals(scene, "north", {0, 200}, stream(3, 9));
        Drive drive{scene};
        drive.run(60);
        JOSTLE_NEAR(drive.vehicle("north")->centre.y() - 2.25, 7.7, 0.05);
        QCOMPARE(northHead(drive).queue, 3U);
        QCOMPARE(drive.traffic.totals().standing, 3U);
    }

    void nobodyRunsARed() {
        Scene scene = litCrossroads(LightControl::Fixed);
        scene.lights[0].phases = {{7.3, {{"ns"}}}, {4, {{"ew"}}}};
        addArrivals(scene, "north", {0, 200}, stream(7, 400));
        Drive drive{scene};
        const auto crosses_at_red = [&] {
            return northHead(drive).aspect == Aspect::Red &&
                   std::ranges::any_of(drive.vehicles, [](const VehicleState& car) {
                       const double past = 7.2 - (car.centre.y() - 2.25);
                       return past > 0 && past < car.speed * 0.1;
                   });
        };
        QVERIFY(!drive.runUntil(crosses_at_red, 400));
        QVERIFY(drive.worst.braking < 4.5);
    }

    void aResponsiveLightRestsOnGreen() {
        for (const LightControl control : {LightControl::Density, LightControl::Adaptive}) {
            Scene scene = litCrossroads(control);
            addArrivals(scene, "east", {200, 0}, stream(6, 200));
            Drive drive{scene};
            QVERIFY(drive.drain(260));
            QVERIFY(drive.trip("east", 30).delay < 0.5);
        }
    }

    void densityServesTheLongerQueueFirst() {
        Scene scene = litCrossroads(LightControl::Density);
        scene.lights[0].min_green = 30;
        addArrivals(scene, "east", {200, 0}, stream(2, 2));
        addArrivals(scene, "west", {-200, 0}, stream(2, 6));
        Drive drive{scene};
        QVERIFY(drive.drain(120));
        QVERIFY(*drive.trip("west", 3).arrive < *drive.trip("east").arrive);
    }

    void aQueueWithNoRoomBeyondDoesNotHoldTheGreen() {
        for (const LightControl control : {LightControl::Density, LightControl::Adaptive}) {
            Scene scene = litCrossroads(control);
            addArrivals(scene, "north", {0, 200}, stream(2, 30));
            addArrivals(scene, "east", {200, 0}, {{20, Turn::Straight}});
            Drive drive{scene};
            drive.obstacles = {crateAt({-1.6, -17})};
            drive.run(70);
            QVERIFY(drive.trip("east").arrive && drive.trip("east").waiting < 5);
        }
    }

    void nobodyStarves() {
        for (const LightControl control : {LightControl::Density, LightControl::Adaptive}) {
            Scene scene = litCrossroads(control);
            addArrivals(scene, "north", {0, 200}, stream(2, 300));
            addArrivals(scene, "south", {0, -200}, stream(2, 300));
            addArrivals(scene, "east", {200, 0}, {{60, Turn::Straight}});
            Drive drive{scene};
            drive.run(230);
            QVERIFY(drive.trip("east").arrive.has_value());
        }
    }

    void aQueueLeavesAtAboutTwoSecondsACar() {
        Scene scene = litCrossroads(LightControl::Fixed);
        scene.lights[0].phases = {{60, {{"ew"}}}, {60, {{"ns"}}}};
        addArrivals(scene, "north", {0, 200}, stream(2, 40));
        Drive drive{scene};
        const auto time_through = [&](std::uint32_t number) {
            drive.runUntil(
                [&] { return drive.vehicle("north", number) && drive.vehicle("north", number)->centre.y() < 0; }, 200);
            return drive.time();
        };
        const double fifth = time_through(5);
        JOSTLE_NEAR((time_through(15) - fifth) / 10, 2.075, 0.2);
    }

    void lookingAheadBeatsAFixedTable() {
        const double adaptive = delayUnder(LightControl::Adaptive);
        QVERIFY2(adaptive < 15, qPrintable(QString::number(adaptive)));
        QVERIFY(adaptive < 0.8 * delayUnder(LightControl::Fixed));
    }

    void aTurnOnRedStopsFirst() {
        Scene scene = litCrossroads(LightControl::Fixed);
        scene.lights[0].phases = {{.duration = 100, .yielding = {{"ns"}}, .stop_first = {{"ns", "ew"}}}};
        addArrivals(scene, "north", {0, 200}, {{0, Turn::Straight}, {10, Turn::Right}});
        Drive drive{scene};
        drive.run(60);
        QVERIFY(drive.trip("north").waiting == 0 && drive.trip("north", 2).waiting > 0 &&
                drive.trip("north", 2).arrive);
    }

    void anEditOfThePhasesLeavesTheLampsAsTheyAre() {
        Scene scene = litCrossroads(LightControl::Density);
        scene.lights[0].phases = {{10, {{"ew"}}}, {10, {{"ns", "ns"}}, {{"ns", "ew"}}}};
        addArrivals(scene, "north", {0, 200}, stream(3, 60));
        Drive drive{scene};
        drive.run(30);
        const auto count = [&](Aspect aspect) {
            return std::ranges::count(drive.traffic.signalStates(), aspect, &SignalState::aspect);
        };
        // The turns lose their signal.
        drive.edit([](Scene& edited) { edited.lights[0].phases[1].yielding.clear(); });
        QCOMPARE(std::pair(count(Aspect::Green), count(Aspect::Red)), std::pair(2L, 2L));
        // The green passes to the other road, by way of a whole amber.
        drive.edit([](Scene& edited) { std::swap(edited.lights[0].phases[0], edited.lights[0].phases[1]); });
        drive.run(2.9);
        QCOMPARE(std::pair(count(Aspect::Amber), count(Aspect::Red)), std::pair(2L, 2L));
    }

    void addingEditingAndRemovingALightIsSafe() {
        Scene scene = crossroads(2);
        addSources(scene, 700);
        Drive drive{scene};
        for (int round = 0; round < 9; ++round) {
            drive.run(9.7);
            drive.edit([&](Scene& edited) { addLight(edited, {0, 0}, static_cast<LightControl>(round % 3)); });
            drive.run(6.1);
            drive.edit([](Scene& edited) { edited.lights[0].phases = {{5, {{"ew"}}}, {5, {{"ns"}}}}; });
            drive.run(4.3);
            drive.edit([](Scene& edited) { edited.lights.clear(); });
        }
        QVERIFY(drive.drain(400));
        QCOMPARE(drive.faults(), "");
    }
};

JOSTLE_SUITE(LightsTest)
#include "lights_test.moc"
