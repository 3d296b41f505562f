#include <QMenu>

#include "core/scene/body_geometry.hpp"
#include "core/scene/road_network.hpp"
#include "tests/canvas/canvas_rig.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class DrawingTest : public QObject {
    Q_OBJECT

    using Points = std::vector<Vec2>;

    static void clickAlong(CanvasRig& rig, const Points& points) {
        for (const Vec2& point : points) {
            rig.mouse.click(rig.at(point.x(), point.y()));
        }
    }

    static bool chooseFromMenu(CanvasRig& rig, QPointF place, const QString& text) {
        rig.mouse.with(Qt::RightButton).click(place);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> entries = menu != nullptr ? menu->actions() : QList<QAction*>{};
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        if (entry != entries.end()) {
            menu->setActiveAction(*entry);
            QTest::keyClick(menu, Qt::Key_Return);
        }
        return entry != entries.end();
    }

private slots:
    void aWallIsOneUndoStep() {
        CanvasRig rig;
        rig.key(Qt::Key_W);
        clickAlong(rig, {{-4.1, -2}, {3.9, -2.1}, {6, 5}});
        rig.key(Qt::Key_Backspace);
        rig.mouse.doubleClick(rig.at(4, 3));
        QCOMPARE(rig.scene().walls.at(0).points, (Points{{-4, -2}, {4, -2}, {4, 3}}));
        QCOMPARE(rig.undoSteps(), 1);
        rig.document.undo();
        QVERIFY(rig.scene().walls.empty());
    }

    void aClickOnTheFirstPointClosesTheWall() {
        CanvasRig rig;
        rig.trigger("tool_wall");
        clickAlong(rig, {{0, 0}, {4, 0}, {4, 3}, {0.1, 0.1}});
        QVERIFY(!rig.document.hasGesture());
        QCOMPARE(rig.scene().walls.at(0).points, (Points{{0, 0}, {4, 0}, {4, 3}, {0, 0}}));
    }

    void roadsJoinWhileTheyAreDrawn() {
        CanvasRig rig{sceneOf(road("main", {{-60, 1}, {60, 1}}))};
        rig.lookAt(Vec3::Zero(), 6);
        rig.trigger("tool_road");
        rig.mouse.click(rig.at(20, 40));
        rig.mouse.move(rig.at(20, 3));
        QCOMPARE(networkOf(rig.scene()).nodes.size(), 1U);
        rig.mouse.click(rig.at(20, 3));
        rig.mouse.with(Qt::RightButton).click(rig.at(40, -30));
        QCOMPARE(rig.scene().roads.at(1).points, (Points{{20, 40}, {20, 1}}));
        QCOMPARE(networkOf(rig.scene()).nodes.at(0).arms.size(), 3U);
    }

    void everyWayOutLeavesTheSceneAsItWas() {
        const std::vector<std::function<void(CanvasRig&)>> ways_out{
            [](CanvasRig& rig) { rig.key(Qt::Key_Escape); },
            [](CanvasRig& rig) { rig.trigger("tool_select"); },
            [](CanvasRig& rig) { rig.document.undo(); },
        };
        for (const auto& way_out : ways_out) {
            CanvasRig rig{sceneOf(crate("box", {-3, 3, 0.5}), road("main", {{-60, -20}, {60, -20}}))};
            const Scene before = rig.scene();
            rig.trigger("tool_road");
            clickAlong(rig, {{0, 0}, {6, 0}});
            QVERIFY(rig.scene() != before);
            way_out(rig);
            rig.mouse.move(rig.at(5, 5));
            rig.key(Qt::Key_Return);
            QVERIFY(rig.scene() == before);

            rig.trigger("tool_select");
            rig.mouse.beginDrag(rig.at(-3, 3), rig.at(2, 2));
            QVERIFY(rig.scene() != before);
            way_out(rig);
            rig.mouse.move(rig.at(4, 4));
            rig.mouse.release(rig.at(4, 4));
            QVERIFY(rig.scene() == before);
            QCOMPARE(rig.document.undoStack().count(), 0);
        }
    }

    void pointsAreMovedInsertedAndDeleted() {
        CanvasRig rig{sceneOf(Wall{{.name = "fence"}, {{-4, 0}, {4, 0}}})};
        rig.mouse.click(rig.at(2, 0));
        rig.mouse.drag(rig.at(4, 0), rig.at(6, 0));
        rig.mouse.drag(rig.at(1, 0), rig.at(1, -3));
        QCOMPARE(rig.scene().walls[0].points, (Points{{-4, 0}, {1, -3}, {6, 0}}));
        rig.mouse.doubleClick(rig.at(-4, 0));
        QCOMPARE(rig.scene().walls[0].points, (Points{{1, -3}, {6, 0}}));
        rig.mouse.doubleClick(rig.at(6, 0));
        QCOMPARE(rig.scene().walls[0].points.size(), 2U);
        QCOMPARE(rig.undoSteps(), 3);
    }

    void aSourceStaysOnItsRoadEnd() {
        CanvasRig rig{sceneOf(road("main", {{-40, 0}, {40, 0}}), Source{{.name = "west"}, {-40, 0}})};
        rig.lookAt(Vec3::Zero(), 6);
        rig.mouse.click(rig.at(20, 0));
        rig.mouse.drag(rig.at(-40, 0), rig.at(-50, 20));
        QCOMPARE(rig.scene().sources[0].position, Vec2(-50, 20));
        rig.mouse.drag(rig.at(22, 4), rig.at(22, -6));
        QCOMPARE(rig.scene().sources[0].position, Vec2(-50, 10));
    }

    void aLightStaysOnItsJunctionAndCanBePickedUnderAHandle() {
        CanvasRig rig{
            sceneOf(road("main", {{-40, 0}, {40, 0}}), road("side", {{0, -40}, {0, 40}}), Light{{.name = "light"}})};
        rig.lookAt(Vec3::Zero(), 6);
        rig.mouse.drag(rig.at(0, 20), rig.at(20, 20));
        JOSTLE_NEAR((rig.scene().lights[0].position - Vec2(20, 0)).norm(), 0, 1e-6);
        rig.mouse.click(rig.at(20, 0));
        QCOMPARE(rig.selected(), std::set{rig.scene().lights[0].id});
    }

    void aHullIsDrawnAsAProfileAndReshaped() {
        CanvasRig rig;
        rig.trigger("view_front");
        rig.trigger("tool_hull");
        for (const Vec2& corner : Points{{-2, 0}, {2, 0}, {-2, 3}}) {
            rig.mouse.click(rig.at(corner.x(), 0, corner.y()));
        }
        rig.key(Qt::Key_Return);
        const auto volume = [&] { return massProperties(rig.scene().bodies.at(0)).volume; };
        const double depth = boundsOf(rig.scene().bodies.at(0)).sizes().y();
        JOSTLE_NEAR(volume(), 6 * depth, 1e-9);

        rig.key(Qt::Key_Escape);
        rig.mouse.doubleClick(rig.at(-1, 0, 1));
        rig.mouse.drag(rig.at(-2, 0, 3), rig.at(-2, 0, 4));
        JOSTLE_NEAR(volume(), 8 * depth, 1e-9);
        rig.mouse.drag(rig.at(0, 0, 2), rig.at(2, 0, 4));
        JOSTLE_NEAR(volume(), 16 * depth, 1e-9);
        QVERIFY(chooseFromMenu(rig, rig.at(-2, 0, 4), "Delete Point"));
        JOSTLE_NEAR(volume(), 8 * depth, 1e-9);
        // Flat, it would be no solid.
        rig.mouse.drag(rig.at(2, 0, 4), rig.at(0, 0, 0));
        JOSTLE_NEAR(volume(), 8 * depth, 1e-9);
    }

    void thePlaygroundIsAddedAndResized() {
        CanvasRig rig;
        QVERIFY(chooseFromMenu(rig, rig.at(0, -3), "Add Playground"));
        const Playground added = rig.scene().world.playground.value();
        rig.mouse.drag(rig.at(added.max.x(), added.min.y()), rig.at(5, -3));
        QCOMPARE(rig.scene().world.playground->max, Vec2(5, added.max.y()));
        QCOMPARE(rig.scene().world.playground->min, Vec2(added.min.x(), -3));
        rig.mouse.drag(rig.at(5, -3), rig.at(added.min.x() - 1, -3));
        QVERIFY(rig.scene().world.playground->max.x() > added.min.x());
    }

    void eachToolHasAHintOfItsOwn() {
        CanvasRig rig;
        QSet<QString> hints;
        for (QAction* tool : rig.view.actionGroups().tools) {
            tool->trigger();
            QVERIFY(!rig.view.hint().isEmpty());
            hints << rig.view.hint();
        }
        QCOMPARE(hints.size(), rig.view.actionGroups().tools.size());
    }
};

JOSTLE_SUITE(DrawingTest)
#include "drawing_test.moc"
