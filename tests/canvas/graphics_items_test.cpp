#include <QHelpEvent>
#include <QPainter>
#include <QTextDocumentFragment>
#include <QToolTip>

#include "tests/canvas/canvas_rig.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/items/item_classes.hpp"
#include "widgets/document/theme.hpp"

using namespace jostle;
using namespace jostle::test;

/// The canvas as Qt's graphics view framework sees it.
class GraphicsItemsTest : public QObject {
    Q_OBJECT

    static Scene oneOfEach() {
        return sceneOf(crate("box", {3, 3, 0.5}), Wall{{.name = "wall"}, {{-6, 5}, {0, 5}}},
                       Creature{{.name = "fish"}, Preset::Fish, {-3, 2}}, road("road", {{-7, -4}, {40, -4}}),
                       Source{{.name = "west"}, {-7, -4}}, Light{{.name = "light"}, {{6, 1}}});
    }
    static QGraphicsItem* itemAt(const CanvasRig& rig, double x, double y, double z = 0) {
        QCoreApplication::processEvents();
        return rig.view.itemAt(rig.at(x, y, z).toPoint());
    }
    static QString toolTipAt(const CanvasRig& rig, QPointF place) {
        QHelpEvent help{QEvent::ToolTip, place.toPoint(), rig.view.viewport()->mapToGlobal(place.toPoint())};
        QCoreApplication::sendEvent(rig.view.viewport(), &help);
        return help.isAccepted() ? QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText() : QString{};
    }

private slots:
    void eachKindIsAnItemOfItsOwnClass() {
        const CanvasRig rig{oneOfEach()};
        QVERIFY(rig.view.isInteractive());
        QVERIFY(dynamic_cast<BodyItem*>(itemAt(rig, 3, 3)) != nullptr);
        QVERIFY(dynamic_cast<WallItem*>(itemAt(rig, -3, 5)) != nullptr);
        QVERIFY(dynamic_cast<CreatureItem*>(itemAt(rig, -3, 2)) != nullptr);
        QVERIFY(dynamic_cast<RoadItem*>(itemAt(rig, 2, -4)) != nullptr);
        QVERIFY(dynamic_cast<SourceItem*>(itemAt(rig, -7, -4)) != nullptr);
        QVERIFY(dynamic_cast<LightItem*>(itemAt(rig, 6, 1)) != nullptr);
        QVERIFY(itemAt(rig, 4, 3) == nullptr);
    }

    void anItemLastsThroughEditsAndFollowsTheRun() {
        Body thrown = ball("ball", {0, 0, 20});
        thrown.velocity = {5, 0, 0};
        CanvasRig rig{sceneOf(thrown)};
        const QGraphicsItem* item = itemAt(rig, 0, 0);
        rig.document.edit("Move", [](Scene& scene) { scene.bodies[0].position.y() = 2; });
        QVERIFY(rig.step(50));
        QCOMPARE(itemAt(rig, 4, 2), item);
        JOSTLE_NEAR(QLineF(item->sceneBoundingRect().center(), QPointF(4, -2)).length(), 0, 1e-9);
    }

    void theSceneAndTheDocumentShareOneSelection() {
        Scene scene = oneOfEach();
        const ItemId type = scene.add(VehicleType{{.name = "bus"}}).id;
        CanvasRig rig{scene};
        QGraphicsItem* box = itemAt(rig, 3, 3);
        rig.document.selection().selectItems({ItemId{1}, type});
        QCOMPARE(rig.view.scene()->selectedItems(), QList{box});
        itemAt(rig, -3, 5)->setSelected(true);
        QCOMPARE(rig.selected(), (std::set{ItemId{1}, ItemId{2}, type}));

        rig.trigger("layer_bodies");
        rig.trigger("layer_bodies");
        QVERIFY(box->isSelected());
        QCOMPARE(rig.selected().size(), 3U);
    }

    void theRubberBandTakesOnlyWhatItTouches() {
        CanvasRig rig{sceneOf(crate("a", {0, 0, 0.5}), crate("b", {1, 0, 0.5}))};
        rig.mouse.drag(rig.at(-2, -2), rig.at(0.5, 0) - QPointF{2, 0});
        QCOMPARE(rig.selected(), std::set{ItemId{1}});
    }

    void whatIsHoveredIsOutlined() {
        CanvasRig rig{sceneOf(crate("box", {3, 3, 0.5}))};
        const QPointF edge = rig.at(3.5, 3) - QPointF{0.5, 0};
        rig.mouse.move(rig.at(3, 3));
        QCOMPARE(rig.canvas().hovered().picks.at(0).item, ItemId{1});
        const QColor hovered = rig.colourAt(edge);
        rig.mouse.move(rig.at(0, 0));
        QVERIFY(rig.canvas().hovered().picks.empty());
        QVERIFY(rig.colourAt(edge) != hovered);
    }

    void toolTipsNameTheItemOrTheProblem() {
        Scene scene = oneOfEach();
        scene.bodies[0].name = "<b>box";
        const CanvasRig rig{scene};
        QVERIFY(toolTipAt(rig, rig.at(3, 3)).startsWith("<b>box\n1 × 1 × 1"));
        QVERIFY(toolTipAt(rig, rig.at(-3, 5)).startsWith("wall\n2"));
        QCOMPARE(toolTipAt(rig, rig.at(-3, 2)), "fish\nnode head");
        QVERIFY(toolTipAt(rig, rig.at(2, -4)).startsWith("road\n47"));
        QCOMPARE(toolTipAt(rig, rig.at(-7, -4)), "west\n300 vehicles an hour");
        QCOMPARE(toolTipAt(rig, rig.at(0, 2.5)), "");
        QTRY_VERIFY(toolTipAt(rig, rig.at(6, 1) + QPointF{13, -13}).contains("junction"));
    }

    void theViewsTransformZoomsAndPansToAFractionOfAPixel() {
        const Vec3 far{40'000.123, -25'000.456, 0.5};
        CanvasRig rig;
        rig.document.replace(sceneOf(crate("box", far)));
        for (const int notches : {0, 60, -100}) {
            rig.mouse.wheel({333, 222}, notches);
            rig.mouse.with(Qt::MiddleButton).drag({300, 300}, {317, 289});
            const Camera& camera = rig.view.camera();
            QCOMPARE(rig.view.transform().m11(), camera.scale());
            JOSTLE_NEAR(QLineF(rig.view.viewportTransform().map(camera.toScene(far)), camera.toScreen(far)).length(), 0,
                        1e-5);
        }
    }

    void itemsPaintWhereTheTransformPutsThem() {
        CanvasRig rig{sceneOf(crate("box", {3, 3, 0.5}))};
        QImage image{100, 100, QImage::Format_RGB32};
        const QColor box = rig.colourAt(rig.at(3, 3));
        QPainter painter{&image};
        rig.view.scene()->render(&painter, image.rect(), QRectF{2, -4, 4, 4});
        QCOMPARE(image.pixelColor(30, 30), box);
        QVERIFY(image.pixelColor(45, 30) != box);
    }

    void theStackingTurnsWithTheView() {
        CanvasRig rig{sceneOf(crate("low and near", {0, -3, 0.5}), crate("high and far", {0, -2, 1}, {1, 1, 2}))};
        const auto nearer_is_on_top = [&] {
            rig.canvas().layOut();
            return rig.canvas().find(ItemId{1})->zValue() > rig.canvas().find(ItemId{2})->zValue();
        };
        QVERIFY(!nearer_is_on_top());
        rig.trigger("view_front");
        QVERIFY(nearer_is_on_top());
    }

    void aWallIsBothBeforeAndBehindWhatItEncloses() {
        Body box = crate("box", {0, 0, 1}, {2, 2, 2});
        box.colour = Colour{220, 20, 20};
        CanvasRig rig{sceneOf(box, Wall{{.name = "pen"}, {{-4, -1.3}, {4, -1.3}, {4, 1.3}, {-4, 1.3}}, 0.2, 1})};
        rig.trigger("view_turned");
        for (const auto& [place, id] : {std::pair{rig.at(0, -1, 1.6), 1U}, std::pair{rig.at(0, -1.4, 0.6), 2U}}) {
            QCOMPARE(rig.colourAt(place).red() > 2 * rig.colourAt(place).green(), id == 1);
            QCOMPARE(rig.canvas().hitsAt(place).picks.at(0).item, ItemId{id});
        }
    }

    void aBodyThatIsOnlyADotIsStillPaintedAndPicked() {
        CanvasRig rig{sceneOf(crate("grain", {3.2, 3.2, 0.01}, Vec3::Constant(0.02)))};
        rig.mouse.move(rig.at(0, 0));
        const QImage with_grain = rig.picture();
        rig.mouse.click(rig.at(3.2, 3.2) + QPointF{2, 2});
        QCOMPARE(rig.selected(), std::set{ItemId{1}});
        rig.key(Qt::Key_Escape);
        rig.trigger("layer_bodies");
        QVERIFY(rig.picture() != with_grain);
    }
};

JOSTLE_SUITE(GraphicsItemsTest)
#include "graphics_items_test.moc"
