#include "core/network/conflicts.hpp"
#include "core/network/phases.hpp"
#include "core/network/router.hpp"
#include "core/scene/road_network.hpp"
#include "core/scene/validation.hpp"
#include "tests/support/roads.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

/// The first connection that the movement matches, or kNoId.
ConnectionId find(const Network& network, const Movement& movement) {
    for (ConnectionId id = 0; id < network.connections.size(); ++id) {
        if (matches(network, movement, id)) {
            return id;
        }
    }
    return kNoId;
}

Junction& addJunction(Scene& scene, const std::string& name) {
    Junction& junction = scene.add(Junction{});
    junction.name = name;
    return junction;
}

std::string roadsOf(const Network& network, const Route& route) {
    std::string names;
    for (const LinkId link : route) {
        names += network.road_names[network.links[link].road] + " ";
    }
    return names;
}

}  // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void crossingRoadsFormAJunction() {
        const Network network = networkOf(crossroads());
        QCOMPARE(network.nodes.size(), 1U);
        QCOMPARE(network.open_ends.size(), 4U);
        for (const Turn turn : {Turn::Left, Turn::Straight, Turn::Right}) {
            QCOMPARE(std::ranges::count(network.connections, turn, &Connection::turn), 4);
        }
        const Lane& from_north = network.lanesOf(entryAt(network, {0, 200})->entry).front();
        JOSTLE_NEAR((from_north.line.points().back() - Vec2{-1.6, 7.2}).norm(), 0, 1e-9);
    }

    void everyArmReachesEveryOtherSmoothly() {
        for (const auto& angles : std::vector<std::vector<double>>{
                 {0, 120, 240}, {0, 30, 180}, {0, 50, 130, 200, 290}, {0, 60, 120, 180, 240, 300}}) {
            const Network network = networkOf(star(angles));
            QCOMPARE(network.connections.size(), angles.size() * (angles.size() - 1));
            for (const Connection& way : network.connections) {
                const Polyline& after = network.lanes[way.to].line;
                JOSTLE_NEAR((way.line.points().back() - after.points().front()).norm(), 0, 1e-6);
                JOSTLE_NEAR(angleBetween(way.line.directionAt(way.line.length()), after.directionAt(0)), 0, 0.15);
            }
        }
    }

    void aRoadDrawnALittleShortOrLongStillMeets() {
        for (const double end : {3.0, 0.0, -2.0}) {
            Scene scene = street();
            addRoad(scene, "side", {{0, 100}, {0, end}});
            const Network network = networkOf(scene);
            QCOMPARE(network.nodes.size(), 1U);
            QCOMPARE(network.nodes.front().arms.size(), 3U);
            QVERIFY(network.connections[find(network, {"side"})].minor);
        }
    }

    void junctionsWithNoRoomBetweenThemFuse() {
        QCOMPARE(networkOf(grid(2, 15)).nodes.size(), 1U);
        QCOMPARE(networkOf(grid(2, 30)).nodes.size(), 4U);
    }

    void aFusedJunctionKeepsToOneWayRoads() {
        Scene scene = street(1, 0);
        addRoad(scene, "first", {{0, 100}, {0, 0}});
        addRoad(scene, "second", {{10, -100}, {10, 0}});
        const Network network = networkOf(scene);
        QCOMPARE(network.nodes.size(), 1U);
        QVERIFY(find(network, {"first", "second"}) != kNoId);
        QCOMPARE(find(network, {"second", "first"}), kNoId);
    }

    void aBridgeMeetsOnlyTheEndsOfItsRamps() {
        Scene scene = street();
        addRoad(scene, "bridge", {{0, -30}, {0, 30}}).level = 1;
        QVERIFY(networkOf(scene).nodes.empty());
        addRoad(scene, "ramp", {{0, 30}, {0, 90}});
        QCOMPARE(networkOf(scene).nodes.size(), 1U);
    }

    void aCurveThroughPointsOfACircleIsThatCircle() {
        const Network network = networkOf(roundabout(20, 4));
        QCOMPARE(network.nodes.size(), 4U);
        for (const Lane& lane : network.lanes) {
            if (network.links[lane.link].roundabout) {
                JOSTLE_NEAR(lane.line.pointAt(lane.line.length() / 2).norm(), 20, 0.05);
            }
        }
    }

    void turnsStartFromTheOuterLanes() {
        const Network network = networkOf(crossroads(3));
        for (const Connection& way : network.connections) {
            const std::uint32_t straight_on = network.lanes[way.to].index;
            QCOMPARE(network.lanes[way.from].index, way.turn == Turn::Straight ? straight_on
                                                    : way.turn == Turn::Left   ? 2
                                                                               : 0);
        }
    }

    void laneDetailsSetWidthSpeedAndUse() {
        Scene scene = street(2, 0);
        scene.roads[0].lane_details = {{Direction::Along, 0, 2, 5, std::vector{VehicleClass::Bus}}};
        const Network network = networkOf(scene);
        JOSTLE_NEAR(network.lanes[0].line.points().front().y(), -1.6, 1e-12);
        JOSTLE_NEAR(network.lanes[1].line.points().front().y(), 1, 1e-12);
        QCOMPARE(network.lanes[0].speed_limit, 5.0);
        QVERIFY(!network.lanes[0].permissions.allows(VehicleClass::Car));
    }

    void statedConnectionsAreAllThereAre() {
        Scene scene;
        addRoad(scene, "in", {{-50, 0}, {-5, 0}}, 2, 0).to = "j";
        addRoad(scene, "side", {{0, -50}, {0, -5}}, 1, 0).to = "j";
        addRoad(scene, "out", {{5, 0}, {5.1, 0}}, 1, 0).from = "j";
        Junction& junction = addJunction(scene, "j");
        junction.cut_back = false;
        junction.connections = {{{{"in", "out", {}, {}, 1, 0}, std::vector{1}}, {{"side", "out"}, std::vector<int>{}}}};
        const Network network = networkOf(scene);
        QVERIFY(network.flaws.empty());
        QCOMPARE(network.connections.size(), 2U);
        JOSTLE_NEAR(network.lanes.back().line.length(), 0.1, 1e-9);
        const ConnectionId main = find(network, {"in"});
        QCOMPARE(network.lanes[network.connections[main].from].index, 1U);
        QVERIFY(findConflicts(network, 4.5, 1.8)[main].front().gives_way);
    }

    void aBannedTurnIsLeftOut() {
        Scene scene = crossroads();
        addJunction(scene, "j").banned = {{"ns", "ew", Direction::Along}};
        QCOMPARE(networkOf(scene).connections.size(), 10U);
    }

    void aCrossroadsHasTheTextbookConflicts() {
        std::map<Conflict::Kind, int> counts;
        for (const std::vector<Conflict>& conflicts : findConflicts(networkOf(crossroads()), 4.5, 1.8)) {
            for (const Conflict& conflict : conflicts) {
                ++counts[conflict.kind];
                QVERIFY(conflict.own.enter < conflict.own.leave);
            }
        }
        // Each pair is seen from both sides. Three ways share each lane, which makes three pairs.
        QCOMPARE(counts[Conflict::Kind::Crossing], 2 * 16);
        QCOMPARE(counts[Conflict::Kind::Merge], 2 * 12);
        QCOMPARE(counts[Conflict::Kind::Fork], 2 * 12);
    }

    void theOutlineCoversTheJunctionAndRoundsItsKerbs() {
        const std::vector<Vec2> outline = outlineOf(networkOf(crossroads()), 0);
        double area = 0;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            area += cross(outline[index], outline[(index + 1) % outline.size()]) / 2;
        }
        JOSTLE_NEAR(area, 14.4 * 14.4 - kPi * 4 * 4, 3);
    }

    void defaultPhasesPairOppositeArms() {
        Scene scene = crossroads();
        addLight(scene, {0, 0}, LightControl::Fixed);
        const Network network = networkOf(scene);
        const Signal& signal = network.signal_plans.front();
        QCOMPARE(signal.heads.size(), 4U);
        QCOMPARE(signal.stages.size(), 2U);
        QCOMPARE(defaultPhases(network, signal.nodes, LightControl::Density).size(), 4U);
        const Phase first = defaultPhases(network, signal.nodes, LightControl::Fixed).front();
        for (const SignalMovement& way : movementsOf(network, signal.nodes)) {
            const Aspect open = way.turn == Turn::Left ? Aspect::GreenYielding : Aspect::Green;
            QCOMPARE(aspectIn(network, first, way.connections.front()), way.movement.from == "ns" ? open : Aspect::Red);
        }
    }

    void routesAreTheFastestAndKeepToPermissions() {
        Scene scene;
        addRoad(scene, "start", {{-100, 0}, {0, 0}});
        addRoad(scene, "direct", {{0, 0}, {200, 0}});
        addRoad(scene, "detour", {{0, 0}, {0, 100}, {200, 100}, {200, 0}});
        addRoad(scene, "end", {{300, 0}, {200, 0}});
        const auto way = [&](VehicleClass kind, const std::vector<std::string>& roads) {
            const Network network = networkOf(scene);
            return roadsOf(network, Router{network, kind}.along(roads));
        };
        QCOMPARE(way(VehicleClass::Car, {"start", "end"}), "start direct end ");
        QCOMPARE(way(VehicleClass::Car, {"start", "detour", "end"}), "start detour end ");
        QCOMPARE(way(VehicleClass::Car, {"direct", "direct"}), "direct ");
        QCOMPARE(way(VehicleClass::Car, {"start", "nowhere"}), "");
        scene.roads[1].lane_details = {{.allow = std::vector{VehicleClass::Bus}}};
        QCOMPARE(way(VehicleClass::Car, {"start", "end"}), "start detour end ");
        QCOMPARE(way(VehicleClass::Bus, {"start", "end"}), "start direct end ");
    }

    void misplacedItemsAreFlaggedWithARemedy() {
        Scene scene = crossroads();
        addLight(scene, {0, 0}, LightControl::Density);
        QVERIFY(problemsOf(scene).empty());
        std::vector<ItemId> misplaced{
            addRoad(scene, "dot", {{50, 50}, {50, 50}}).id, addRoad(scene, "bare", {{50, 60}, {90, 60}}, 0, 0).id,
            addLight(scene, {0, 100}, LightControl::Density).id, addLight(scene, {1, 1}, LightControl::Fixed).id,
            addArrivals(scene, "lost", {70, 70}, {}).id};
        Flow& flow = scene.add(Flow{});
        flow.name = "flow";
        flow.route = {"ns", "nowhere"};
        misplaced.push_back(flow.id);
        std::vector<ItemId> flagged;
        for (const Problem& problem : problemsOf(scene)) {
            QCOMPARE(problem.severity, Severity::Warning);
            QVERIFY(!problem.remedy.english().empty());
            flagged.push_back(problem.items.front());
        }
        QCOMPARE(flagged, misplaced);
    }
};

JOSTLE_SUITE(NetworkTest)
#include "network_test.moc"
