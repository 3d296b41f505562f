#include "tests/canvas/desk.hpp"
#include "tests/support/suite.hpp"
#include "widgets/document/theme.hpp"

using namespace jostle;
using namespace jostle::test;

class RunningTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 60'000;

    static bool play(Desk& desk) {
        desk.playback.play();
        return QTest::qWaitFor([&] { return desk.playback.frame() && desk.playback.cursor() > 0; }, kPatience);
    }

    static const Frame& frameOf(const Desk& desk) { return *desk.playback.frame(); }

    static int pixelsOf(const QImage& picture, const QColor& colour, const QRectF& region) {
        int count = 0;
        for (int y = qRound(region.top()); y < region.bottom(); ++y) {
            for (int x = qRound(region.left()); x < region.right(); ++x) {
                count += picture.pixel(x, y) == colour.rgb() ? 1 : 0;
            }
        }
        return count;
    }

private slots:
    void aSlidingBoxShowsBothArrowsAndItsContactCanBeClicked() {
        Body sliding = crate("box", {0, 0, 0.5});
        sliding.velocity = {3, 0, 0};
        Desk desk{sceneOf(sliding)};
        desk.trigger("view_front");
        desk.lookAt({0, 0, 0.5}, 200);
        QVERIFY(desk.step(3));
        const ContactRecord contact =
            *std::ranges::max_element(frameOf(desk).contacts, {}, [](const auto& one) { return one.lambda.x(); });
        const QPointF dot = desk.view.camera().toScreen(contact.point);
        const Theme& theme = themeOf(desk.view);
        const QImage picture = desk.picture();
        QCOMPARE(picture.pixelColor(dot.toPoint()), theme.slip);
        QVERIFY(pixelsOf(picture, theme.normal_impulse, {dot + QPointF{-2, -30}, dot + QPointF{2, -5}}) > 5);
        QVERIFY(pixelsOf(picture, theme.friction_impulse, {dot + QPointF{-30, -2}, dot + QPointF{-4, 2}}) > 0);

        desk.mouse.click(dot);
        QCOMPARE(desk.document.selection().contact().value().a, Participant::body(ItemId{1}));
        desk.mouse.click(dot);
        QCOMPARE(desk.selected(), std::set{ItemId{1}});
    }

    void whatIsDroppedInJoinsTheRunAndIsNotThereInThePast() {
        Desk desk{sceneOf(crate("box", {0, 0, 0.5}))};
        const QPointF place = desk.at(4.2, 0.2);
        const QColor bare = desk.colourAt(place);
        QVERIFY(desk.step(10));
        desk.drop(sceneOf(crate("late", {0, 0, 0.5})), desk.at(4, 0));
        QVERIFY(desk.colourAt(place) != bare);
        QVERIFY(desk.step(5));
        QCOMPARE(frameOf(desk).bodies.size(), 2U);
        QVERIFY(desk.step(-10));
        QCOMPARE(desk.colourAt(place), bare);
    }

    void whatWasDeletedShowsInThePastAndCannotBeReshaped() {
        Desk desk{sceneOf(Wall{{.name = "wall"}, {{-4, 0}, {4, 0}}})};
        const QColor wall = desk.colourAt(desk.at(2.2, 0));
        QVERIFY(desk.step(10));
        desk.trigger("select_all");
        desk.trigger("delete");
        QVERIFY(desk.step(5));
        QVERIFY(desk.step(-10));
        QCOMPARE(desk.colourAt(desk.at(2.2, 0)), wall);
        desk.mouse.click(desk.at(2, 0));
        desk.mouse.drag(desk.at(4, 0), desk.at(4, 3));
        QCOMPARE(desk.undoSteps(), 1);
    }

    void aPausedBodyIsMovedFromWhereItIsShown() {
        Desk desk{sceneOf(crate("box", {0, 0, 6}))};
        QVERIFY(desk.step(40));
        const double height = frameOf(desk).bodies[0].centre.z();
        desk.mouse.drag(desk.at(0, 0), desk.at(3, 0));
        QTRY_VERIFY_WITH_TIMEOUT(frameOf(desk).bodies[0].centre.x() == 3, kPatience);
        JOSTLE_NEAR(frameOf(desk).bodies[0].centre.z(), height, 1e-9);
        QCOMPARE(desk.undoSteps(), 1);
    }

    void theHandCarriesAndThrowsWithoutEditing() {
        Desk desk{sceneOf(crate("box", {0, 0, 0.5}))};
        const Scene before = desk.scene();
        QVERIFY(play(desk));
        desk.mouse.beginDrag(desk.at(0, 0), desk.at(-3, 0));
        QTRY_VERIFY_WITH_TIMEOUT(frameOf(desk).bodies[0].centre.x() < -2.5, kPatience);
        // Sent straight to the widget, so that no painting comes between the swing and the release.
        const QPointF end = desk.at(-3, 2);
        QMouseEvent swing{QEvent::MouseMove, end, end, Qt::NoButton, Qt::LeftButton, {}};
        QMouseEvent release{QEvent::MouseButtonRelease, end, end, Qt::LeftButton, Qt::NoButton, {}};
        QCoreApplication::sendEvent(desk.view.viewport(), &swing);
        QCoreApplication::sendEvent(desk.view.viewport(), &release);
        desk.mouse.release(end);
        QTRY_VERIFY_WITH_TIMEOUT(frameOf(desk).bodies[0].centre.y() > 4, kPatience);
        QVERIFY(desk.scene() == before);
    }

    void aCreatureIsGrabbedAndItsNodePicked() {
        Creature lizard{{.name = "lizard"}, Preset::Lizard};
        lizard.motion.mode = MotionMode::Still;
        Desk desk{sceneOf(lizard)};
        desk.mouse.click(desk.at(-0.88, 0));
        QVERIFY(!desk.document.selection().part());
        desk.mouse.click(desk.at(-0.88, 0));
        QCOMPARE(desk.document.selection().part().value(), Participant::node(ItemId{1}, 4));
        QVERIFY(play(desk));
        desk.mouse.beginDrag(desk.at(-0.88, 0), desk.at(-0.88, 4));
        QTRY_VERIFY_WITH_TIMEOUT(frameOf(desk).nodes[4].position.y() > 2, kPatience);
        desk.mouse.release(desk.at(-0.88, 4));
        QCOMPARE(desk.undoSteps(), 0);
    }

    void aFollowerFollowsThePointer() {
        Creature fish{{.name = "fish"}, Preset::Fish};
        fish.motion = {.mode = MotionMode::Follow, .speed = 5};
        Desk desk{sceneOf(fish)};
        QVERIFY(play(desk));
        desk.mouse.move(desk.at(3, -3));
        QTRY_VERIFY_WITH_TIMEOUT((frameOf(desk).nodes[0].position - Vec2(3, -3)).norm() < 1, kPatience);
    }

    void keysSendCarsAndACarCanBePicked() {
        Desk desk{sceneOf(road("a", {{-40, 0}, {40, 0}}), road("b", {{0, -40}, {0, 40}}))};
        desk.lookAt(Vec3::Zero(), 6);
        QVERIFY(play(desk));
        desk.key(Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(frameOf(desk).vehicles.size(), 1U, kPatience);
        JOSTLE_NEAR(frameOf(desk).vehicles[0].heading, kPi / 2, 1e-6);
        desk.key(Qt::Key_R);
        QTRY_COMPARE_WITH_TIMEOUT(frameOf(desk).vehicles.size(), 2U, kPatience);
        QVERIFY(desk.step(1));
        const VehicleState car = frameOf(desk).vehicles[0];
        desk.mouse.click(desk.at(car.centre.x(), car.centre.y()));
        QCOMPARE(desk.document.selection().part().value(), car.who);
    }

    void theViewFollowsTheSelection() {
        Body thrown = ball("ball", {0, 0, 20});
        thrown.velocity = {30, 0, 0};
        Desk desk{sceneOf(thrown)};
        desk.mouse.click(desk.at(0, 0));
        desk.trigger("follow_selection");
        QVERIFY(desk.step(50));
        JOSTLE_NEAR(desk.view.camera().centre().x(), 30 * 50 * 0.016, 1e-9);
    }

    void theReferenceRunShowsAsAGhost() {
        Desk desk{sceneOf(crate("box", {0, 0, 0.5}))};
        QVERIFY(desk.step(5));
        desk.playback.keepAsReference();
        desk.playback.reset();
        desk.mouse.drag(desk.at(0, 0), desk.at(4, 0));
        QVERIFY(desk.step(5));
        QTRY_VERIFY_WITH_TIMEOUT(desk.playback.referenceFrame(), kPatience);
        const QColor haunted = desk.colourAt(desk.at(0.2, 0.2));
        desk.trigger("layer_ghosts");
        QVERIFY(desk.colourAt(desk.at(0.2, 0.2)) != haunted);
    }
};

JOSTLE_SUITE(RunningTest)
#include "running_test.moc"
