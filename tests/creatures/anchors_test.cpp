#include "tests/creatures/pen.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class AnchorsTest : public QObject {
    Q_OBJECT

private slots:
    void aStillAnchorIsKnockedAwayAndReturns() {
        Scene scene;
        addCreature(scene, {anchor({0, 0}, {})});
        addCreature(scene, {ball({-1, 0.25}, 0.2, {5, 0})});
        Pen pen{scene};
        double farthest = 0;
        pen.run(5, [&] { farthest = std::max(farthest, pen.node(0).position.norm()); });
        QVERIFY(farthest > 0.2);
        JOSTLE_NEAR(pen.node(0).position.norm(), 0, 1e-6);
    }

    void aFollowerGoesStraightToItsTargetAndStops() {
        Scene scene;
        addCreature(scene, {anchor({0, 0}, {.mode = MotionMode::Follow, .speed = 2, .target = Vec2{6, 8}})});
        Pen pen{scene};
        pen.run(2);
        JOSTLE_NEAR((pen.node(0).velocity - Vec2{1.2, 1.6}).norm(), 0, 1e-12);
        pen.run(5, [&] { QVERIFY(pen.node(0).position.norm() <= 10 + 1e-9); });
        JOSTLE_NEAR((pen.node(0).position - Vec2{6, 8}).norm(), 0, 1e-9);
    }

    void aPresetTurnsRoundToFollowThePointer() {
        for (const Preset preset : {Preset::Lizard, Preset::Snake, Preset::Fish}) {
            Scene scene;
            addPreset(scene, preset).motion.mode = MotionMode::Follow;
            Pen pen{scene};
            pen.run(1);
            JOSTLE_NEAR(pen.node(0).position.norm(), 0, 1e-9);
            pen.system.setPointer({-8, 0});
            pen.run(12);
            JOSTLE_NEAR((pen.node(0).position - Vec2{-8, 0}).norm(), 0, 1e-3);
            QVERIFY(pen.node(9).position.x() > -7.5);
        }
    }

    void theForceIsBoundedAndMovesTheWholeGroup() {
        // The anchor is the root, and then the second anchor at the far end, beside a root that has no strength.
        const Motion pull{.mode = MotionMode::Follow, .speed = 50, .target = Vec2{1000, 0}, .max_force = 12};
        for (const bool at_root : {true, false}) {
            Scene scene;
            Creature& creature = addCreature(
                scene, {anchor({0, 0}, {.max_force = 0}), ball({1, 0}, 0.2, {0, 0}, 4), anchor({2, 0}, pull)},
                {{0, 1}, {1, 2}});
            creature.nodes[0].type = at_root ? NodeType::Normal : NodeType::Anchor;
            creature.nodes[0].drag = creature.nodes[2].drag = 0;
            Pen pen{scene};
            pen.run(1.6);
            JOSTLE_NEAR(pen.node(0).velocity.x(), 3.2, 1e-9);
            JOSTLE_NEAR(pen.ledger.drive, 6 * 3.2 * 3.2 / 2, 1e-9);
            JOSTLE_NEAR(pen.ledger.links, 0, 1e-9);
        }
    }

    void aStrongAnchorGetsItsVelocityInOneStepWhereverItSits() {
        Scene scene;
        const Motion dash{.mode = MotionMode::Follow, .speed = 5, .target = Vec2{302, 401}, .max_force = 1e9};
        addCreature(
            scene,
            {anchor({0, 0}, {.max_force = 0}), ball({1, 0.2}, 0.2, {0, 0}, 4), anchor({2, 1}, dash), ball({3, 0})},
            {{0, 1}, {1, 2}, {2, 3}});
        Pen pen{scene};
        pen.step();
        JOSTLE_NEAR((pen.node(2).velocity - Vec2{3, 4}).norm(), 0, 1e-12);
        JOSTLE_NEAR(pen.ledgerError(), 0, 1e-12);
    }

    void anEllipseIsWalkedAtItsSpeedInEitherSense() {
        for (const bool clockwise : {false, true}) {
            Scene scene;
            addCreature(
                scene,
                {anchor({0, 0},
                        {.mode = MotionMode::Ellipse, .target = Vec2{1, 1}, .path = {{4, 2}, kPi / 2, clockwise}})});
            Pen pen{scene};
            pen.run(6);
            pen.run(15, [&] {
                const Vec2 offset = pen.node(0).position - Vec2{1, 1};
                JOSTLE_NEAR(offset.cwiseQuotient(Vec2{2, 4}).norm(), 1, 1e-4);
                JOSTLE_NEAR(pen.node(0).velocity.norm(), 1.5, 0.02);
                QCOMPARE(cross(offset, pen.node(0).velocity) < 0, clockwise);
            });
        }
    }

    void aFigureEightCrossesItsCentreAndTurnsBothWays() {
        Scene scene;
        addCreature(scene, {anchor({0, 0}, {.mode = MotionMode::FigureEight, .path = {.radii = {4, 2}}})});
        Pen pen{scene};
        pen.run(4);
        Box2 covered;
        pen.run(20, [&] {
            const Vec2 unit = pen.node(0).position.cwiseQuotient(Vec2{4, 2});
            JOSTLE_NEAR(unit.y() * unit.y(), 4 * unit.x() * unit.x() * (1 - unit.x() * unit.x()), 1e-3);
            covered.extend(unit);
        });
        JOSTLE_NEAR((covered.sizes() - Vec2{2, 2}).norm(), 0, 1e-2);
    }

    void swayWeavesAroundTheCourse() {
        Scene scene;
        addCreature(scene, {anchor({0, 0}, {.mode = MotionMode::Follow, .target = Vec2{1e6, 0}})}).nodes[0].sway = {0.5,
                                                                                                                    3};
        Pen pen{scene};
        pen.run(1);
        Box2 headings;
        pen.run(2, [&] { headings.extend(Vec2{headingOf(pen.node(0).velocity), 0}); });
        JOSTLE_NEAR(headings.min().x(), -0.5, 1e-3);
        JOSTLE_NEAR(headings.max().x(), 0.5, 1e-3);
    }
};

JOSTLE_SUITE(AnchorsTest)
#include "anchors_test.moc"
