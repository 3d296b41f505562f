#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <random>

#include "core/scene/body_geometry.hpp"
#include "tests/canvas/canvas_rig.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/thumbnail.hpp"
#include "widgets/document/theme.hpp"

using namespace jostle;
using namespace jostle::test;

class ViewingTest : public QObject {
    Q_OBJECT

    static Body red(Body body) {
        body.colour = Colour{220, 20, 20};
        return body;
    }

    static bool isRed(const QColor& colour) { return colour.red() > 2 * colour.green(); }

    /// Boxes and balls of all sizes and attitudes, none inside another.
    static Scene jumble(std::uint32_t seed) {
        std::mt19937 random{seed};
        const auto between = [&](double low, double high) { return low + (high - low) * (random() % 10'000) / 10'000; };
        Scene scene = sceneOf(ramp());
        while (scene.bodies.size() < 25) {
            const Vec3 place{between(-3, 3), between(-3, 3), between(0, 3)};
            Body body = random() % 3 == 0 ? ball("", place, between(0.2, 0.8))
                                          : crate("", place, {between(0.2, 3), between(0.2, 1), between(0.2, 1)});
            body.orientation = Quat{between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1)}.normalized();
            if (std::ranges::all_of(scene.bodies, [&](const Body& other) {
                    return gapBetween(solidOf(body), solidOf(other)).distance > 0;
                })) {
                scene.add(body);
            }
        }
        return scene;
    }

private slots:
    void theWheelZoomsAtThePointerInEveryView() {
        CanvasRig rig{sceneOf(crate("box", {0, 0, 0.5}))};
        for (const char* viewpoint : {"view_plan", "view_front", "view_side", "view_turned"}) {
            rig.trigger(viewpoint);
            const QPointF pointer{610, 170};
            const Vec3 under = rig.view.camera().inDragPlane(pointer, Vec3::Zero());
            const double scale = rig.view.camera().scale();
            rig.mouse.wheel(pointer, 2);
            QVERIFY(rig.view.camera().scale() > scale);
            JOSTLE_NEAR(QLineF(rig.view.camera().toScreen(under), pointer).length(), 0, 1e-6);
        }
    }

    void theRightButtonPansAndWithShiftTurns() {
        CanvasRig rig{sceneOf(crate("box", {0, 0, 0.5}))};
        const QPointF origin = rig.at(0, 0);
        rig.mouse.with(Qt::RightButton).drag({300, 300}, {380, 340});
        JOSTLE_NEAR(QLineF(rig.at(0, 0), origin + QPointF(80, 40)).length(), 0, 1e-6);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        rig.mouse.with(Qt::RightButton).with(Qt::ShiftModifier).drag({300, 300}, {260, 200});
        QVERIFY(rig.view.camera().viewpoint().yaw > 0 && rig.view.camera().viewpoint().tilt > 0);
        QVERIFY(rig.view.actionGroups().viewpoints.back()->isChecked());
    }

    void fitShowsEverythingFromMillimetresToKilometres() {
        for (const double size : {0.004, 3000.0}) {
            CanvasRig rig{sceneOf(crate("a", Vec3{5, 5, 0.5} * size, Vec3::Constant(size)),
                                  crate("b", Vec3{9, 5, 0.5} * size, Vec3::Constant(size)))};
            rig.key(Qt::Key_F);
            const QRectF shown{rig.at(4.5 * size, 5.5 * size), rig.at(9.5 * size, 4.5 * size)};
            QVERIFY(rig.view.camera().viewport().contains(shown));
            QVERIFY(shown.width() > 300);
        }
    }

    void theCoordinatesAreThoseOfTheView() {
        CanvasRig rig;
        const QSignalSpy coordinates{&rig.view, &CanvasView::coordinatesChanged};
        const QRegularExpression pattern{"^(.) ([-.0-9]+).m +(.) ([-.0-9]+).m$"};
        rig.trigger("view_side");
        rig.mouse.move(rig.at(0, 2, 3));
        const QRegularExpressionMatch read = pattern.match(coordinates.back()[0].toString());
        QCOMPARE(read.captured(1) + read.captured(3), "yz");
        JOSTLE_NEAR(read.captured(2).toDouble(), 2, 0.03);
        JOSTLE_NEAR(read.captured(4).toDouble(), 3, 0.03);
    }

    void aSmallBoxOnTheFarEndOfASlabIsNotHiddenByIt() {
        CanvasRig rig{
            sceneOf(red(crate("small", {0, 4, 1.25}, Vec3::Constant(0.5))), crate("slab", {0, 0, 0.5}, {4, 10, 1}))};
        rig.trigger("view_turned");
        QVERIFY(isRed(rig.colourAt(rig.at(0, 3.75, 1.2))));
    }

    void depthOrderAgreesWithRays() {
        int rays = 0;
        int wrong = 0;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            CanvasScene canvas{jumble(seed)};
            Camera camera;
            camera.turnTo({0.7 * seed, 0.13 * seed});
            canvas.setCamera(camera);
            canvas.layOut();
            const std::vector<VisiblePrimitive>& order = canvas.depthOrder().primitives;
            for (int pixel = 0; pixel < 40 * 40; ++pixel) {
                const QPointF place = QPoint{240 + 8 * (pixel % 40), 100 + 8 * (pixel / 40)};
                std::vector<double> depths;
                for (const VisiblePrimitive& seen : order) {
                    if (const auto hit = firstHit(seen.primitive->solid, camera.inViewPlane(place, Vec3::Zero()),
                                                  camera.towardsViewer())) {
                        depths.push_back(hit->point.dot(camera.towardsViewer()));
                    }
                }
                rays += depths.size() > 1 ? 1 : 0;
                wrong += depths.size() > 1 && depths.back() < std::ranges::max(depths) ? 1 : 0;
            }
        }
        QVERIFY(rays > 1000);
        QCOMPARE(wrong, 0);
    }

    void layersNotesAndProblemsShow() {
        Scene scene =
            sceneOf(crate("a", {0, 0, 0.5}), crate("b", {0.5, 0, 0.5}), Wall{{.name = "wall"}, {{-4, -3}, {4, -3}}},
                    Creature{{.name = "fish"}, Preset::Fish, {-3, 2}}, road("road", {{-40, -8}, {40, -8}}));
        scene.note = "<b>Two</b> boxes";
        CanvasRig rig{scene};
        QTRY_VERIFY(!rig.document.problems().empty());
        for (const char* layer : {"layer_problems", "layer_note", "layer_names", "layer_skeletons", "layer_shadows",
                                  "layer_grid", "layer_roads", "layer_walls", "layer_creatures", "layer_bodies"}) {
            const QImage before = rig.picture();
            rig.trigger(layer);
            QVERIFY2(rig.picture() != before, layer);
        }
    }

    void aSceneOpensOnItsPlaygroundWithItsNote() {
        Scene scene = sceneOf(road("long", {{-900, 0}, {900, 0}}));
        scene.world.playground = Playground{};
        scene.note = "A note";
        CanvasRig rig;
        rig.document.replace(scene);
        QVERIFY(rig.view.camera().viewport().contains(rig.at(20, 12)));
        QVERIFY(rig.view.camera().scale() > 15);
        const QPointF cross = noteCloseBox(scene, rig.view.camera(), rig.view.font()).center();
        rig.mouse.move(cross);
        const QImage with_note = rig.picture();
        rig.mouse.click(cross);
        QVERIFY(rig.picture() != with_note);
        rig.document.replace(scene);
        QCOMPARE(rig.picture(), with_note);
    }

    void aBodyFarOutOfTheWorldDoesNotTakeTheViewAlong() {
        CanvasRig rig{sceneOf(crate("a", {2, 0, 0.5}), crate("b", {-2, 0, 0.5}))};
        rig.document.edit("Lose a box", [](Scene& scene) { scene.add(crate("lost", {0, 0, -1e90})); });
        rig.trigger("view_front");
        QVERIFY(rig.view.camera().viewport().contains(rig.at(2, 0, 0.5)));
        rig.trigger("view_turned");
        rig.trigger("fit_all");
        QVERIFY(!rig.picture().isNull());
    }

    void aDragPastTheEdgeScrolls() {
        CanvasRig rig{sceneOf(crate("box", {0, 0, 0.5}))};
        rig.mouse.beginDrag(rig.at(0, 0), {-50, 300});
        const double reached = rig.scene().bodies[0].position.x();
        QTRY_VERIFY_WITH_TIMEOUT(rig.scene().bodies[0].position.x() < reached - 1, 60'000);
        rig.mouse.release({-50, 300});
        QCOMPARE(rig.undoSteps(), 1);
    }

    void aFlatHullIsLeftOutAndHarmsNothing() {
        Body flat = crate("flat", Vec3::Zero());
        flat.shape = HullShape{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}};
        CanvasRig rig{sceneOf(flat, Wall{{.name = "dot"}, {{1, 1}, {1, 1}}}, road("spot", {{-9, 2}, {-9, 2}}),
                              red(crate("box", {3, 0, 0.5})))};
        rig.trigger("select_all");
        rig.trigger("turn_left");
        rig.trigger("turn_right");
        QVERIFY(isRed(rig.colourAt(rig.at(3, 0))));
    }

    void exportsArePicturesOfTheView() {
        Scene scene = sceneOf(red(crate("box", {2, 1, 0.5})), ball("ball", {-2, 0, 0.5}));
        scene.note = "a < b & c";
        // XML has no way to write a control character or U+FFFF.
        scene.title = "bell\a";
        scene.bodies[0].name = "ctl\x01x\uffff";
        CanvasRig rig{scene};
        const QTemporaryDir folder;
        rig.view.exportImage(folder.filePath("view.png"));
        const QImage png{folder.filePath("view.png")};
        QCOMPARE(png.size(), 2 * rig.view.viewport()->size());
        QVERIFY(isRed(png.pixelColor((2 * rig.at(2, 1)).toPoint())));

        rig.trigger("layer_names");
        rig.view.exportImage(folder.filePath("view.svg"));
        QFile file{folder.filePath("view.svg")};
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString words;
        QXmlStreamReader svg{&file};
        while (!svg.atEnd()) {
            words += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView{};
            QVERIFY(svg.name() != u"image");
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(words.contains("a < b & c") && words.contains("bell") && words.contains("ctl\ufffdx\ufffd"));
        QVERIFY_THROWS_EXCEPTION(Error, rig.view.exportImage(folder.filePath("missing/view.png")));
    }

    void aThumbnailHoldsItsSubjectInTheMiddle() {
        const Scene scene = sceneOf(red(ball("far", {400, -30, 0.5})));
        const QImage thumbnail = renderThumbnail(scene, {40, 30}, 2);
        QCOMPARE(thumbnail.size(), QSize(80, 60));
        QVERIFY(isRed(thumbnail.pixelColor(44, 35)));

        QCOMPARE(thumbnail.pixelColor(0, 0), lightTheme().floor);
    }
};

JOSTLE_SUITE(ViewingTest)
#include "viewing_test.moc"
