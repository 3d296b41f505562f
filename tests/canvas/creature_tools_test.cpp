#include "core/scene/anatomy.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/canvas_rig.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/creatures/creature_actions.hpp"

using namespace jostle;
using namespace jostle::test;

class CreatureToolsTest : public QObject {
    Q_OBJECT

    static Creature fish(const std::string& name, const Vec2& position) {
        Creature creature{.preset = Preset::Fish, .position = position};
        creature.name = name;
        return creature;
    }

    /// A head at x = 2, and three nodes behind it a metre apart.
    static void drawSpine(CanvasRig& rig) {
        rig.trigger("tool_node");
        for (const double x : {2, 1, 0, -1}) {
            rig.mouse.click(rig.at(x, 0));
        }
        rig.key(Qt::Key_Return);
    }

    static Anatomy anatomyIn(const CanvasRig& rig) { return anatomyOf(rig.scene().creatures.at(0)).at(0); }

private slots:
    void clicksDrawACreatureThatWalks() {
        CanvasRig rig;
        drawSpine(rig);
        QCOMPARE(rig.undoSteps(), 4);
        QCOMPARE(anatomyIn(rig).body_size, 4U);
        QVERIFY(problemsOf(rig.scene()).empty());
        QVERIFY(rig.step(100));
        QVERIFY(rig.playback.frame()->nodes[3].position.x() > 0);
    }

    void aDragSetsTheRadiusAndTheNextNodeKeepsIt() {
        CanvasRig rig;
        rig.trigger("tool_node");
        rig.mouse.drag(rig.at(0, 0), rig.at(0.6, 0));
        rig.mouse.click(rig.at(-0.5, 0));
        JOSTLE_NEAR(rig.scene().creatures.at(0).nodes.at(1).radius, 0.6, 0.05);
    }

    void aBranchCanEndInALoop() {
        CanvasRig rig;
        drawSpine(rig);
        for (const QPointF place : {rig.at(1, 0), rig.at(0.5, 1), rig.at(0, 0)}) {
            rig.mouse.click(place);
        }
        QCOMPARE(anatomyIn(rig).body_size, 5U);
        QCOMPARE(anatomyIn(rig).loops.size(), 1U);
    }

    void undoInTheMiddleOfAChainIsSafe() {
        CanvasRig rig;
        rig.trigger("tool_node");
        rig.mouse.click(rig.at(0, 0));
        rig.document.undo();
        rig.mouse.click(rig.at(1, 0));
        QCOMPARE(rig.scene().creatures.size(), 1U);
        QCOMPARE(rig.scene().creatures[0].nodes.size(), 1U);
    }

    void linkingTwoCreaturesMakesThemOneAndLinkingAgainUnlinks() {
        CanvasRig rig{sceneOf(fish("upper", {0, 1}), fish("lower", {0, -1}))};
        rig.trigger("tool_link");
        rig.mouse.drag(rig.at(0, 1), rig.at(0, -1));
        QCOMPARE(rig.scene().creatures.size(), 1U);
        QCOMPARE(anatomyIn(rig).body_size, 20U);
        QVERIFY(problemsOf(rig.scene()).empty());
        rig.mouse.click(rig.at(0, -1));
        rig.mouse.click(rig.at(0, 1));
        QCOMPARE(anatomyIn(rig).body_size, 10U);
        QCOMPARE(rig.undoSteps(), 2);
    }

    void threeClicksMakeAMirroredPairOfLegs() {
        CanvasRig rig;
        drawSpine(rig);
        rig.trigger("tool_limb");
        for (const QPointF place : {rig.at(1, 0), rig.at(1.5, 0.5), rig.at(1, 1)}) {
            rig.mouse.click(place);
        }
        QCOMPARE(anatomyIn(rig).limbs.size(), 2U);
        JOSTLE_NEAR((rig.scene().creatures[0].nodes.back().position - Vec2{1, -1}).norm(), 0, 0.05);

        rig.mouse.click(rig.at(-1, 0));
        rig.key(Qt::Key_M);
        rig.mouse.click(rig.at(-0.5, 0.5));
        rig.mouse.with(Qt::ShiftModifier).click(rig.at(-0.5, 1));
        rig.mouse.click(rig.at(-1, 1.5));
        const Anatomy anatomy = anatomyIn(rig);
        QCOMPARE(anatomy.limbs.size(), 3U);
        QCOMPARE(anatomy.limbs.back().foot - anatomy.limbs.back().first, 2U);
    }

    void escapeDropsHalfALimb() {
        CanvasRig rig{sceneOf(fish("fish", {0, 0}))};
        rig.trigger("tool_limb");
        rig.mouse.click(rig.at(0, 0));
        rig.mouse.click(rig.at(0.5, 1));
        rig.key(Qt::Key_Escape);
        rig.mouse.click(rig.at(0, 2));
        QCOMPARE(rig.undoSteps(), 0);
    }

    void aCreatureThatIsEditedDuringARunStaysWhereItIs() {
        CanvasRig rig{sceneOf(fish("fish", {0, 0}))};
        QVERIFY(rig.step(100));
        const Vec2 head = rig.playback.frame()->nodes[0].position;
        rig.trigger("tool_node");
        rig.mouse.click(rig.at(head.x(), head.y()));
        rig.mouse.click(rig.at(head.x(), head.y() + 1));
        QCOMPARE(anatomyIn(rig).body_size, 11U);
        JOSTLE_NEAR((rig.scene().creatures[0].nodes[0].position - head).norm(), 0, 1e-9);
    }

    void aSelectedPresetTurnsIntoNodes() {
        CanvasRig rig{sceneOf(fish("fish", {0, 0}))};
        QVERIFY(creatureActions(rig.document, &rig.window).isEmpty());
        const Creature preset = rig.scene().creatures[0];
        rig.document.selection().selectItems({preset.id});
        creatureActions(rig.document, &rig.window).at(0)->trigger();
        QVERIFY(rig.scene().creatures[0] == expanded(preset));
        QVERIFY(creatureActions(rig.document, &rig.window).isEmpty());
    }
};

JOSTLE_SUITE(CreatureToolsTest)
#include "creature_tools_test.moc"
