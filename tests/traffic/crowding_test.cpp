#include <ranges>

#include "tests/support/roads.hpp"
#include "tests/support/suite.hpp"
#include "tests/traffic/drive.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

Flow& addEvenFlow(Scene& scene, const std::string& name, std::vector<std::string> route, double rate) {
    Flow& flow = scene.add(Flow{});
    flow.name = name;
    flow.route = std::move(route);
    flow.rate = rate;
    flow.spacing = Spacing::Even;
    return flow;
}

std::ptrdiff_t arrivalsOf(const Drive& drive, const Flow& flow) {
    return std::ranges::count_if(drive.trips | std::views::values, [&](const Trip& trip) {
        return trip.arrive && trip.vehicle == Participant::vehicle(flow.id, trip.vehicle.part);
    });
}

}  // namespace

class CrowdingTest : public QObject {
    Q_OBJECT

private slots:
    void anApproachGetsRoomThatOnlyComesInAnothersGreen() {
        Scene scene = street(1, 0);
        addRoad(scene, "side", {{0, -200}, {0, 0}}, 1, 0);
        addRoad(scene, "across", {{60, -100}, {60, 100}}, 1, 0);
        addLight(scene, {0, 0}, LightControl::Fixed).phases = {{50, {{"street"}}}, {30, {{"side"}}}};
        addLight(scene, {60, 0}, LightControl::Fixed).phases = {{20, {{"street"}}}, {60, {{"across"}}}};
        addEvenFlow(scene, "main", {"street"}, 1500);
        addEvenFlow(scene, "minor", {"side", "street"}, 300);
        Drive drive{scene};
        // Twenty cycles. The side road is owed two cars in every other one, at the least.
        drive.run(1800);
        QVERIFY2(arrivalsOf(drive, scene.flows[1]) >= 20,
                 qPrintable(QString::number(arrivalsOf(drive, scene.flows[1]))));
        QVERIFY(arrivalsOf(drive, scene.flows[0]) > 120);
        QCOMPARE(drive.faults(), "");
    }

    void aFlowThatAvoidsQueuesGoesRoundAJam() {
        for (const bool avoids : {false, true}) {
            Scene scene = grid(2, 200);
            addRoad(scene, "in", {{-200, 0}, {-100, 0}});
            addRoad(scene, "out", {{300, 0}, {400, 0}});
            addEvenFlow(scene, "commuters", {"in", "out"}, 120).avoids_queues = avoids;
            Drive drive{scene};
            drive.obstacles = {crateAt({180, -1.6})};
            drive.run(600);
            QCOMPARE(arrivalsOf(drive, scene.flows[0]) >= 8, avoids);
        }
    }

    void aCarEntersASmallRingBeforeOneThatIsStillFarOff() {
        // Its lanes are too short to stand in, so each reservation covers the whole way round. If all had to go
        // in the order of their reservations, about 1,150 would pass.
        Scene scene = roundabout(9, 4);
        addSources(scene, 900);
        double mean = 0;  // One seed differs from the next by about 12.
        for (scene.world.seed = 1; scene.world.seed <= 4; ++scene.world.seed) {
            Drive drive{scene};
            drive.run(1800);
            mean += static_cast<double>(drive.traffic.totals().arrived) / 4;
            QCOMPARE(drive.faults(), "");
        }
        QVERIFY2(mean > 1300, qPrintable(QString::number(mean)));
    }

    void takingAGapNeverLocksALane() {
        for (Scene scene : {grid(2, 24), grid(2, 40, 2), roundabout(18, 4, 2), roundabout(25, 5, 2)}) {
            addSources(scene, scene.roads.back().roundabout ? 800 : 400);
            for (scene.world.seed = 1; scene.world.seed <= 6; ++scene.world.seed) {
                Drive drive{scene};
                drive.run(180);
                QVERIFY(drive.drain(600));
                QCOMPARE(drive.faults(), "");
            }
        }
    }
};

JOSTLE_SUITE(CrowdingTest)
#include "crowding_test.moc"
