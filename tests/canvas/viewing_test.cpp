#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <random>

#include "core/scene/body_geometry.hpp"
#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/stage/depth_order.hpp"
#include "widgets/canvas/stage/stage.hpp"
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
        Desk desk{sceneOf(crate("box", {0, 0, 0.5}))};
        for (const char* viewpoint : {"view_plan", "view_front", "view_side", "view_turned"}) {
            desk.trigger(viewpoint);
            const QPointF pointer{610, 170};
            const Vec3 under = desk.view.camera().inDragPlane(pointer, Vec3::Zero());
            const double scale = desk.view.camera().scale();
            desk.mouse.wheel(pointer, 2);
            QVERIFY(desk.view.camera().scale() > scale);
            JOSTLE_NEAR(QLineF(desk.view.camera().toScreen(under), pointer).length(), 0, 1e-6);
        }
    }

    void theRightButtonPansAndWithShiftTurns() {
        Desk desk{sceneOf(crate("box", {0, 0, 0.5}))};
        const QPointF origin = desk.at(0, 0);
        desk.mouse.with(Qt::RightButton).drag({300, 300}, {380, 340});
        JOSTLE_NEAR(QLineF(desk.at(0, 0), origin + QPointF(80, 40)).length(), 0, 1e-6);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        desk.mouse.with(Qt::RightButton).with(Qt::ShiftModifier).drag({300, 300}, {260, 200});
        QVERIFY(desk.view.camera().viewpoint().yaw > 0 && desk.view.camera().viewpoint().tilt > 0);
        QVERIFY(desk.view.actionGroups().viewpoints.back()->isChecked());
    }

    void fitShowsEverythingFromMillimetresToKilometres() {
        for (const double size : {0.004, 3000.0}) {
            Desk desk{sceneOf(crate("a", Vec3{5, 5, 0.5} * size, Vec3::Constant(size)),
                              crate("b", Vec3{9, 5, 0.5} * size, Vec3::Constant(size)))};
            desk.key(Qt::Key_F);
            const QRectF shown{desk.at(4.5 * size, 5.5 * size), desk.at(9.5 * size, 4.5 * size)};
            QVERIFY(desk.view.camera().viewport().contains(shown));
            QVERIFY(shown.width() > 300);
        }
    }

    void theCoordinatesAreThoseOfTheView() {
        Desk desk;
        const QSignalSpy coordinates{&desk.view, &CanvasView::coordinatesChanged};
        const QRegularExpression pattern{"^(.) ([-.0-9]+).m +(.) ([-.0-9]+).m$"};
        desk.trigger("view_side");
        desk.mouse.move(desk.at(0, 2, 3));
        const QRegularExpressionMatch read = pattern.match(coordinates.back()[0].toString());
        QCOMPARE(read.captured(1) + read.captured(3), "yz");
        JOSTLE_NEAR(read.captured(2).toDouble(), 2, 0.03);
        JOSTLE_NEAR(read.captured(4).toDouble(), 3, 0.03);
    }

    void aSmallBoxOnTheFarEndOfASlabIsNotHiddenByIt() {
        Desk desk{
            sceneOf(red(crate("small", {0, 4, 1.25}, Vec3::Constant(0.5))), crate("slab", {0, 0, 0.5}, {4, 10, 1}))};
        desk.trigger("view_turned");
        QVERIFY(isRed(desk.colourAt(desk.at(0, 3.75, 1.2))));
    }

    void depthOrderAgreesWithRays() {
        int rays = 0;
        int wrong = 0;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            const Stage stage{jumble(seed)};
            Camera camera;
            camera.turnTo({0.7 * seed, 0.13 * seed});
            std::vector<const Figure*> figures;
            std::ranges::transform(stage.figures(), std::back_inserter(figures),
                                   [](const Figure& one) { return &one; });
            const std::vector<SeenFigure> order = backToFront(figures, camera, true).figures;
            for (int pixel = 0; pixel < 40 * 40; ++pixel) {
                const QPointF place = QPoint{240 + 8 * (pixel % 40), 100 + 8 * (pixel / 40)};
                std::vector<double> depths;
                for (const SeenFigure& seen : order) {
                    if (const auto hit = firstHit(seen.figure->solid, camera.inViewPlane(place, Vec3::Zero()),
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
        Desk desk{scene};
        QTRY_VERIFY(!desk.document.problems().empty());
        for (const char* layer : {"layer_problems", "layer_note", "layer_names", "layer_skeletons", "layer_shadows",
                                  "layer_grid", "layer_roads", "layer_walls", "layer_creatures", "layer_bodies"}) {
            const QImage before = desk.picture();
            desk.trigger(layer);
            QVERIFY2(desk.picture() != before, layer);
        }
    }

    void aSceneOpensOnItsPlaygroundWithItsNote() {
        Scene scene = sceneOf(road("long", {{-900, 0}, {900, 0}}));
        scene.world.playground = Playground{};
        scene.note = "A note";
        Desk desk;
        desk.document.replace(scene);
        QVERIFY(desk.view.camera().viewport().contains(desk.at(20, 12)));
        QVERIFY(desk.view.camera().scale() > 15);
        const QPointF cross = noteCloseBox(scene, desk.view.camera(), desk.view.font()).center();
        desk.mouse.move(cross);
        const QImage with_note = desk.picture();
        desk.mouse.click(cross);
        QVERIFY(desk.picture() != with_note);
        desk.document.replace(scene);
        QCOMPARE(desk.picture(), with_note);
    }

    void aBodyFarOutOfTheWorldDoesNotTakeTheViewAlong() {
        Desk desk{sceneOf(crate("a", {2, 0, 0.5}), crate("b", {-2, 0, 0.5}))};
        desk.document.edit("Lose a box", [](Scene& scene) { scene.add(crate("lost", {0, 0, -1e90})); });
        desk.trigger("view_front");
        QVERIFY(desk.view.camera().viewport().contains(desk.at(2, 0, 0.5)));
        desk.trigger("view_turned");
        desk.trigger("fit_all");
        QVERIFY(!desk.picture().isNull());
    }

    void aDragPastTheEdgeScrolls() {
        Desk desk{sceneOf(crate("box", {0, 0, 0.5}))};
        desk.mouse.beginDrag(desk.at(0, 0), {-50, 300});
        const double reached = desk.scene().bodies[0].position.x();
        QTRY_VERIFY_WITH_TIMEOUT(desk.scene().bodies[0].position.x() < reached - 1, 60'000);
        desk.mouse.release({-50, 300});
        QCOMPARE(desk.undoSteps(), 1);
    }

    void aFlatHullIsLeftOutAndHarmsNothing() {
        Body flat = crate("flat", Vec3::Zero());
        flat.shape = HullShape{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}};
        Desk desk{sceneOf(flat, Wall{{.name = "dot"}, {{1, 1}, {1, 1}}}, road("spot", {{-9, 2}, {-9, 2}}),
                          red(crate("box", {3, 0, 0.5})))};
        desk.trigger("select_all");
        desk.trigger("turn_left");
        desk.trigger("turn_right");
        QVERIFY(isRed(desk.colourAt(desk.at(3, 0))));
    }

    void exportsArePicturesOfTheView() {
        Scene scene = sceneOf(red(crate("box", {2, 1, 0.5})), ball("ball", {-2, 0, 0.5}));
        scene.note = "a < b & c";
        Desk desk{scene};
        const QTemporaryDir folder;
        desk.view.exportImage(folder.filePath("view.png"));
        const QImage png{folder.filePath("view.png")};
        QCOMPARE(png.size(), 2 * desk.view.viewport()->size());
        QVERIFY(isRed(png.pixelColor((2 * desk.at(2, 1)).toPoint())));

        desk.view.exportImage(folder.filePath("view.svg"));
        QFile file{folder.filePath("view.svg")};
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString words;
        QXmlStreamReader svg{&file};
        while (!svg.atEnd()) {
            words += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView{};
            QVERIFY(svg.name() != u"image");
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(words.contains("a < b & c"));
        QVERIFY_THROWS_EXCEPTION(Error, desk.view.exportImage(folder.filePath("missing/view.png")));
    }

    void aThumbnailHoldsItsSubjectInTheMiddle() {
        const Scene scene = sceneOf(red(ball("far", {400, -30, 0.5})));
        const QImage loose = renderThumbnail(scene, {40, 30}, 2, Backdrop::Transparent);
        QCOMPARE(loose.size(), QSize(80, 60));
        QVERIFY(isRed(loose.pixelColor(44, 35)));
        QCOMPARE(loose.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(renderThumbnail(scene, {40, 30}, 1, Backdrop::Floor).pixelColor(0, 0), lightTheme().floor);
    }
};

JOSTLE_SUITE(ViewingTest)
#include "viewing_test.moc"
