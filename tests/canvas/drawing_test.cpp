#include <QMenu>

#include "core/scene/body_geometry.hpp"
#include "core/scene/road_network.hpp"
#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class DrawingTest : public QObject {
    Q_OBJECT

    using Points = std::vector<Vec2>;

    static void clickAlong(Desk& desk, const Points& points) {
        for (const Vec2& point : points) {
            desk.mouse.click(desk.at(point.x(), point.y()));
        }
    }

    static bool chooseFromMenu(Desk& desk, QPointF place, const QString& text) {
        desk.mouse.with(Qt::RightButton).click(place);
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
        Desk desk;
        desk.key(Qt::Key_W);
        clickAlong(desk, {{-4.1, -2}, {3.9, -2.1}, {6, 5}});
        desk.key(Qt::Key_Backspace);
        desk.mouse.doubleClick(desk.at(4, 3));
        QCOMPARE(desk.scene().walls.at(0).points, (Points{{-4, -2}, {4, -2}, {4, 3}}));
        QCOMPARE(desk.undoSteps(), 1);
        desk.document.undo();
        QVERIFY(desk.scene().walls.empty());
    }

    void aClickOnTheFirstPointClosesTheWall() {
        Desk desk;
        desk.trigger("tool_wall");
        clickAlong(desk, {{0, 0}, {4, 0}, {4, 3}, {0.1, 0.1}});
        QVERIFY(!desk.document.hasGesture());
        QCOMPARE(desk.scene().walls.at(0).points, (Points{{0, 0}, {4, 0}, {4, 3}, {0, 0}}));
    }

    void roadsJoinWhileTheyAreDrawn() {
        Desk desk{sceneOf(road("main", {{-60, 1}, {60, 1}}))};
        desk.lookAt(Vec3::Zero(), 6);
        desk.trigger("tool_road");
        desk.mouse.click(desk.at(20, 40));
        desk.mouse.move(desk.at(20, 3));
        QCOMPARE(networkOf(desk.scene()).nodes.size(), 1U);
        desk.mouse.click(desk.at(20, 3));
        desk.mouse.with(Qt::RightButton).click(desk.at(40, -30));
        QCOMPARE(desk.scene().roads.at(1).points, (Points{{20, 40}, {20, 1}}));
        QCOMPARE(networkOf(desk.scene()).nodes.at(0).arms.size(), 3U);
    }

    void everyWayOutLeavesTheSceneAsItWas() {
        const std::vector<std::function<void(Desk&)>> ways_out{
            [](Desk& desk) { desk.key(Qt::Key_Escape); },
            [](Desk& desk) { desk.trigger("tool_select"); },
            [](Desk& desk) { desk.document.undo(); },
        };
        for (const auto& way_out : ways_out) {
            Desk desk{sceneOf(crate("box", {-3, 3, 0.5}), road("main", {{-60, -20}, {60, -20}}))};
            const Scene before = desk.scene();
            desk.trigger("tool_road");
            clickAlong(desk, {{0, 0}, {6, 0}});
            QVERIFY(desk.scene() != before);
            way_out(desk);
            desk.mouse.move(desk.at(5, 5));
            desk.key(Qt::Key_Return);
            QVERIFY(desk.scene() == before);

            desk.trigger("tool_select");
            desk.mouse.beginDrag(desk.at(-3, 3), desk.at(2, 2));
            QVERIFY(desk.scene() != before);
            way_out(desk);
            desk.mouse.move(desk.at(4, 4));
            desk.mouse.release(desk.at(4, 4));
            QVERIFY(desk.scene() == before);
            QCOMPARE(desk.document.undoStack().count(), 0);
        }
    }

    void pointsAreMovedInsertedAndDeleted() {
        Desk desk{sceneOf(Wall{{.name = "fence"}, {{-4, 0}, {4, 0}}})};
        desk.mouse.click(desk.at(2, 0));
        desk.mouse.drag(desk.at(4, 0), desk.at(6, 0));
        desk.mouse.drag(desk.at(1, 0), desk.at(1, -3));
        QCOMPARE(desk.scene().walls[0].points, (Points{{-4, 0}, {1, -3}, {6, 0}}));
        desk.mouse.doubleClick(desk.at(-4, 0));
        QCOMPARE(desk.scene().walls[0].points, (Points{{1, -3}, {6, 0}}));
        desk.mouse.doubleClick(desk.at(6, 0));
        QCOMPARE(desk.scene().walls[0].points.size(), 2U);
        QCOMPARE(desk.undoSteps(), 3);
    }

    void aSourceStaysOnItsRoadEnd() {
        Desk desk{sceneOf(road("main", {{-40, 0}, {40, 0}}), Source{{.name = "west"}, {-40, 0}})};
        desk.lookAt(Vec3::Zero(), 6);
        desk.mouse.click(desk.at(20, 0));
        desk.mouse.drag(desk.at(-40, 0), desk.at(-50, 20));
        QCOMPARE(desk.scene().sources[0].position, Vec2(-50, 20));
        desk.mouse.drag(desk.at(22, 4), desk.at(22, -6));
        QCOMPARE(desk.scene().sources[0].position, Vec2(-50, 10));
    }

    void aLightStaysOnItsJunctionAndCanBePickedUnderAHandle() {
        Desk desk{
            sceneOf(road("main", {{-40, 0}, {40, 0}}), road("side", {{0, -40}, {0, 40}}), Light{{.name = "light"}})};
        desk.lookAt(Vec3::Zero(), 6);
        desk.mouse.drag(desk.at(0, 20), desk.at(20, 20));
        JOSTLE_NEAR((desk.scene().lights[0].position - Vec2(20, 0)).norm(), 0, 1e-6);
        desk.mouse.click(desk.at(20, 0));
        QCOMPARE(desk.selected(), std::set{desk.scene().lights[0].id});
    }

    void aHullIsDrawnAsAProfileAndReshaped() {
        Desk desk;
        desk.trigger("view_front");
        desk.trigger("tool_hull");
        for (const Vec2& corner : Points{{-2, 0}, {2, 0}, {-2, 3}}) {
            desk.mouse.click(desk.at(corner.x(), 0, corner.y()));
        }
        desk.key(Qt::Key_Return);
        const auto volume = [&] { return massProperties(desk.scene().bodies.at(0)).volume; };
        const double depth = boundsOf(desk.scene().bodies.at(0)).sizes().y();
        JOSTLE_NEAR(volume(), 6 * depth, 1e-9);

        desk.key(Qt::Key_Escape);
        desk.mouse.doubleClick(desk.at(-1, 0, 1));
        desk.mouse.drag(desk.at(-2, 0, 3), desk.at(-2, 0, 4));
        JOSTLE_NEAR(volume(), 8 * depth, 1e-9);
        desk.mouse.drag(desk.at(0, 0, 2), desk.at(2, 0, 4));
        JOSTLE_NEAR(volume(), 16 * depth, 1e-9);
        QVERIFY(chooseFromMenu(desk, desk.at(-2, 0, 4), "Delete Point"));
        JOSTLE_NEAR(volume(), 8 * depth, 1e-9);
        // Flat, it would be no solid.
        desk.mouse.drag(desk.at(2, 0, 4), desk.at(0, 0, 0));
        JOSTLE_NEAR(volume(), 8 * depth, 1e-9);
    }

    void thePlaygroundIsAddedAndResized() {
        Desk desk;
        QVERIFY(chooseFromMenu(desk, desk.at(0, -3), "Add Playground"));
        const Playground added = desk.scene().world.playground.value();
        desk.mouse.drag(desk.at(added.max.x(), added.min.y()), desk.at(5, -3));
        QCOMPARE(desk.scene().world.playground->max, Vec2(5, added.max.y()));
        QCOMPARE(desk.scene().world.playground->min, Vec2(added.min.x(), -3));
        desk.mouse.drag(desk.at(5, -3), desk.at(added.min.x() - 1, -3));
        QVERIFY(desk.scene().world.playground->max.x() > added.min.x());
    }

    void eachToolHasAHintOfItsOwn() {
        Desk desk;
        QSet<QString> hints;
        for (QAction* tool : desk.view.actionGroups().tools) {
            tool->trigger();
            QVERIFY(!desk.view.hint().isEmpty());
            hints << desk.view.hint();
        }
        QCOMPARE(hints.size(), desk.view.actionGroups().tools.size());
    }
};

JOSTLE_SUITE(DrawingTest)
#include "drawing_test.moc"
