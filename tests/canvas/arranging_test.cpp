#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <random>

#include "core/scene/body_geometry.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class ArrangingTest : public QObject {
    Q_OBJECT

    static Scene box() { return sceneOf(crate("box", {0, 0, 0.5})); }
    static Scene row() { return sceneOf(crate("a", {-3, 0, 0.5}), crate("b", {0, 0, 0.5}), crate("c", {3, 0, 0.5})); }
    static Vec3 sizeOf(const Body& body) { return std::get<BoxShape>(body.shape).size; }

    static std::set<ItemId> ids(std::initializer_list<std::uint32_t> numbers) {
        std::set<ItemId> items;
        std::ranges::transform(numbers, std::inserter(items, items.end()), [](auto number) { return ItemId{number}; });
        return items;
    }

    /// Beside the side of a body at that place, where its handle stands.
    static QPointF beside(QPointF side, double right, double down) { return side + 7 * QPointF{right, down}; }

private slots:
    void clicksAndTheRubberBandSelect() {
        Desk desk{row()};
        desk.mouse.click(desk.at(-3, 0));
        desk.mouse.with(Qt::ShiftModifier).click(desk.at(3, 0));
        QCOMPARE(desk.selected(), ids({1, 3}));
        desk.mouse.with(Qt::ShiftModifier).click(desk.at(-3, 0));
        QCOMPARE(desk.selected(), ids({3}));
        desk.mouse.drag(desk.at(-6, -3), desk.at(-0.3, 0));
        QCOMPARE(desk.selected(), ids({1, 2}));
        desk.mouse.with(Qt::ShiftModifier).drag(desk.at(6, -3), desk.at(3, 0));
        QCOMPARE(desk.selected(), ids({1, 2, 3}));
        desk.mouse.click(desk.at(0, -4));
        QVERIFY(desk.selected().empty());
    }

    void theTopIsPickedFirstAndAltReachesBelow() {
        Desk desk{sceneOf(crate("top", {0, 0, 1.5}), crate("bottom", {0, 0, 0.5}))};
        desk.mouse.click(desk.at(0, 0));
        QCOMPARE(desk.selected(), ids({1}));
        desk.mouse.with(Qt::AltModifier).click(desk.at(0, 0));
        QCOMPARE(desk.selected(), ids({2}));
    }

    void whatIsLockedHiddenOrOnAHiddenLayerIsNotPicked() {
        Scene scene = row();
        scene.bodies[0].locked = true;
        scene.bodies[1].hidden = true;
        Desk desk{scene};
        desk.mouse.drag(desk.at(-6, -3), desk.at(6, 3));
        QCOMPARE(desk.selected(), ids({3}));
        desk.key(Qt::Key_Escape);
        desk.trigger("layer_bodies");
        desk.mouse.click(desk.at(3, 0));
        QVERIFY(desk.selected().empty());
    }

    void aHairlineIsPickedWithinAFewPixelsOnly() {
        Desk desk{sceneOf(Wall{{.name = "wire"}, {{-4, 0}, {4, 0}}, 0.001})};
        desk.mouse.click(desk.at(2, 0) + QPointF{0, 9});
        QVERIFY(desk.selected().empty());
        desk.mouse.click(desk.at(2, 0) + QPointF{0, 3});
        QCOMPARE(desk.selected(), ids({1}));
    }

    void aDragMovesInThePlaneOfEachView() {
        Desk desk{box()};
        desk.mouse.drag(desk.at(0, 0), desk.at(2.1, -0.9));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(2, -1, 0.5));
        desk.key(Qt::Key_2);
        desk.mouse.drag(desk.at(2, -1, 0.5), desk.at(3, -1, 2.5));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(3, -1, 2.5));
        desk.key(Qt::Key_3);
        desk.mouse.drag(desk.at(3, -1, 2.5), desk.at(3, 2, -1));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(3, 2, 0.5));
        QCOMPARE(desk.undoSteps(), 3);
    }

    void aMoveSnapsFlushAndClimbsUnlessCtrlIsHeld() {
        Desk desk{sceneOf(crate("box", {-4, 0, 0.5}), crate("odd", {1.23, 0, 0.35}, {2, 2, 0.7}))};
        desk.mouse.drag(desk.at(-4, 0), desk.at(-0.33, 0));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(-0.27, 0, 0.5));
        desk.mouse.drag(desk.at(-0.27, 0), desk.at(1.2, 0));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(1.23, 0, 1.2));
        desk.mouse.with(Qt::ControlModifier).drag(desk.at(1.23, 0), desk.at(-3.2, 0));
        JOSTLE_NEAR(desk.scene().bodies[0].position.x(), -3.2, 0.04);
        QCOMPARE(desk.scene().bodies[0].position.z(), 1.2);
        desk.key(Qt::Key_G);
        QCOMPARE(desk.scene().bodies[0].position.z(), 0.5);
    }

    void handlesResizeInEachViewAndKeepTheOppositeSide() {
        Desk desk{box()};
        desk.mouse.click(desk.at(0, 0));
        desk.mouse.drag(beside(desk.at(0.5, -0.5), 1, 1), beside(desk.at(1.5, -2.5), 1, 1));
        QCOMPARE(sizeOf(desk.scene().bodies[0]), Vec3(2, 3, 1));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(0.5, -1, 0.5));
        desk.trigger("view_front");
        desk.mouse.drag(beside(desk.at(0.5, 0, 1), 0, -1), beside(desk.at(0.5, 0, 2.5), 0, -1));
        desk.trigger("view_side");
        desk.mouse.drag(beside(desk.at(0, -2.5, 1.25), -1, 0), beside(desk.at(0, -0.5, 1.25), -1, 0));
        QCOMPARE(sizeOf(desk.scene().bodies[0]), Vec3(2, 1, 2.5));
        QCOMPARE(desk.scene().bodies[0].position, Vec3(0.5, 0, 1.25));
    }

    void aBallAndAHullResizeOnTheFloor() {
        Desk desk{sceneOf(ball("ball", {6, 0, 0.5}), ramp())};
        desk.mouse.click(desk.at(6, 0));
        desk.mouse.drag(beside(desk.at(6.5, 0), 1, 0), beside(desk.at(7.5, 0), 1, 0));
        QCOMPARE(std::get<SphereShape>(desk.scene().bodies[0].shape).radius, 1.5);
        QCOMPARE(desk.scene().bodies[0].position.z(), 1.5);
        desk.mouse.click(desk.at(0, 0));
        desk.mouse.drag(beside(desk.at(-2, 0), -1, 0), beside(desk.at(-4, 0), -1, 0));
        QVERIFY(boundsOf(desk.scene().bodies[1]).isApprox(Box3{Vec3{-4, -1, 0}, Vec3{2, 1, 2}}));
    }

    void theTurnHandleSnapsAndKeepsItsSizeOnTheScreen() {
        Desk desk{box()};
        desk.mouse.click(desk.at(0, 0));
        for (const double scale : {40.0, 200.0}) {
            desk.lookAt(Vec3::Zero(), scale);
            const QPointF handle = desk.findHandle("Drag to turn", desk.at(0, 0.5));
            JOSTLE_NEAR(desk.at(0, 0.5).y() - handle.y(), 32, 3);
        }
        desk.mouse.drag(desk.findHandle("Drag to turn", desk.at(0, 0.5)), desk.at(-0.53, 0.866));
        JOSTLE_NEAR(headingOf(inPlan(desk.scene().bodies[0].orientation * Vec3::UnitX())), kPi / 6, 1e-12);

        desk.document.undo();
        desk.trigger("view_front");
        desk.mouse.drag(desk.findHandle("Drag to turn", desk.at(0, 0, 1)), desk.at(0.7, 0, 1.2));
        JOSTLE_NEAR((desk.scene().bodies[0].orientation * Vec3::UnitZ() - Vec3(1, 0, 1).normalized()).norm(), 0, 1e-12);
        JOSTLE_NEAR(boundsOf(desk.scene().bodies[0]).min().z(), 0, 1e-8);
    }

    void handlesMoveRaiseAndSetTheVelocity() {
        Desk desk{box()};
        desk.mouse.click(desk.at(0, 0));
        const QPointF metre{desk.view.camera().scale(), 0};
        const QPointF move = desk.findHandle("Drag to move.", desk.at(0, 0.5));
        desk.mouse.drag(move, move - 2 * metre);
        const QPointF lift = desk.findHandle("raise", desk.at(-2, 0.5));
        desk.mouse.drag(lift, lift - 3 * metre.transposed());
        QCOMPARE(desk.scene().bodies[0].position, Vec3(-2, 0, 3.5));

        desk.mouse.drag(desk.findHandle("velocity", desk.at(-1.5, 0)), desk.at(-2, 0) + QPointF{0, -107});
        JOSTLE_NEAR((desk.scene().bodies[0].velocity - Vec3(0, 4, 0)).norm(), 0, 0.21);
        QCOMPARE(desk.scene().bodies[0].velocity.x(), 0.0);
        desk.mouse.drag(desk.findHandle("velocity", desk.at(-2, 0) + QPointF{0, -107}), desk.at(-2, 0));
        QCOMPARE(desk.scene().bodies[0].velocity, Vec3::Zero().eval());
    }

    void keysNudgeDuplicateAndDelete() {
        Desk desk{box()};
        desk.mouse.click(desk.at(0, 0));
        desk.key(Qt::Key_Left);
        desk.key(Qt::Key_Up, Qt::ShiftModifier);
        desk.key(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(desk.scene().bodies[0].position, Vec3(-0.45, 2.5, 0.5));
        desk.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(desk.scene().bodies.at(1).position, Vec3(1.05, 2.5, 0.5));
        desk.key(Qt::Key_Delete);
        QCOMPARE(desk.scene().bodies.size(), 1U);
        QCOMPARE(desk.document.undoStack().undoText(), "Delete box 2");
    }

    void theArrayToolPreviewsAndBuildsAPyramid() {
        Desk desk{box()};
        desk.mouse.click(desk.at(0, 0));
        for (const bool accepted : {false, true}) {
            desk.trigger("array");
            auto* dialog = desk.view.findChildren<QDialog*>().back();
            dialog->findChild<QSpinBox*>("count_x")->setValue(4);
            dialog->findChild<QSpinBox*>("count_z")->setValue(4);
            auto* gap = dialog->findChild<QDoubleSpinBox*>("gap_x");
            gap->selectAll();
            QTest::keyClicks(gap, "0.004");
            dialog->findChild<QCheckBox*>("pyramid")->click();
            QCOMPARE(desk.scene().bodies.size(), 10U);
            QTest::keyClick(dialog, accepted ? Qt::Key_Return : Qt::Key_Escape);
            QCOMPARE(desk.scene().bodies.size(), accepted ? 10U : 1U);
        }
        QCOMPARE(desk.scene().bodies.back().position, Vec3(1.506, 0, 3.5));
        QCOMPARE(desk.selected().size(), 10U);
        QCOMPARE(desk.undoSteps(), 1);
        QVERIFY(problemsOf(desk.scene()).empty());
    }

    void randomUseOfMouseAndKeysUndoesToTheStart() {
        Creature lizard{{.name = "lizard"}, Preset::Lizard};
        Scene start = sceneOf(crate("box", {3, 2, 0.5}), ball("ball", {-3, 2, 0.5}), ramp(), lizard,
                              Wall{{.name = "wall"}, {{-5, -3}, {5, -3}, {5, 3}}}, road("road", {{-9, 5}, {9, 5}}));
        start.world.playground = Playground{{-7, -5}, {7, 6}};
        Desk desk{start};
        desk.view.setUpdatesEnabled(false);
        constexpr std::array kKeys{Qt::Key_V,    Qt::Key_V,         Qt::Key_V,           Qt::Key_W,      Qt::Key_D,
                                   Qt::Key_H,    Qt::Key_N,         Qt::Key_L,           Qt::Key_K,      Qt::Key_1,
                                   Qt::Key_2,    Qt::Key_4,         Qt::Key_G,           Qt::Key_Escape, Qt::Key_Return,
                                   Qt::Key_Left, Qt::Key_Backspace, Qt::Key_BracketLeft, Qt::Key_Delete};
        std::mt19937 random{6};  // NOLINT(bugprone-random-generator-seed): a failure must be repeatable.
        const auto anywhere = [&] { return QPointF{200.0 + random() % 400, 150.0 + random() % 300}; };
        QPointF place = anywhere();
        bool down = false;
        for (int event = 0; event < 4000; ++event) {
            const auto choice = random() % 20;
            if (choice < 8) {
                (down = !down) ? desk.mouse.press(place) : desk.mouse.release(place);
            } else if (choice < 15) {
                desk.mouse.move(place = anywhere());
            } else if (choice < 19) {
                desk.key(kKeys[random() % kKeys.size()]);
            } else {
                random() % 3 == 0 ? desk.document.undoStack().undo() : desk.trigger("duplicate");
            }
        }
        desk.mouse.release(place);
        desk.document.abortGesture();
        QVERIFY(desk.undoSteps() > 100);
        desk.document.undoStack().setIndex(0);
        start.ids_used = desk.scene().ids_used;
        QVERIFY(desk.scene() == start);
    }
};

JOSTLE_SUITE(ArrangingTest)
#include "arranging_test.moc"
