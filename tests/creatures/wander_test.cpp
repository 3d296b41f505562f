#include "core/creatures/wander.hpp"

#include <set>

#include "tests/creatures/pen.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class WanderTest : public QObject {
    Q_OBJECT

    /// At the origin, with that heading, and with no whims.
    static Node& addSteadyWalker(Scene& scene, double heading, const Vec2& position = Vec2::Zero()) {
        Node& node = addCreature(scene, {anchor(position, {.mode = MotionMode::Wander})}).nodes[0];
        node.velocity = 1.5 * directionOf(heading);
        node.motion.wander.restlessness = 0;
        node.motion.wander.horizontal_bias = 0;
        return node;
    }

private slots:
    void itWalksAtItsSpeedAtAnyStepSize() {
        for (const double rate : {30.0, 240.0}) {
            Scene scene;
            scene.world.dt = 1 / rate;
            addCreature(scene, {anchor({0, 0}, {.mode = MotionMode::Wander, .speed = 1.2})});
            Pen pen{scene};
            pen.run(1);
            pen.run(5, [&] { JOSTLE_NEAR(pen.node(0).velocity.norm(), 1.2, 1e-3); });
        }
    }

    void aNearerObstacleIsMoreUrgentAndTurnsItHarder() {
        double last_turn = 0;
        for (const double distance : {3.0, 2.0, 1.3}) {
            Scene scene;
            addSteadyWalker(scene, 0).motion.wander.turn_rate = 100;
            addWall(scene, {{distance, -9}, {distance, 9}}, 0.02);
            Pen pen{scene};
            pen.step();
            const SteeringState steering = pen.steering();
            JOSTLE_NEAR(steering.scan.reach, 3.3, 1e-12);
            JOSTLE_NEAR(steering.scan.urgency(Scan::kAhead), 1 - (distance - 0.01 - 0.36) / 3.3, 1e-6);
            QCOMPARE(steering.mood, SteeringMood::Avoiding);
            QVERIFY(std::abs(steering.turn_rate) > 1.5 * last_turn);
            last_turn = std::abs(steering.turn_rate);
        }
    }

    void itWalksAroundBodiesAndVehiclesButUnderWhatIsAboveIt() {
        for (const auto& [kind, bottom] :
             {std::pair{ParticipantKind::Body, 0.0}, {ParticipantKind::Vehicle, 0.0}, {ParticipantKind::Body, 1.0}}) {
            Scene scene;
            addSteadyWalker(scene, 0);
            Pen pen{scene};
            const Footprint block{.centre = {6, 0}, .half_size = {1, 2}};
            pen.show({.who = {kind}, .footprint = block, .bottom = bottom, .top = 2});
            double nearest = 9;
            pen.run(10, [&] { nearest = std::min(nearest, clearance(block, pen.node(0).position).distance); });
            QCOMPARE(nearest > 0.2, bottom == 0);
        }
    }

    void itLeavesRoomForItsClaws() {
        Scene scene;
        addWall(scene, {{3, -9}, {3, 9}}, 0.02);
        addCreature(scene, {anchor({0, 0}, {.mode = MotionMode::Wander}), ball({-1, 0}), ball({0.5, 0.9}, 0.1)},
                    {{0, 1}, {0, 2}});
        Pen pen{scene};
        pen.step();
        JOSTLE_NEAR(pen.steering().scan.free[Scan::kAhead] * 3.3, 2.99 - 1 - 0.16, 1e-6);
    }

    void twoThatMeetHeadOnPassEachOther() {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Scene scene;
            scene.world.seed = seed;
            addPreset(scene, Preset::Lizard, {-4, 0}, 0).motion.wander.restlessness = 0;
            addPreset(scene, Preset::Lizard, {4, 0}, kPi).motion.wander.restlessness = 0;
            Pen pen{scene};
            pen.run(8);
            QCOMPARE(pen.impulse, 0.0);
        }
    }

    void aSideSteersWithTheSquareOfItsNearness() {
        const Playground playground{{-50, -50}, {50, 0}};
        // Only the far scan point is in range, by that share of it.
        const auto turn_at = [&](double nearness) {
            return boundarySteering(playground, {0, -std::sin(1.0) - 0.35 * (1 - nearness)}, 1, 1);
        };
        QCOMPARE(turn_at(-0.1), 0.0);
        QVERIFY(turn_at(0.3) < 0);
        JOSTLE_NEAR(turn_at(0.9) / turn_at(0.3), 9, 1e-9);
    }

    void itDriftsTowardTheHorizontal() {
        for (const double heading : {1.2, 2.0, -1.2, -2.0}) {
            Scene scene;
            addSteadyWalker(scene, heading).motion.wander.horizontal_bias = 0.1;
            Pen pen{scene};
            pen.run(8);
            JOSTLE_NEAR(std::tan(pen.steering().heading) / std::tan(heading), std::exp(-1.6), 1e-3);
        }
    }

    void inACornerItTurnsTowardTheCentre() {
        Scene scene = walledScene(10, 3);
        addSteadyWalker(scene, kPi / 4, {9, 2});
        Pen pen{scene};
        pen.step();
        QCOMPARE(pen.steering().mood, SteeringMood::Cornered);
        QVERIFY(pen.steering().turn_rate > 0);
        pen.run(3);
        QVERIFY(pen.node(0).position.x() < 8);
        QCOMPARE(pen.impulse, 0.0);
    }

    void itNoticesThatItIsStuckAndTurnsAway() {
        Scene scene;
        addSteadyWalker(scene, 0);
        addWall(scene, {{-1, 1}, {1, 0}, {-1, -1}});
        Pen pen{scene};
        pen.others = {};  // It cannot see the trap.
        bool noticed = false;
        pen.run(8, [&] { noticed = noticed || pen.steering().mood == SteeringMood::Stuck; });
        QVERIFY(noticed);
        QVERIFY(pen.node(0).position.x() < -1);
    }

    void theTargetTrailsASuddenTurnSmoothly() {
        Scene scene;
        addSteadyWalker(scene, 0).motion.wander.turn_rate = 100;
        addWall(scene, {{0.6, -9}, {0.6, 9}});
        Pen pen{scene};
        pen.step();
        const double share = headingOf(pen.steering().target) / pen.steering().heading;
        JOSTLE_NEAR(share, -std::expm1(-0.016 / 0.08), 0.01);
    }

    void aLizardExploresItsPenAndHardlyTouchesIt() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Scene scene = walledScene(12, 8, seed);
            addWall(scene, {{4, -8}, {4, 8}});
            addPreset(scene, Preset::Lizard, {-3, 0}, static_cast<double>(seed));
            Pen pen{scene};
            std::set<std::pair<double, double>> visited;
            int bumps = 0;
            pen.run(180, [&] {
                visited.emplace(std::floor(pen.node(0).position.x() / 4), std::floor(pen.node(0).position.y() / 4));
                bumps += pen.contacts.empty() ? 0 : 1;
            });
            QVERIFY2(visited.size() >= 12 && visited.rbegin()->first == 0, qPrintable(QString::number(visited.size())));
            JOSTLE_NEAR(bumps * 0.016 / 180, 0, 0.005);
        }
    }
};

JOSTLE_SUITE(WanderTest)
#include "wander_test.moc"
