#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <random>

#include "core/scene/body_geometry.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/canvas_rig.hpp"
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
        CanvasRig rig{row()};
        rig.mouse.click(rig.at(-3, 0));
        rig.mouse.with(Qt::ShiftModifier).click(rig.at(3, 0));
        QCOMPARE(rig.selected(), ids({1, 3}));
        rig.mouse.with(Qt::ShiftModifier).click(rig.at(-3, 0));
        QCOMPARE(rig.selected(), ids({3}));
        rig.mouse.drag(rig.at(-6, -3), rig.at(-0.3, 0));
        QCOMPARE(rig.selected(), ids({1, 2}));
        rig.mouse.with(Qt::ShiftModifier).drag(rig.at(6, -3), rig.at(3, 0));
        QCOMPARE(rig.selected(), ids({1, 2, 3}));
        rig.mouse.click(rig.at(0, -4));
        QVERIFY(rig.selected().empty());
    }

    void theTopIsPickedFirstAndAltReachesBelow() {
        CanvasRig rig{sceneOf(crate("top", {0, 0, 1.5}), crate("bottom", {0, 0, 0.5}))};
        rig.mouse.click(rig.at(0, 0));
        QCOMPARE(rig.selected(), ids({1}));
        rig.mouse.with(Qt::AltModifier).click(rig.at(0, 0));
        QCOMPARE(rig.selected(), ids({2}));
    }

    void whatIsLockedHiddenOrOnAHiddenLayerIsNotPicked() {
        Scene scene = row();
        scene.bodies[0].locked = true;
        scene.bodies[1].hidden = true;
        CanvasRig rig{scene};
        rig.mouse.drag(rig.at(-6, -3), rig.at(6, 3));
        QCOMPARE(rig.selected(), ids({3}));
        rig.key(Qt::Key_Escape);
        rig.trigger("layer_bodies");
        rig.mouse.click(rig.at(3, 0));
        QVERIFY(rig.selected().empty());
    }

    void aHairlineIsPickedWithinAFewPixelsOnly() {
        CanvasRig rig{sceneOf(Wall{{.name = "wire"}, {{-4, 0}, {4, 0}}, 0.001})};
        rig.mouse.click(rig.at(2, 0) + QPointF{0, 9});
        QVERIFY(rig.selected().empty());
        rig.mouse.click(rig.at(2, 0) + QPointF{0, 3});
        QCOMPARE(rig.selected(), ids({1}));
    }

    void aDragMovesInThePlaneOfEachView() {
        CanvasRig rig{box()};
        rig.mouse.drag(rig.at(0, 0), rig.at(2.1, -0.9));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(2, -1, 0.5));
        rig.key(Qt::Key_2);
        rig.mouse.drag(rig.at(2, -1, 0.5), rig.at(3, -1, 2.5));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(3, -1, 2.5));
        rig.key(Qt::Key_3);
        rig.mouse.drag(rig.at(3, -1, 2.5), rig.at(3, 2, -1));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(3, 2, 0.5));
        QCOMPARE(rig.undoSteps(), 3);
    }

    void aMoveSnapsFlushAndClimbsUnlessCtrlIsHeld() {
        CanvasRig rig{sceneOf(crate("box", {-4, 0, 0.5}), crate("odd", {1.23, 0, 0.35}, {2, 2, 0.7}))};
        rig.mouse.drag(rig.at(-4, 0), rig.at(-0.33, 0));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(-0.27, 0, 0.5));
        rig.mouse.drag(rig.at(-0.27, 0), rig.at(1.2, 0));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(1.23, 0, 1.2));
        rig.mouse.with(Qt::ControlModifier).drag(rig.at(1.23, 0), rig.at(-3.2, 0));
        JOSTLE_NEAR(rig.scene().bodies[0].position.x(), -3.2, 0.04);
        QCOMPARE(rig.scene().bodies[0].position.z(), 1.2);
        rig.key(Qt::Key_G);
        QCOMPARE(rig.scene().bodies[0].position.z(), 0.5);
    }

    void handlesResizeInEachViewAndKeepTheOppositeSide() {
        CanvasRig rig{box()};
        rig.mouse.click(rig.at(0, 0));
        rig.mouse.drag(beside(rig.at(0.5, -0.5), 1, 1), beside(rig.at(1.5, -2.5), 1, 1));
        QCOMPARE(sizeOf(rig.scene().bodies[0]), Vec3(2, 3, 1));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(0.5, -1, 0.5));
        rig.trigger("view_front");
        rig.mouse.drag(beside(rig.at(0.5, 0, 1), 0, -1), beside(rig.at(0.5, 0, 2.5), 0, -1));
        rig.trigger("view_side");
        rig.mouse.drag(beside(rig.at(0, -2.5, 1.25), -1, 0), beside(rig.at(0, -0.5, 1.25), -1, 0));
        QCOMPARE(sizeOf(rig.scene().bodies[0]), Vec3(2, 1, 2.5));
        QCOMPARE(rig.scene().bodies[0].position, Vec3(0.5, 0, 1.25));
    }

    void aBallAndAHullResizeOnTheFloor() {
        CanvasRig rig{sceneOf(ball("ball", {6, 0, 0.5}), ramp())};
        rig.mouse.click(rig.at(6, 0));
        rig.mouse.drag(beside(rig.at(6.5, 0), 1, 0), beside(rig.at(7.5, 0), 1, 0));
        QCOMPARE(std::get<SphereShape>(rig.scene().bodies[0].shape).radius, 1.5);
        QCOMPARE(rig.scene().bodies[0].position.z(), 1.5);
        rig.mouse.click(rig.at(0, 0));
        rig.mouse.drag(beside(rig.at(-2, 0), -1, 0), beside(rig.at(-4, 0), -1, 0));
        QVERIFY(boundsOf(rig.scene().bodies[1]).isApprox(Box3{Vec3{-4, -1, 0}, Vec3{2, 1, 2}}));
    }

    void theTurnHandleSnapsAndKeepsItsSizeOnTheScreen() {
        CanvasRig rig{box()};
        rig.mouse.click(rig.at(0, 0));
        for (const double scale : {40.0, 200.0}) {
            rig.lookAt(Vec3::Zero(), scale);
            const QPointF handle = rig.findHandle("Drag to turn", rig.at(0, 0.5));
            JOSTLE_NEAR(rig.at(0, 0.5).y() - handle.y(), 32, 3);
        }
        rig.mouse.drag(rig.findHandle("Drag to turn", rig.at(0, 0.5)), rig.at(-0.53, 0.866));
        JOSTLE_NEAR(headingOf(inPlan(rig.scene().bodies[0].orientation * Vec3::UnitX())), kPi / 6, 1e-12);

        rig.document.undo();
        rig.trigger("view_front");
        rig.mouse.drag(rig.findHandle("Drag to turn", rig.at(0, 0, 1)), rig.at(0.7, 0, 1.2));
        JOSTLE_NEAR((rig.scene().bodies[0].orientation * Vec3::UnitZ() - Vec3(1, 0, 1).normalized()).norm(), 0, 1e-12);
        JOSTLE_NEAR(boundsOf(rig.scene().bodies[0]).min().z(), 0, 1e-8);
    }

    void handlesMoveRaiseAndSetTheVelocity() {
        CanvasRig rig{box()};
        rig.mouse.click(rig.at(0, 0));
        const QPointF metre{rig.view.camera().scale(), 0};
        const QPointF move = rig.findHandle("Drag to move.", rig.at(0, 0.5));
        rig.mouse.drag(move, move - 2 * metre);
        const QPointF lift = rig.findHandle("raise", rig.at(-2, 0.5));
        rig.mouse.drag(lift, lift - 3 * metre.transposed());
        QCOMPARE(rig.scene().bodies[0].position, Vec3(-2, 0, 3.5));

        rig.mouse.drag(rig.findHandle("velocity", rig.at(-1.5, 0)), rig.at(-2, 0) + QPointF{0, -107});
        JOSTLE_NEAR((rig.scene().bodies[0].velocity - Vec3(0, 4, 0)).norm(), 0, 0.21);
        QCOMPARE(rig.scene().bodies[0].velocity.x(), 0.0);
        rig.mouse.drag(rig.findHandle("velocity", rig.at(-2, 0) + QPointF{0, -107}), rig.at(-2, 0));
        QCOMPARE(rig.scene().bodies[0].velocity, Vec3::Zero().eval());
    }

    void keysNudgeDuplicateAndDelete() {
        CanvasRig rig{box()};
        rig.mouse.click(rig.at(0, 0));
        rig.key(Qt::Key_Left);
        rig.key(Qt::Key_Up, Qt::ShiftModifier);
        rig.key(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(rig.scene().bodies[0].position, Vec3(-0.45, 2.5, 0.5));
        rig.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.scene().bodies.at(1).position, Vec3(1.05, 2.5, 0.5));
        rig.key(Qt::Key_Delete);
        QCOMPARE(rig.scene().bodies.size(), 1U);
        QCOMPARE(rig.document.undoStack().undoText(), "Delete box 2");
    }

    void theArrayToolPreviewsAndBuildsAPyramid() {
        CanvasRig rig{box()};
        rig.mouse.click(rig.at(0, 0));
        for (const bool accepted : {false, true}) {
            rig.trigger("array");
            auto* dialog = rig.view.findChildren<QDialog*>().back();
            dialog->findChild<QSpinBox*>("count_x")->setValue(4);
            dialog->findChild<QSpinBox*>("count_z")->setValue(4);
            auto* gap = dialog->findChild<QDoubleSpinBox*>("gap_x");
            gap->selectAll();
            QTest::keyClicks(gap, "0.004");
            dialog->findChild<QCheckBox*>("pyramid")->click();
            QCOMPARE(rig.scene().bodies.size(), 10U);
            QTest::keyClick(dialog, accepted ? Qt::Key_Return : Qt::Key_Escape);
            QCOMPARE(rig.scene().bodies.size(), accepted ? 10U : 1U);
        }
        QCOMPARE(rig.scene().bodies.back().position, Vec3(1.506, 0, 3.5));
        QCOMPARE(rig.selected().size(), 10U);
        QCOMPARE(rig.undoSteps(), 1);
        QVERIFY(problemsOf(rig.scene()).empty());
    }

    void randomUseOfMouseAndKeysUndoesToTheStart() {
        Creature lizard{{.name = "lizard"}, Preset::Lizard};
        Scene start = sceneOf(crate("box", {3, 2, 0.5}), ball("ball", {-3, 2, 0.5}), ramp(), lizard,
                              Wall{{.name = "wall"}, {{-5, -3}, {5, -3}, {5, 3}}}, road("road", {{-9, 5}, {9, 5}}));
        start.world.playground = Playground{{-7, -5}, {7, 6}};
        CanvasRig rig{start};
        rig.view.setUpdatesEnabled(false);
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
                (down = !down) ? rig.mouse.press(place) : rig.mouse.release(place);
            } else if (choice < 15) {
                rig.mouse.move(place = anywhere());
            } else if (choice < 19) {
                rig.key(kKeys[random() % kKeys.size()]);
            } else {
                random() % 3 == 0 ? rig.document.undoStack().undo() : rig.trigger("duplicate");
            }
        }
        rig.mouse.release(place);
        rig.document.abortGesture();
        QVERIFY(rig.undoSteps() > 100);
        rig.document.undoStack().setIndex(0);
        start.ids_used = rig.scene().ids_used;
        QVERIFY(rig.scene() == start);
    }
};

JOSTLE_SUITE(ArrangingTest)
#include "arranging_test.moc"
