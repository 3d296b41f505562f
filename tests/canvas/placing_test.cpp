#include <QClipboard>
#include <QMimeData>
#include <QSignalSpy>
#include <QUrl>

#include "core/scene/body_geometry.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/canvas_rig.hpp"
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
        CanvasRig rig;
        const QPointF inside = rig.at(3.2, -2.2);
        const QColor bare = rig.colourAt(inside);
        QColor hovering;
        std::size_t bodies_while_hovering = 1;
        rig.drop(box(), rig.at(3.1, -1.9), [&] {
            hovering = rig.colourAt(inside);
            bodies_while_hovering = rig.scene().bodies.size();
        });
        QVERIFY(hovering != bare);
        QCOMPARE(bodies_while_hovering, 0U);
        QCOMPARE(rig.scene().bodies.size(), 1U);
        QCOMPARE(rig.scene().bodies[0].position, Vec3(3, -2, 0.5));
        QCOMPARE(rig.selected(), std::set{rig.scene().bodies[0].id});
        QCOMPARE(rig.document.undoStack().undoText(), "Add box");
    }

    void aBodyLandsOnWhatIsBelowFromEveryViewpoint() {
        CanvasRig rig{sceneOf(crate("box", {1, 2, 0.5}))};
        rig.drop(box(), rig.at(1, 2));
        rig.trigger("view_front");
        rig.drop(box(), rig.at(1, 0, 5));
        rig.trigger("view_turned");
        rig.drop(box(), rig.at(1, 2, 3));
        QCOMPARE(rig.scene().bodies.size(), 4U);
        for (int level = 1; level < 4; ++level) {
            JOSTLE_NEAR((rig.scene().bodies[level].position - Vec3(1, 2, 0.5 + level)).norm(), 0, 1e-9);
        }
        QCOMPARE(rig.scene().bodies[3].name, "box 4");
    }

    void aBoxBesideAnotherStaysOnTheFloor() {
        CanvasRig rig{box()};
        rig.drop(box(), rig.at(1, 0));
        QCOMPARE(rig.scene().bodies[1].position, Vec3(1, 0, 0.5));
    }

    void aBoxLiesFlatOnARampAndABallTouchesIt() {
        CanvasRig rig{sceneOf(ramp())};
        rig.drop(box(), rig.at(1, 0));
        rig.drop(sceneOf(ball("ball", {0, 0, 0.5})), rig.at(-1.5, 0));
        const std::vector<Body>& bodies = rig.scene().bodies;
        JOSTLE_NEAR((bodies[1].orientation * Vec3::UnitZ() - Vec3(1, 0, 2).normalized()).norm(), 0, 1e-9);
        JOSTLE_NEAR(gapBetween(solidOf(bodies[1]), solidOf(bodies[0])).distance, 0, 1e-6);
        JOSTLE_NEAR(gapBetween(solidOf(bodies[2]), solidOf(bodies[0])).distance, 0, 1e-6);
    }

    void aLightSnapsToAJunctionAndASourceToARoadEnd() {
        CanvasRig rig{crossing()};
        rig.lookAt(Vec3::Zero(), 5);
        rig.drop(sceneOf(Light{{.name = "light"}}), rig.at(16, 5));
        rig.drop(sceneOf(Source{{.name = "source"}}), rig.at(-55, 6));
        JOSTLE_NEAR((rig.scene().lights.at(0).position - Vec2(10, 0)).norm(), 0, 1e-6);
        QCOMPARE(rig.scene().sources.at(0).position, Vec2(-60, 0));
        QVERIFY(problemsOf(rig.scene()).empty());

        rig.mouse.drag(rig.at(-60, 0), rig.at(6, 46));
        QCOMPARE(rig.scene().sources.at(0).position, Vec2(10, 50));
    }

    void anArmedFragmentIsPlacedByClicksAndShiftKeepsIt() {
        CanvasRig rig;
        const QSignalSpy disarmed{&rig.view, &CanvasView::disarmed};
        rig.view.arm(box());
        rig.mouse.with(Qt::ShiftModifier).click(rig.at(-3, 0));
        QCOMPARE(disarmed.size(), 0);
        rig.mouse.click(rig.at(3, 0));
        QCOMPARE(disarmed.size(), 1);
        rig.mouse.click(rig.at(0, 3));
        QCOMPARE(rig.scene().bodies.size(), 2U);
        QCOMPARE(rig.undoSteps(), 2);
    }

    void theKeyboardPlacesTurnsAndGivesUp() {
        CanvasRig rig;
        rig.mouse.move(rig.at(0, 0));
        rig.view.arm(box());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_BracketLeft, Qt::Key_Return}) {
            rig.key(key);
        }
        QCOMPARE(rig.scene().bodies.at(0).position, Vec3(1, 0.5, 0.5));
        JOSTLE_NEAR(headingOf(inPlan(rig.scene().bodies[0].orientation * Vec3::UnitX())), kPi / 12, 1e-12);

        rig.view.arm(box());
        rig.key(Qt::Key_Escape);
        rig.mouse.click(rig.at(4, 4));
        QCOMPARE(rig.scene().bodies.size(), 1U);
    }

    void aDroppedFileIsPassedOn() {
        CanvasRig rig;
        const QSignalSpy dropped{&rig.view, &CanvasView::filesDropped};
        auto data = std::make_unique<QMimeData>();
        data->setUrls({QUrl::fromLocalFile("/some where/town.jostle")});
        rig.drop(std::move(data), rig.at(0, 0));
        QTRY_COMPARE(dropped.size(), 1);
        QCOMPARE(dropped[0][0].toStringList(), QStringList{"/some where/town.jostle"});
    }

    void copiesPasteIntoAnotherWindowWithEveryDigit() {
        Body original = crate("crate", {5, 5, 0.5});
        original.material.friction = 0.888;
        {
            CanvasRig first{sceneOf(original, ball("top", {5, 5, 1.5}))};
            first.trigger("select_all");
            first.trigger("cut");
            QVERIFY(first.scene().bodies.empty());
        }
        CanvasRig second{sceneOf(crate("crate", {-4, 0, 0.5}))};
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
        CanvasRig rig;
        for (const char* text : {"", "hello", "{\"format\": 3}"}) {
            QGuiApplication::clipboard()->setText(text);
            rig.trigger("paste");
        }
        QCOMPARE(rig.undoSteps(), 0);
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
