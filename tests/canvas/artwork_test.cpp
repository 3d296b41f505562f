#include <QPainter>

#include "core/simulation/world.hpp"
#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/creatures/creature_painter.hpp"
#include "widgets/canvas/roads/road_painter.hpp"
#include "widgets/canvas/roads/vehicle_painter.hpp"
#include "widgets/document/theme.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

/// A blank picture on which one painter at a time can be tried.
struct Easel {
    Stage stage;
    Camera camera;
    std::set<ItemId> selected;
    QImage image{800, 600, QImage::Format_ARGB32_Premultiplied};

    /// After that many steps; with none, there is no run.
    Easel(const Scene& scene, double scale, int steps = 0) {
        const auto shared = std::make_shared<const Scene>(scene);
        World world{shared};
        for (int step = 0; step < steps; ++step) {
            world.step();
        }
        stage.show(shared, steps > 0 ? std::make_shared<const Frame>(world.frame()) : nullptr);
        camera.zoomAt(camera.viewport().center(), scale / camera.scale());
    }

    void paint(const std::function<void(QPainter&, const PaintContext&)>& draw) {
        image.fill(Qt::transparent);
        QPainter painter{&image};
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, {camera, stage, lightTheme(), selected, {}});
    }

    void paintFirst(void (*draw)(QPainter&, const PaintContext&, const CreaturePose&)) {
        paint([&](QPainter& painter, const PaintContext& context) { draw(painter, context, stage.creatures()[0]); });
    }

    QColor at(const Vec2& point, double z = 0) const {
        return image.pixelColor(camera.toScreen(atHeight(point, z)).toPoint());
    }
};

Scene sceneWith(Preset preset) {
    Creature creature{.preset = preset};
    creature.name = "animal";
    return sceneOf(creature);
}

Scene crossroads() {
    Light light;
    light.name = "light";
    return sceneOf(road("ew", {{-60, 0}, {60, 0}}), road("ns", {{0, -60}, {0, 60}}), light);
}

}  // namespace

class ArtworkTest : public QObject {
    Q_OBJECT

private slots:
    void theSkinCoversEveryNodeFromAnySide() {
        for (const Preset preset : {Preset::Lizard, Preset::Snake, Preset::Fish}) {
            for (const Viewpoint viewpoint : {Viewpoint::plan(), Viewpoint::turned(), Viewpoint::front()}) {
                Easel easel{sceneWith(preset), 70, 100};
                easel.camera.turnTo(viewpoint);
                easel.paintFirst(paintCreature);
                for (const NodeState& node : easel.stage.frame()->nodes) {
                    QCOMPARE(easel.at(node.position, node.radius).alpha(), 255);
                }
                QCOMPARE(easel.at({-5, 0}, 2).alpha(), 0);
            }
        }
    }

    void aCreatureShowsAtAnyZoom() {
        for (const double scale : {0.05, 3.0, 8.0, 16.0, 5000.0}) {
            Easel easel{sceneWith(Preset::Lizard), scale};
            easel.paintFirst(paintCreature);
            QVERIFY(easel.at({0, 0}).alpha() > 100);
        }
    }

    void aFishHasEyesAndFins() {
        Easel easel{sceneWith(Preset::Fish), 120};
        easel.paintFirst(paintCreature);
        const double head = 0.23 * 68 / 64;
        QVERIFY(easel.at(head * Vec2{0.42, -0.72}).lightness() < 50);
        QVERIFY(easel.at({-0.6, 0.45}).alpha() > 200);
        QVERIFY(easel.at({-2.25, 0}).alpha() > 200);
    }

    void overlaysMarkTheAnchorAndTheScanPoints() {
        Easel easel{sceneWith(Preset::Lizard), 60, 1};
        easel.paintFirst(paintSkeleton);
        QCOMPARE(easel.at(easel.stage.frame()->nodes[0].position), lightTheme().accent);
        easel.paintFirst(paintSteering);
        const Scan& scan = easel.stage.frame()->steering[0].scan;
        for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
            const Vec2 direction = directionOf(scan.heading + Scan::angleOf(ray));
            QVERIFY(easel.at(scan.origin + Scan::kLayers[1] * scan.reach * direction).alpha() > 150);
        }
    }

    void aRoadHasAsphaltKerbsAndLines() {
        Easel easel{crossroads(), 24};
        RoadPainter roads;
        easel.paint([&](QPainter& painter, const PaintContext& context) { roads.paintSurface(painter, context); });
        const Theme& theme = lightTheme();
        QCOMPARE(easel.at({1, 1}), theme.road);
        QCOMPARE(easel.at({15, 2.9}), theme.road);
        QCOMPARE(easel.at({15, 3.45}), theme.kerb);
        QCOMPARE(easel.at({15, 0}), theme.road_marking);
        QCOMPARE(easel.at({15, 5}).alpha(), 0);
        for (const SignalHead& head : easel.stage.network()->signal_plans[0].heads) {
            const Polyline& lane = easel.stage.network()->lanes[head.lane].line;
            QCOMPARE(easel.at(lane.pointAt(lane.length() - 0.2)), theme.road_marking);
        }
    }

    void signalsShowTheirAspects() {
        Easel easel{crossroads(), 24, 1};
        easel.paint(RoadPainter::paintFurniture);
        const Network& network = *easel.stage.network();
        QVERIFY(!easel.stage.frame()->signal_heads.empty());
        for (const SignalState& state : easel.stage.frame()->signal_heads) {
            const Polyline& lane = network.lanes[network.signal_plans[0].heads[state.head].lane].line;
            QCOMPARE(easel.at(lane.pointAt(lane.length() + 0.3)),
                     state.aspect == Aspect::Red ? lightTheme().signal_red : lightTheme().signal_green);
        }
    }

    void aCarShowsBrakeLightsAndIndicators() {
        Easel easel{{}, 80};
        VehicleState car{.colour = {40, 60, 160}, .length = 4.5, .width = 1.8, .height = 1.5};
        const auto brightness = [&](const Vec2& place) {
            easel.paint([&](QPainter& painter, const PaintContext& context) { paintVehicle(painter, context, car); });
            return easel.at(place).alpha() == 255 ? easel.at(place).red() : 0;
        };
        const Vec2 tail{-2.15, 0.47};
        const Vec2 front_left{1.9, 0.8};
        const Vec2 front_right{1.9, -0.8};
        QVERIFY(brightness(tail) < 200 && brightness(front_left) < 200);
        car.braking = true;
        car.indicator = Indicator::Left;
        QVERIFY(brightness(tail) > 200 && brightness(front_left) > 200 && brightness(front_right) < 200);
        car.mode = VehicleMode::Wreck;
        QVERIFY(brightness(front_right) > 200);
    }
};

JOSTLE_SUITE(ArtworkTest)
#include "artwork_test.moc"
