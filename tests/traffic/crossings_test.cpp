#include "core/scene/road_network.hpp"
#include "tests/support/roads.hpp"
#include "tests/support/suite.hpp"
#include "tests/traffic/drive.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

/// What people went through in a stretch of a run.
struct Footfall {
    std::map<ItemId, int> set_out;
    double longest_wait{0};
    double total_wait{0};
    int came{0};
};

Footfall watchWalkers(Drive& drive, double seconds,
                      const std::function<void(const WalkerState&)>& on_setting_out = {}) {
    Footfall footfall;
    std::map<std::pair<ItemId, std::uint32_t>, std::optional<double>> waits;
    drive.runUntil(
        [&] {
            for (const WalkerState& walker : drive.traffic.walkerStates()) {
                std::optional<double>& wait = waits.try_emplace({walker.crossing, walker.number}, 0).first->second;
                if (wait && walker.mode == WalkerMode::Waiting) {
                    footfall.longest_wait = std::max(footfall.longest_wait, *wait += drive.scene.world.dt);
                    footfall.total_wait += drive.scene.world.dt;
                } else if (std::exchange(wait, std::nullopt)) {
                    ++footfall.set_out[walker.crossing];
                    on_setting_out ? on_setting_out(walker) : void();
                }
            }
            return false;
        },
        seconds);
    footfall.came = static_cast<int>(waits.size());
    return footfall;
}

void crossEveryArm(Scene& scene, double distance, CrossingControl control, double rate) {
    for (const Vec2& side : {Vec2{0, 1}, Vec2{1, 0}, Vec2{0, -1}, Vec2{-1, 0}}) {
        addCrossing(scene, distance * side, control, rate);
    }
}

}  // namespace

class CrossingsTest : public QObject {
    Q_OBJECT

private slots:
    void peopleComeAtTheirRateAndWalkFromKerbToKerb() {
        Scene scene = street();
        addCrossing(scene, {30, 1}, CrossingControl::Zebra, 1200);
        Drive drive{scene};
        int from_north = 0;
        Box2 trodden;
        const Footfall footfall = watchWalkers(drive, 3600, [&](const WalkerState& walker) {
            from_north += walker.position.y() > 0 ? 1 : 0;
            trodden.extend(walker.position);
            QVERIFY(std::abs(walker.position.y()) > 3.2 && walker.position.y() * std::sin(walker.heading) < 0);
        });
        // Four standard deviations.
        QVERIFY(std::abs(footfall.came - 1200) < 140 && std::abs(2 * from_north - footfall.came) < 140);
        QVERIFY(trodden.min().x() > 28.5 && trodden.max().x() < 31.5);
        QVERIFY(footfall.longest_wait < 0.15);
    }

    void nobodyIsHitOrStarved_data() {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<double>("longest_wait");
        const auto add = [](const char* name, Scene scene, double longest_wait) {
            addSources(scene, 250);
            QTest::newRow(name) << scene << longest_wait;
        };
        const auto crossed = [](Scene scene, double distance, CrossingControl control) {
            crossEveryArm(scene, distance, control, 200);
            return scene;
        };
        using enum CrossingControl;
        add("zebras in mid-road", crossed(crossroads(2), 80, Zebra), 15);
        add("signals in mid-road", crossed(crossroads(), 80, Signal), 40);
        add("zebras a car from the junction", crossed(crossroads(), 17, Zebra), 30);
        add("zebras at the junction", crossed(crossroads(), 8, Zebra), 30);
        add("signals at a junction with no light", crossed(crossroads(), 8, Signal), 50);
        add("zebras at a roundabout", crossed(roundabout(18, 4), 27, Zebra), 30);
        for (const auto& [name, control] : {std::pair{"density", LightControl::Density},
                                            {"fixed", LightControl::Fixed},
                                            {"adaptive", LightControl::Adaptive}}) {
            Scene lit = crossroads(2);
            addLight(lit, {0, 0}, control);
            add(name, crossed(lit, 11, Signal), 110);
            lit.world.traffic.side = DrivingSide::Left;
            add(qPrintable(QString{"%1 with zebras, keeping left"}.arg(name)), crossed(lit, 11, Zebra), 60);
            Scene plain = street();
            addLight(plain, {0, 0}, control);
            addCrossing(plain, {0, 0}, Signal, 200);
            add(qPrintable(QString{"%1 in mid-road"}.arg(name)), plain, 60);
        }
    }

    void nobodyIsHitOrStarved() {
        QFETCH(Scene, scene);
        QFETCH(double, longest_wait);
        QVERIFY(networkOf(scene).flaws.empty());
        for (scene.world.seed = 1; scene.world.seed <= 4; ++scene.world.seed) {
            Drive drive{scene};
            Footfall footfall = watchWalkers(drive, 600);
            QVERIFY2(footfall.longest_wait < longest_wait, qPrintable(QString::number(footfall.longest_wait)));
            for (const Crossing& crossing : scene.crossings) {
                QVERIFY(footfall.set_out[crossing.id] > 12);
            }
            QVERIFY(drive.drain(300));
            QCOMPARE(drive.faults(), "");
            QVERIFY(drive.worst.braking < 7);
        }
    }

    void carsGiveWayAtAZebraAndLoseNothingAtAnEmptyOne() {
        const auto delay_and_wait = [](double people) {
            Scene scene = street();
            addSources(scene, 0);
            for (Source& source : scene.sources) {
                source.arrivals = stream(9, 1200, Turn::Straight);
            }
            people >= 0 ? void(addCrossing(scene, {0, 0}, CrossingControl::Zebra, people)) : void();
            Drive drive{scene};
            const Footfall footfall = watchWalkers(drive, 1200);
            return std::pair{drive.meanDelay(), footfall.total_wait / std::max(footfall.came, 1)};
        };
        const double without = delay_and_wait(-1).first;
        QVERIFY(std::abs(delay_and_wait(0).first - without) < 0.05);
        const auto [delay, wait] = delay_and_wait(400);
        QVERIFY(delay > without + 3);
        QVERIFY(wait < 2);
    }

    void aSignalOfItsOwnRestsOnGreenAndLetsPeopleGoOnlyAtRed() {
        Scene scene = street();
        addSources(scene, 600);
        addCrossing(scene, {0, 0}, CrossingControl::Signal, 0);
        Drive drive{scene};
        const auto shows = [&](Aspect aspect) {
            return std::ranges::count(drive.traffic.signalStates(), aspect, &SignalState::aspect) == 2;
        };
        QVERIFY(!drive.runUntil([&] { return !shows(Aspect::Green); }, 200));
        drive.edit([](Scene& edited) { edited.crossings[0].rate = 300; });
        QVERIFY(watchWalkers(drive, 300, [&](const WalkerState&) { QVERIFY(shows(Aspect::Red)); }).came > 10);
        const auto is_on_road = [](const WalkerState& walker) { return std::abs(walker.position.y()) < 3.1; };
        QVERIFY(!drive.runUntil(
            [&] { return shows(Aspect::Green) && std::ranges::any_of(drive.traffic.walkerStates(), is_on_road); },
            300));
    }

    void peopleWalkBesideTheGreenOfAFixedLightWithoutLengtheningItsCycle() {
        Scene scene = crossroads();
        addLight(scene, {0, 0}, LightControl::Fixed);
        Drive plain{scene};
        addCrossing(scene, {0, 8}, CrossingControl::Signal, 1500);
        Drive drive{scene};
        QVERIFY(watchWalkers(drive, 200, [&](const WalkerState&) {
                    QCOMPARE(drive.traffic.signalStates().front().aspect, Aspect::Red);
                }).came > 40);
        plain.run(200);
        for (int step = 0; step < 1200; ++step) {
            QCOMPARE(drive.traffic.signalStates(), plain.traffic.signalStates());
            drive.step();
            plain.step();
        }
    }

    void editsDuringARunAreSafe() {
        Scene scene = crossroads();
        addSources(scene, 350);
        Drive drive{scene};
        const std::vector<std::function<void(Scene&)>> edits{
            [](Scene& edited) { crossEveryArm(edited, 8, CrossingControl::Zebra, 500); },
            [](Scene& edited) { edited.crossings[0].control = CrossingControl::Signal; },
            [](Scene& edited) { addLight(edited, {0, 0}, LightControl::Adaptive); },
            [](Scene& edited) { edited.crossings[1].position = {60, 0}; },
            [](Scene& edited) { edited.roads[0].speed_limit -= 0.5; },
            [](Scene& edited) { edited.lights.clear(); },
            [](Scene& edited) { edited.crossings.clear(); }};
        for (std::size_t edit = 0; edit < 4 * edits.size(); ++edit) {
            drive.run(23);
            drive.edit(edits[edit % edits.size()]);
        }
        QVERIFY(drive.drain(400));
        QCOMPARE(drive.worst.walkers_hit, 0);
        QCOMPARE(drive.worst.overlaps, 0);
    }

    void aMisplacedCrossingIsFlaggedAndLeftOut() {
        Scene scene = street();
        for (const Vec2& place : {Vec2{0, 30}, Vec2{198, 0}, Vec2{50, 0}, Vec2{50, 0}}) {
            addCrossing(scene, place, CrossingControl::Zebra, 100);
        }
        const Network network = networkOf(scene);
        QCOMPARE(network.flaws.size(), 2U);
        QCOMPARE(network.flaws[0].kind, Flaw::Kind::CrossingWithoutRoad);
        QCOMPARE(network.flaws[1].kind, Flaw::Kind::CrossingWithoutRoom);
        QVERIFY(crosswalkOf(network, 1) == nullptr);
        QVERIFY((crosswalkOf(network, 2)->kerbs[0] - crosswalkOf(network, 3)->kerbs[0]).norm() >= kCrosswalkWidth);
    }
};

JOSTLE_SUITE(CrossingsTest)
#include "crossings_test.moc"
