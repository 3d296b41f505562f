#include "widgets/canvas/creatures/creature_tools.hpp"

#include "core/scene/anatomy.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"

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
    static void drawSpine(Desk& desk) {
        desk.trigger("tool_node");
        for (const double x : {2, 1, 0, -1}) {
            desk.mouse.click(desk.at(x, 0));
        }
        desk.key(Qt::Key_Return);
    }

    static Anatomy anatomyIn(const Desk& desk) { return anatomyOf(desk.scene().creatures.at(0)).at(0); }

private slots:
    void clicksDrawACreatureThatWalks() {
        Desk desk;
        drawSpine(desk);
        QCOMPARE(desk.undoSteps(), 4);
        QCOMPARE(anatomyIn(desk).body_size, 4U);
        QVERIFY(problemsOf(desk.scene()).empty());
        QVERIFY(desk.step(100));
        QVERIFY(desk.playback.frame()->nodes[3].position.x() > 0);
    }

    void aDragSetsTheRadiusAndTheNextNodeKeepsIt() {
        Desk desk;
        desk.trigger("tool_node");
        desk.mouse.drag(desk.at(0, 0), desk.at(0.6, 0));
        desk.mouse.click(desk.at(-0.5, 0));
        JOSTLE_NEAR(desk.scene().creatures.at(0).nodes.at(1).radius, 0.6, 0.05);
    }

    void aBranchCanEndInALoop() {
        Desk desk;
        drawSpine(desk);
        for (const QPointF place : {desk.at(1, 0), desk.at(0.5, 1), desk.at(0, 0)}) {
            desk.mouse.click(place);
        }
        QCOMPARE(anatomyIn(desk).body_size, 5U);
        QCOMPARE(anatomyIn(desk).loops.size(), 1U);
    }

    void undoInTheMiddleOfAChainIsSafe() {
        Desk desk;
        desk.trigger("tool_node");
        desk.mouse.click(desk.at(0, 0));
        desk.document.undo();
        desk.mouse.click(desk.at(1, 0));
        QCOMPARE(desk.scene().creatures.size(), 1U);
        QCOMPARE(desk.scene().creatures[0].nodes.size(), 1U);
    }

    void linkingTwoCreaturesMakesThemOneAndLinkingAgainUnlinks() {
        Desk desk{sceneOf(fish("upper", {0, 1}), fish("lower", {0, -1}))};
        desk.trigger("tool_link");
        desk.mouse.drag(desk.at(0, 1), desk.at(0, -1));
        QCOMPARE(desk.scene().creatures.size(), 1U);
        QCOMPARE(anatomyIn(desk).body_size, 20U);
        QVERIFY(problemsOf(desk.scene()).empty());
        desk.mouse.click(desk.at(0, -1));
        desk.mouse.click(desk.at(0, 1));
        QCOMPARE(anatomyIn(desk).body_size, 10U);
        QCOMPARE(desk.undoSteps(), 2);
    }

    void threeClicksMakeAMirroredPairOfLegs() {
        Desk desk;
        drawSpine(desk);
        desk.trigger("tool_limb");
        for (const QPointF place : {desk.at(1, 0), desk.at(1.5, 0.5), desk.at(1, 1)}) {
            desk.mouse.click(place);
        }
        QCOMPARE(anatomyIn(desk).limbs.size(), 2U);
        JOSTLE_NEAR((desk.scene().creatures[0].nodes.back().position - Vec2{1, -1}).norm(), 0, 0.05);

        desk.mouse.click(desk.at(-1, 0));
        desk.key(Qt::Key_M);
        desk.mouse.click(desk.at(-0.5, 0.5));
        desk.mouse.with(Qt::ShiftModifier).click(desk.at(-0.5, 1));
        desk.mouse.click(desk.at(-1, 1.5));
        const Anatomy anatomy = anatomyIn(desk);
        QCOMPARE(anatomy.limbs.size(), 3U);
        QCOMPARE(anatomy.limbs.back().foot - anatomy.limbs.back().first, 2U);
    }

    void escapeDropsHalfALimb() {
        Desk desk{sceneOf(fish("fish", {0, 0}))};
        desk.trigger("tool_limb");
        desk.mouse.click(desk.at(0, 0));
        desk.mouse.click(desk.at(0.5, 1));
        desk.key(Qt::Key_Escape);
        desk.mouse.click(desk.at(0, 2));
        QCOMPARE(desk.undoSteps(), 0);
    }

    void aCreatureThatIsEditedDuringARunStaysWhereItIs() {
        Desk desk{sceneOf(fish("fish", {0, 0}))};
        QVERIFY(desk.step(100));
        const Vec2 head = desk.playback.frame()->nodes[0].position;
        desk.trigger("tool_node");
        desk.mouse.click(desk.at(head.x(), head.y()));
        desk.mouse.click(desk.at(head.x(), head.y() + 1));
        QCOMPARE(anatomyIn(desk).body_size, 11U);
        JOSTLE_NEAR((desk.scene().creatures[0].nodes[0].position - head).norm(), 0, 1e-9);
    }

    void aSelectedPresetTurnsIntoNodes() {
        Desk desk{sceneOf(fish("fish", {0, 0}))};
        QVERIFY(creatureActions(desk.document, &desk.window).isEmpty());
        const Creature preset = desk.scene().creatures[0];
        desk.document.selection().selectItems({preset.id});
        creatureActions(desk.document, &desk.window).at(0)->trigger();
        QVERIFY(desk.scene().creatures[0] == expanded(preset));
        QVERIFY(creatureActions(desk.document, &desk.window).isEmpty());
    }
};

JOSTLE_SUITE(CreatureToolsTest)
#include "creature_tools_test.moc"
