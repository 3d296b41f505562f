#include "tests/creatures/pen.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class CollisionsTest : public QObject {
    Q_OBJECT

private slots:
    void aSideReturnsItsShareOfTheIncomingSpeed() {
        for (const double start : {3.0, 3.03, 3.07}) {
            Scene scene = walledScene(5, 50);
            scene.world.playground->impact_damping = 0.3;
            addCreature(scene, {ball({start, 0}, 0.5, {6, 1}, 2)});
            Pen pen{scene};
            pen.run(1, [&] { QVERIFY(pen.node(0).position.x() <= 4.5); });
            JOSTLE_NEAR((pen.node(0).velocity - Vec2{-1.8, 1}).norm(), 0, 1e-12);
            JOSTLE_NEAR(pen.impulse, 2 * 1.3 * 6, 1e-12);
            JOSTLE_NEAR(pen.ledger.impact, -(1 - 0.09) * 36, 1e-12);
        }
    }

    void aWallReturnsItsRestitution() {
        Scene scene;
        addWall(scene, {{2, -5}, {2, 5}});
        scene.walls[0].material.restitution = 0.8;
        addCreature(scene, {ball({0, 0}, 0.5, {5, 1})});
        Pen pen{scene};
        pen.run(1);
        JOSTLE_NEAR((pen.node(0).velocity - Vec2{-4, 1}).norm(), 0, 1e-12);
    }

    void anOverlapGoesInOneStepByInverseMassWithNoSpeedGained() {
        Scene scene;
        addCreature(scene, {ball({0, 0}, 0.5, {0, 0}, 3)});
        addCreature(scene, {ball({0.6, 0})});
        Pen pen{scene};
        pen.step();
        JOSTLE_NEAR(pen.node(0).position.x(), -0.1, 1e-12);
        JOSTLE_NEAR(pen.node(1).position.x(), 0.9, 1e-12);
        QCOMPARE(pen.system.energy().total(), 0.0);
    }

    void coincidentNodesPart() {
        Scene scene;
        addCreature(scene, {ball({0, 0}), ball({0, 0})});
        Pen pen{scene};
        pen.step();
        JOSTLE_NEAR(pen.distance(0, 1), 1, 1e-12);
    }

    void linkedNodesAndLimbsDoNotCollide() {
        Scene scene;
        addCreature(scene, {ball({0, 0}), ball({0.4, 0}), ball({0, 0.3})}, {{0, 1}, {1, 2}});
        addCreature(scene, {Node{.type = NodeType::Limb, .position = {0.1, 0}}});
        Pen pen{scene};
        pen.step();
        QVERIFY(pen.contacts.empty());
        JOSTLE_NEAR(pen.node(0).position.norm(), 0, 1e-12);
    }

    void nodesPartAtTheMeanDampingAlongTheNormalOfFirstTouch() {
        for (const double speed : {2.0, 300.0}) {
            Scene scene;
            addCreature(scene, {ball({-2, 0.6}, 0.5, {speed, 0}, 3)}).nodes[0].collision_damping = 0.2;
            addCreature(scene, {ball({0, 0})}).nodes[0].collision_damping = 0.6;
            Pen pen{scene};
            pen.run(1);
            const Vec2 normal{0.8, -0.6};
            JOSTLE_NEAR(normal.dot(pen.node(1).velocity - pen.node(0).velocity), 0.4 * 0.8 * speed, 1e-9);
            JOSTLE_NEAR((pen.node(1).velocity - pen.impulse * normal).norm(), 0, 1e-9);
            JOSTLE_NEAR((pen.momentum() - Vec2{3 * speed, 0}).norm(), 0, 1e-9);
            JOSTLE_NEAR(pen.ledgerError(), 0, 1e-12);
        }
    }

    void aThinWallAndASharpCornerHoldAFastNode() {
        Scene scene;
        addWall(scene, {{0, 1}, {6, 0}, {0, -1}}, 0.01);
        addCreature(scene, {ball({0, 0.2}, 0.05, {200, 0})});
        Pen pen{scene};
        pen.run(0.2, [&] {
            const Vec2 position = pen.node(0).position;
            QVERIFY(position.x() < 0 || std::abs(position.y()) + 0.05 < 1 - position.x() / 6);
        });
        QVERIFY(pen.impulse > 0);
    }

    void wallsHaveTheLastWordOverAPush() {
        Scene scene = walledScene(1.6, 0.5);
        addCreature(scene, {ball({1.1, 0}), ball({0.6, 0})});
        Pen pen{scene};
        pen.step();
        JOSTLE_NEAR(pen.node(0).position.x(), 1.1, 1e-12);
        // Each of the four passes halves what is left.
        JOSTLE_NEAR(1 - pen.distance(0, 1), 0.5 / 16, 1e-12);
    }

    void aLastingContactKeepsItsId() {
        Scene scene;
        addWall(scene, {{1, -9}, {1, 9}});
        addCreature(scene, {anchor({0, 0}, {.mode = MotionMode::Follow, .target = Vec2{9, 3}})});
        Pen pen{scene};
        while (pen.contacts.empty()) {
            pen.step();
        }
        const ContactRecord first = pen.contacts.front();
        QCOMPARE(first.state, ContactState::Impact);
        QCOMPARE(first.b, Participant::wall(scene.walls[0].id));
        pen.run(0.5, [&] {
            QCOMPARE(pen.contacts.size(), 1U);
            QCOMPARE(pen.contacts.front().id, first.id);
            QCOMPARE(pen.contacts.front().state, ContactState::Slip);
            JOSTLE_NEAR(pen.contacts.front().depth, 0, 1e-9);
        });
    }

    void aTailThatIsCaughtBehindAWallComesFree() {
        Scene scene;
        addWall(scene, {{-2.75, -20}, {-2.75, 20}}, 0.02);
        addPreset(scene, Preset::Lizard).motion = {.mode = MotionMode::Follow, .target = Vec2{5, 0}};
        Pen pen{scene};
        pen.run(3);
        JOSTLE_NEAR(pen.distance(12, 13), 0.22, 1e-9);
    }
};

JOSTLE_SUITE(CollisionsTest)
#include "collisions_test.moc"
