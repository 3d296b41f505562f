#include <QClipboard>
#include <QMimeData>
#include <QSignalSpy>
#include <QUrl>

#include "core/scene/body_geometry.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"
#include "widgets/document/fragment.hpp"

using namespace jostle;
using namespace jostle::test;

class PlacingTest : public QObject {
    Q_OBJECT

    static Scene box() { return sceneOf(crate("box", {0, 0, 0.5})); }
    static Scene crossing() { return sceneOf(road("a", {{-60, 0}, {60, 0}}), road("b", {{10, -50}, {10, 50}})); }

private slots:
    void aDragShowsAPreviewAndDropsOnTheGrid() {
        Desk desk;
        const QPointF inside = desk.at(3.2, -2.2);
        const QColor bare = desk.colourAt(inside);
        QColor hovering;
        std::size_t bodies_while_hovering = 1;
        desk.drop(box(), desk.at(3.1, -1.9), [&] {
            hovering = desk.colourAt(inside);
            bodies_while_hovering = desk.scene().bodies.size();
        });
        QVERIFY(hovering != bare);
        QCOMPARE(bodies_while_hovering, 0U);
        QCOMPARE(desk.scene().bodies.size(), 1U);
        QCOMPARE(desk.scene().bodies[0].position, Vec3(3, -2, 0.5));
        QCOMPARE(desk.selected(), std::set{desk.scene().bodies[0].id});
        QCOMPARE(desk.document.undoStack().undoText(), "Add box");
    }

    void aBodyLandsOnWhatIsBelowFromEveryViewpoint() {
        Desk desk{sceneOf(crate("box", {1, 2, 0.5}))};
        desk.drop(box(), desk.at(1, 2));
        desk.trigger("view_front");
        desk.drop(box(), desk.at(1, 0, 5));
        desk.trigger("view_turned");
        desk.drop(box(), desk.at(1, 2, 3));
        QCOMPARE(desk.scene().bodies.size(), 4U);
        for (int level = 1; level < 4; ++level) {
            JOSTLE_NEAR((desk.scene().bodies[level].position - Vec3(1, 2, 0.5 + level)).norm(), 0, 1e-9);
        }
        QCOMPARE(desk.scene().bodies[3].name, "box 4");
    }

    void aBoxBesideAnotherStaysOnTheFloor() {
        Desk desk{box()};
        desk.drop(box(), desk.at(1, 0));
        QCOMPARE(desk.scene().bodies[1].position, Vec3(1, 0, 0.5));
    }

    void aBoxLiesFlatOnARampAndABallTouchesIt() {
        Desk desk{sceneOf(ramp())};
        desk.drop(box(), desk.at(1, 0));
        desk.drop(sceneOf(ball("ball", {0, 0, 0.5})), desk.at(-1.5, 0));
        const std::vector<Body>& bodies = desk.scene().bodies;
        JOSTLE_NEAR((bodies[1].orientation * Vec3::UnitZ() - Vec3(1, 0, 2).normalized()).norm(), 0, 1e-9);
        JOSTLE_NEAR(gapBetween(solidOf(bodies[1]), solidOf(bodies[0])).distance, 0, 1e-6);
        JOSTLE_NEAR(gapBetween(solidOf(bodies[2]), solidOf(bodies[0])).distance, 0, 1e-6);
    }

    void aLightSnapsToAJunctionAndASourceToARoadEnd() {
        Desk desk{crossing()};
        desk.lookAt(Vec3::Zero(), 5);
        desk.drop(sceneOf(Light{{.name = "light"}}), desk.at(16, 5));
        desk.drop(sceneOf(Source{{.name = "source"}}), desk.at(-55, 6));
        JOSTLE_NEAR((desk.scene().lights.at(0).position - Vec2(10, 0)).norm(), 0, 1e-6);
        QCOMPARE(desk.scene().sources.at(0).position, Vec2(-60, 0));
        QVERIFY(problemsOf(desk.scene()).empty());

        desk.mouse.drag(desk.at(-60, 0), desk.at(6, 46));
        QCOMPARE(desk.scene().sources.at(0).position, Vec2(10, 50));
    }

    void anArmedFragmentIsPlacedByClicksAndShiftKeepsIt() {
        Desk desk;
        const QSignalSpy disarmed{&desk.view, &CanvasView::disarmed};
        desk.view.arm(box());
        desk.mouse.with(Qt::ShiftModifier).click(desk.at(-3, 0));
        QCOMPARE(disarmed.size(), 0);
        desk.mouse.click(desk.at(3, 0));
        QCOMPARE(disarmed.size(), 1);
        desk.mouse.click(desk.at(0, 3));
        QCOMPARE(desk.scene().bodies.size(), 2U);
        QCOMPARE(desk.undoSteps(), 2);
    }

    void theKeyboardPlacesTurnsAndGivesUp() {
        Desk desk;
        desk.mouse.move(desk.at(0, 0));
        desk.view.arm(box());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_BracketLeft, Qt::Key_Return}) {
            desk.key(key);
        }
        QCOMPARE(desk.scene().bodies.at(0).position, Vec3(1, 0.5, 0.5));
        JOSTLE_NEAR(headingOf(inPlan(desk.scene().bodies[0].orientation * Vec3::UnitX())), kPi / 12, 1e-12);

        desk.view.arm(box());
        desk.key(Qt::Key_Escape);
        desk.mouse.click(desk.at(4, 4));
        QCOMPARE(desk.scene().bodies.size(), 1U);
    }

    void aDroppedFileIsPassedOn() {
        Desk desk;
        const QSignalSpy dropped{&desk.view, &CanvasView::filesDropped};
        auto data = std::make_unique<QMimeData>();
        data->setUrls({QUrl::fromLocalFile("/some where/town.jostle")});
        desk.drop(std::move(data), desk.at(0, 0));
        QTRY_COMPARE(dropped.size(), 1);
        QCOMPARE(dropped[0][0].toStringList(), QStringList{"/some where/town.jostle"});
    }

    void copiesPasteIntoAnotherWindowWithEveryDigit() {
        Body original = crate("crate", {5, 5, 0.5});
        original.material.friction = 0.888;
        {
            Desk first{sceneOf(original, ball("top", {5, 5, 1.5}))};
            first.trigger("select_all");
            first.trigger("cut");
            QVERIFY(first.scene().bodies.empty());
        }
        Desk second{sceneOf(crate("crate", {-4, 0, 0.5}))};
        second.mouse.move(second.at(2, 1));
        second.trigger("paste");
        const std::vector<Body>& bodies = second.scene().bodies;
        QCOMPARE(bodies.size(), 3U);
        QCOMPARE(bodies[1].name, "crate 2");
        QCOMPARE(bodies[1].material.friction, 0.888);
        QCOMPARE(bodies[1].position, Vec3(2, 1, 0.5));
        QCOMPARE(bodies[2].position, Vec3(2, 1, 1.5));
        QCOMPARE(second.selected(), (std::set{bodies[1].id, bodies[2].id}));
    }

    void pastingOtherTextChangesNothing() {
        Desk desk;
        for (const char* text : {"", "hello", "{\"format\": 3}"}) {
            QGuiApplication::clipboard()->setText(text);
            desk.trigger("paste");
        }
        QCOMPARE(desk.undoSteps(), 0);
    }

    void copiedItemsReferToEachOtherAndNotToTheOriginals() {
        Scene scene = crossing();
        scene.add(Junction{{.name = "corner"}});
        scene.roads[0].from = "corner";
        const Scene fragment = copyFragment(scene, {scene.roads[0].id, scene.junctions[0].id});
        QCOMPARE(fragment.roads[0].points[0], Vec2(0, 0));
        QCOMPARE(insertFragment(scene, fragment, {0, 7, 0}).size(), 2U);
        QCOMPARE(scene.roads[2].from, "corner 2");
        QCOMPARE(scene.roads[0].from, "corner");
        QCOMPARE(scene.roads[2].points[1], Vec2(120, 7));
    }
};

JOSTLE_SUITE(PlacingTest)
#include "placing_test.moc"
