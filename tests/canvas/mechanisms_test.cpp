#include "core/scene/prefab.hpp"
#include "core/scene/validation.hpp"
#include "tests/canvas/canvas_rig.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/joint_item.hpp"
#include "widgets/document/theme.hpp"

using namespace jostle;
using namespace jostle::test;

class MechanismsTest : public QObject {
    Q_OBJECT

    /// A flat scene from the front, where the grid has squares of 0.2 m.
    struct FlatRig : CanvasRig {
        explicit FlatRig(Scene scene) : CanvasRig{flattened(std::move(scene))} {
            trigger("view_front");
            lookAt({0, 0, 3}, 70);
        }

        static Scene flattened(Scene scene) {
            scene.world.plane = Plane::Xz;
            return scene;
        }

        QPointF xz(double x, double z) const { return at(x, 0, z); }
        const Joint& joint(std::size_t index = 0) const { return scene().joints.at(index); }
        const JointGlyph& glyph() const { return canvas().find<JointItem>(joint().id)->glyph(); }
        const Pose& poseOfBody(std::size_t index) const {
            return canvas().find<BodyItem>(scene().bodies.at(index).id)->pose();
        }
    };

    /// The palette's entry with that picture.
    static Scene entry(std::string_view icon) {
        std::vector<Prefab> prefabs = icon == "force" ? Force::kKind.prefabs() : Joint::kKind.prefabs();
        Scene fragment = std::ranges::find(prefabs, icon, &Prefab::icon)->fragment;
        forEachItem(fragment, [&](Item& item) { item.name = icon; });
        return fragment;
    }

    static Joint joined(const std::string& name, JointType type, const std::string& a,
                        std::optional<std::string> b = {}) {
        Joint joint{{.name = name}, type, a, std::move(b)};
        joint.axis = hasAxis(type) ? Vec3{0, -1, 0} : joint.axis;
        return joint;
    }

    /// A ball at (2, 3) on a tie from (0, 5).
    static Scene pendulum(JointType type) {
        Joint tie = joined("tie", type, "bob");
        tie.point_b = {0, 0, 5};
        return sceneOf(ball("bob", {2, 0, 3}), tie);
    }

    /// A chassis on two hinged wheels that a gear couples, with a force on it.
    static Scene cart() {
        Joint gear = joined("gear", JointType::Gear, "back axle", "front axle");
        return sceneOf(crate("chassis", {0, 0, 0.8}, {3, 1, 0.6}), ball("back", {-1, 0, 0.5}),
                       ball("front", {1, 0, 0.5}), joined("back axle", JointType::Hinge, "back", "chassis"),
                       joined("front axle", JointType::Hinge, "front", "chassis"), gear,
                       Force{{.name = "push"}, "chassis", std::nullopt, {1, 0, 0}});
    }

    static bool shows(CanvasRig& rig, const QColor& colour, QPointF near, int reach) {
        const QImage picture =
            rig.picture().copy(QRect{near.toPoint() - QPoint{reach, reach}, QSize{2 * reach, 2 * reach}});
        for (int pixel = 0; pixel < 4 * reach * reach; ++pixel) {
            if (picture.pixel(pixel % (2 * reach), pixel / (2 * reach)) == colour.rgb()) {
                return true;
            }
        }
        return false;
    }

private slots:
    void aFlatSceneOpensFromTheFrontAndWhatIsDroppedStaysInItsPlane() {
        FlatRig rig{{}};
        rig.trigger("view_plan");
        rig.document.replace(FlatRig::flattened({}));
        QCOMPARE(rig.view.camera().viewpoint(), Viewpoint::front());
        rig.lookAt({0, 0, 3}, 70);
        rig.drop(sceneOf(ball("high", {0, 7, 0.5})), rig.xz(2, 3));
        QCOMPARE(rig.scene().bodies.at(0).position, Vec3(2, 0, 3));
        rig.drop(sceneOf(ball("low", {0, 0, 0.5})), rig.xz(-2, 0));
        QCOMPARE(rig.scene().bodies.at(1).position, Vec3(-2, 0, 0.5));
        rig.trigger("view_plan");
        rig.drop(sceneOf(ball("aside", {0, 0, 0.5})), rig.at(4, 2));
        QCOMPARE(rig.scene().bodies.at(2).position, Vec3(4, 0, 0.5));
    }

    void aHingeDroppedOnACornerPinsItToTheWorldAlongTheLineOfSight() {
        FlatRig rig{sceneOf(crate("plate", {0, 0, 3}, {2, 1, 1}))};
        rig.drop(entry("hinge"), rig.xz(-1, 3.5) - QPointF{6, 3});
        QCOMPARE(rig.joint().a, "plate");
        QVERIFY(!rig.joint().b);
        QCOMPARE(rig.joint().position, Vec3(-1, 0, 0.5));
        QCOMPARE(rig.joint().axis, Vec3(0, -1, 0));
        QCOMPARE(rig.selected(), std::set{rig.joint().id});
        QCOMPARE(rig.undoSteps(), 1);

        QVERIFY(rig.step(30));
        QVERIFY(rig.poseOfBody(0).position.z() < 2.9);
        QVERIFY((rig.glyph().points.front() - Vec3{-1, 0, 3.5}).isZero(1e-6));
    }

    void aPinWhereTwoBodiesOverlapJoinsTheSmallerToTheLarger() {
        FlatRig rig{sceneOf(ball("wheel", {1, 0, 2}), crate("chassis", {0, 0, 2.2}, {3, 1, 0.6}))};
        rig.view.arm(entry("motor"));
        rig.mouse.click(rig.xz(-3, 4));
        QVERIFY(rig.scene().joints.empty());
        rig.mouse.click(rig.xz(1, 2) + QPointF{2, -2});
        QCOMPARE(rig.joint().a, "wheel");
        QCOMPARE(rig.joint().b, "chassis");
        QCOMPARE(rig.joint().position, Vec3(0, 0, 0));
        QVERIFY(rig.joint().motor);
        QVERIFY(rig.document.problems().empty());
    }

    void inThePlanAHingeStandsUprightAndASliderRunsAcross() {
        Body turned = crate("door", {0, 0, 0.5});
        turned.orientation = Eigen::AngleAxisd{kPi / 2, Vec3::UnitX()};
        CanvasRig rig{sceneOf(turned, crate("drawer", {3, 0, 0.5}))};
        rig.drop(entry("hinge"), rig.at(0, 0));
        rig.drop(entry("slider"), rig.at(3, 0));
        QCOMPARE(rig.scene().joints.at(0).axis, Vec3(0, 1, 0));
        QCOMPARE(rig.scene().joints.at(1).axis, Vec3(1, 0, 0));
    }

    void aTieIsDraggedOrClickedFromEitherEnd() {
        FlatRig rig{sceneOf(ball("bob", {2, 0, 3}), crate("box", {-2, 0, 3}))};
        rig.view.arm(entry("spring"));
        rig.mouse.drag(rig.xz(2, 3) + QPointF{3, 3}, rig.xz(-1.5, 3) - QPointF{3, 3});
        QCOMPARE(rig.joint().type, JointType::Spring);
        QCOMPARE(rig.joint().b, "box");
        QCOMPARE(rig.joint().point_a, Vec3(0, 0, 0));
        QCOMPARE(rig.joint().point_b, Vec3(0.5, 0, 0));

        rig.drop(entry("rope"), rig.xz(2, 3));
        QCOMPARE(rig.scene().joints.size(), 1U);
        rig.mouse.click(rig.xz(2, 5) + QPointF{3, 1});
        QVERIFY(!rig.joint(1).b);
        QCOMPARE(rig.joint(1).point_b, Vec3(2, 0, 5));

        rig.view.arm(entry("rod"));
        rig.mouse.drag(rig.xz(-2, 5), rig.xz(-2, 3));
        QCOMPARE(rig.joint(2).a, "box");
        QCOMPARE(rig.joint(2).point_b, Vec3(-2, 0, 5));
        QVERIFY(rig.document.problems().empty());
        QCOMPARE(rig.undoSteps(), 3);
    }

    void aTieThatIsGivenUpOrLosesItsBodyAddsNothing() {
        FlatRig rig{{}};
        rig.drop(sceneOf(ball("bob", {0, 0, 0.5})), rig.xz(2, 3));
        rig.drop(entry("rope"), rig.xz(2, 3));
        rig.key(Qt::Key_Escape);
        rig.mouse.click(rig.xz(0, 5));
        rig.drop(entry("rope"), rig.xz(2, 3));
        rig.document.undo();
        rig.mouse.click(rig.xz(0, 5));
        rig.mouse.click(rig.xz(1, 5));
        QCOMPARE(rig.scene().itemCount(), 0U);
    }

    void anAtwoodMachineAcceleratesAsItsMassesSay() {
        Body heavy = crate("heavy", {1, 0, 3});
        heavy.mass = 3;
        FlatRig rig{sceneOf(crate("light", {-1, 0, 3}), heavy)};
        rig.view.arm(entry("pulley"));
        rig.mouse.drag(rig.xz(-1, 3.5), rig.xz(1, 3.5));
        const Vec3 wheel = rig.joint().over_b;
        rig.mouse.drag(rig.xz(wheel.x(), wheel.z()), rig.xz(1, 5.9));
        QCOMPARE(rig.joint().over_b, Vec3(1, 0, 5.9));
        QVERIFY(rig.step(25));
        QVERIFY(std::abs(rig.playback.frame()->bodies.at(0).velocity.z() - 9.81 / 2 * 0.4) < 1e-6);
    }

    void aGearCouplesTheTwoHingesThatItIsDraggedBetween() {
        Scene scene = cart();
        scene.joints.pop_back();
        FlatRig rig{scene};
        rig.view.arm(entry("gear"));
        rig.mouse.drag(rig.xz(1, 0.6), rig.xz(-1, 0.6));
        QCOMPARE(rig.joint(2).a, "front axle");
        QCOMPARE(rig.joint(2).b, "back axle");
        QVERIFY(!hasErrors(rig.document.problems()));
    }

    void aForceIsDroppedAsTenNewtonsAndDraggedByItsTip() {
        FlatRig rig{sceneOf(crate("box", {0, 0, 0.5}))};
        rig.drop(entry("force"), rig.xz(0, 0.5));
        const auto force = [&] { return rig.scene().forces.at(0); };
        QCOMPARE(force().force, Vec3(10, 0, 0));
        QVERIFY(!force().point);
        const QPointF tip = rig.findHandle("set the force", rig.xz(1, 0.5));
        rig.mouse.drag(tip, rig.xz(0, 0.5) - QPointF{0, 150});
        QVERIFY(force().force.z() > 80 && force().force.x() == 0);
        rig.mouse.drag(rig.xz(0, 0.5), rig.xz(-0.5, 1));
        QCOMPARE(force().point, Vec3(-0.5, 0, 0.5));
    }

    void aHingesLimitsAreMadeAndRemovedByItsHandles() {
        Joint hinge = joined("hinge", JointType::Hinge, "arm");
        hinge.position = {-1, 0, 0};
        FlatRig rig{sceneOf(crate("arm", {1, 0, 3}, {2, 0.2, 0.2}), hinge)};
        const QPointF pin = rig.xz(0, 3);
        const auto on_arc = [&](double angle) {
            return pin + kLimitRadius * QPointF{std::cos(angle), -std::sin(angle)};
        };
        rig.mouse.click(pin);
        rig.mouse.drag(on_arc(-kPi / 4), on_arc(-kPi / 6));
        QVERIFY(rig.joint().limits.value().isApprox(Vec2{-kPi / 6, kPi / 4}));
        QVERIFY(rig.step(100));
        QVERIFY(std::abs(rig.poseOfBody(0).position.z() - 2.5) < 1e-3);
        QVERIFY(lengthOf(rig.view.camera().toScreen(rig.glyph().placeOf(kPi / 4, rig.view.camera())) -
                         on_arc(kPi / 4)) < 0.1);
        rig.mouse.doubleClick(on_arc(kPi / 4));
        QVERIFY(!rig.joint().limits);
    }

    void anEndIsDraggedOntoAnotherBodyAndABodyIsTakenThroughItsTie() {
        Scene scene = pendulum(JointType::Rod);
        scene.add(crate("box", {-2, 0, 4}));
        FlatRig rig{scene};
        rig.mouse.drag(rig.xz(2, 3), rig.xz(3, 3));
        QCOMPARE(rig.scene().bodies.at(0).position, Vec3(3, 0, 3));
        rig.mouse.click(rig.xz(1.5, 4));
        QCOMPARE(rig.selected(), std::set{rig.joint().id});
        rig.mouse.drag(rig.xz(0, 5), rig.xz(-2, 4));
        QCOMPARE(rig.joint().b, "box");
        QCOMPARE(rig.joint().point_b, Vec3(0, 0, 0));
    }

    void aJointFollowsItsBodyThroughTheRunAlsoIfThatIsHidden() {
        Scene scene = pendulum(JointType::Rod);
        scene.bodies[0].hidden = true;
        FlatRig rig{scene};
        for (const Step steps : {40, -25}) {
            QVERIFY(rig.step(steps));
            QVERIFY(rig.glyph().points.front().isApprox(rig.playback.frame()->bodies.at(0).centre));
        }
        rig.trigger("view_turned");
        const QPointF middle = rig.view.camera().toScreen((rig.glyph().points.front() + Vec3{0, 0, 5}) / 2);
        QCOMPARE(rig.canvas().hitsAt(middle).picks.at(0).item, rig.joint().id);
        rig.trigger("layer_joints");
        QVERIFY(rig.canvas().hitsAt(middle).picks.empty());
    }

    void aSlackRopeSagsAndABrokenRodIsRed() {
        Scene scene = pendulum(JointType::Rope);
        scene.joints[0].point_b = {-2, 0, 3};
        scene.joints[0].length = 4.5;
        FlatRig slack{scene};
        QVERIFY(slack.canvas().hitsAt(slack.xz(0, 3)).picks.empty());
        QVERIFY(std::abs(jointTrace(slack.glyph(), slack.view.camera()).length() / slack.view.camera().scale() - 4.5) <
                0.1);

        scene = pendulum(JointType::Rod);
        scene.joints[0].breaking_force = 12;
        FlatRig rig{scene};
        const QColor red = themeOf(rig.view).error;
        QVERIFY(rig.step(5));
        QVERIFY(!shows(rig, red, rig.xz(0, 5), 30));
        QVERIFY(rig.step(60));
        QVERIFY(shows(rig, red, rig.xz(0, 5), 30));
    }

    void aJointAddedInARunHoldsTheBodyWhereItIsShown() {
        Body thrown = crate("box", {0, 0, 4});
        thrown.angular_velocity = {0, 1, 0};
        FlatRig rig{sceneOf(thrown)};
        QVERIFY(rig.step(30));
        const Vec3 corner = rig.poseOfBody(0).toWorld({0.5, 0, 0.5});
        rig.drop(entry("hinge"), rig.view.camera().toScreen(corner));
        QCOMPARE(rig.joint().position, Vec3(0.5, 0, 0.5));
        QVERIFY(rig.step(30));
        QVERIFY((rig.glyph().points.front() - corner).isZero(1e-3));
        rig.trigger("delete");
        QVERIFY(rig.step(30));
        QVERIFY(rig.poseOfBody(0).toWorld({0.5, 0, 0.5}).z() < corner.z() - 0.5);
    }

    void deletingABodyTakesWhatHangsOnItInOneStep() {
        FlatRig rig{cart()};
        const Scene whole = rig.scene();
        rig.document.selection().selectItems({whole.bodies[1].id});
        rig.trigger("delete");
        QCOMPARE(rig.scene().joints.size(), 1U);
        QCOMPARE(rig.joint().name, "front axle");
        QCOMPARE(rig.scene().forces.size(), 1U);
        rig.document.undo();
        QVERIFY(rig.scene() == whole);
        rig.document.selection().selectItems({whole.bodies[0].id});
        rig.trigger("delete");
        QCOMPARE(rig.scene().itemCount(), 2U);
    }

    void copiesOfJoinedBodiesAreJoinedToEachOther() {
        FlatRig rig{cart()};
        rig.document.selection().selectItems({ItemId{1}, ItemId{2}, ItemId{3}});
        rig.trigger("duplicate");
        QCOMPARE(rig.joint(3).a, "back 2");
        QCOMPARE(rig.joint(3).b, "chassis 2");
        QCOMPARE(rig.joint(5).b, "front axle 2");
        QCOMPARE(rig.scene().forces.at(1).body, "chassis 2");

        // A wheel alone leaves its axle behind.
        rig.document.selection().selectItems({ItemId{2}, ItemId{4}});
        rig.trigger("copy");
        rig.mouse.move(rig.xz(-3, 4));
        rig.trigger("paste");
        QCOMPARE(rig.scene().bodies.size(), 7U);
        QCOMPARE(rig.scene().joints.size(), 6U);
        QVERIFY(!hasErrors(rig.document.problems()));
    }

    void aPastedPendulumBringsItsPointInTheWorld() {
        FlatRig rig{pendulum(JointType::Rope)};
        rig.mouse.click(rig.xz(2, 3));
        rig.trigger("copy");
        rig.mouse.move(rig.xz(-2, 3));
        rig.trigger("paste");
        QCOMPARE(rig.joint(1).a, "bob 2");
        QVERIFY((rig.joint(1).point_b - rig.scene().bodies.at(1).position).isApprox(Vec3{-2, 0, 2}));
        QVERIFY(rig.scene().bodies.at(1).position.x() < 0 && rig.scene().bodies.at(1).position.z() > 1);
    }
};

JOSTLE_SUITE(MechanismsTest)
#include "mechanisms_test.moc"
