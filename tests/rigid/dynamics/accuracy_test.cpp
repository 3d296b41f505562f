#include <algorithm>
#include <cmath>

#include "core/geometry/random.hpp"
#include "core/scene/body_geometry.hpp"
#include "tests/rigid/dynamics/trial.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

// Each limit given to isWithin() guards a figure of the manual, and is at most ten times that figure.

/// Relative, after a few impacts in a row.
constexpr double kImpactError = 1e-8;
/// What a converged step's 1e-6 m/s leaves of one step's gravity, 0.157 m/s.
constexpr double kLoadError = 1e-5;
/// Relative. Thousands of roundings.
constexpr double kRounding = 1e-11;

/// How high the centre gets after that many bounces, from the energy of the flight.
double apexAfter(int bounces, Trial& trial, std::size_t body = 0) {
    for (int step = 0; step < 2000 && bounces > 0; ++step) {
        const double before = trial.body(body).velocity.z();
        trial.step();
        bounces -= before < 0 && trial.body(body).velocity.z() > 0 ? 1 : 0;
    }
    const BodyState state = trial.body(body);
    return state.centre.z() + state.velocity.z() * state.velocity.z() / (2 * kGravity);
}

double furthestMove(Trial& trial, double seconds) {
    const std::vector<BodyState> start = trial.system.bodyStates();
    trial.runFor(seconds);
    double furthest = 0;
    for (std::size_t body = 0; body < start.size(); ++body) {
        furthest = std::max(furthest, (trial.body(body).centre - start[body].centre).norm());
    }
    return furthest;
}

void addShapeRows() {
    QTest::addColumn<int>("kind");
    QTest::newRow("ball") << 0;
    QTest::newRow("cube") << 1;
    QTest::newRow("hull") << 2;
}

/// One unit high, around its centre.
Shape shapeOfRow(int kind, double size) {
    const std::array<Shape, 3> shapes{SphereShape{size / 2}, BoxShape{Vec3::Constant(size)}, prism(4, size / 2, size)};
    return shapes.at(kind);
}

}  // namespace

/// The textbook's cases, against their closed forms.
class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void bounceKeepsTheSquareOfRestitution_data() { addShapeRows(); }

    void bounceKeepsTheSquareOfRestitution() {
        QFETCH(int, kind);
        double worst = 0;
        for (const double size : {0.02, 1.0, 30.0}) {
            for (const double dt : {0.002, kStep, 0.05}) {
                Scene scene = onFloor();
                scene.world.dt = dt;
                Body& body = addBox(scene, {0, 0, size / 2 + 1.37});
                body.shape = shapeOfRow(kind, size);
                body.material.restitution = 0.7;
                Trial trial{scene};
                worst = std::max(worst, std::abs((apexAfter(1, trial) - size / 2) / (0.49 * 1.37) - 1));
            }
        }
        QVERIFY(isWithin("first apex, e = 0.7", worst, 1e-13));
    }

    void ballBouncesOffARestingCrateAsOffTheFloor() {
        Scene scene = onFloor();
        addBox(scene, {0, 0, 0.5});
        addBall(scene, {0, 0, 2.75}, 0.25).material.restitution = 0.7;
        Trial trial{scene};
        QVERIFY(isWithin("apex off a crate", (apexAfter(1, trial, 1) - 1.25) / (0.49 * 1.5) - 1, 3e-10));
    }

    /// The flights shrink by e each time, so infinitely many bounces end after (1 + e) / (1 - e) times the first fall.
    void ballWithoutAThresholdStopsBouncingOnTime() {
        Scene scene = onFloor();
        scene.world.solver.restitution_threshold = 0;
        addBall(scene, {0, 0, 1.5}).material.restitution = 0.5;
        Trial trial{scene};
        const double end = 3 * std::sqrt(2 / kGravity);
        trial.runFor(end - 2 * kStep);
        QVERIFY(trial.energy() > 0.5 * kGravity + 1e-3);
        trial.step(4);
        JOSTLE_NEAR(trial.body().velocity.z(), 0, 1e-7);
        QCOMPARE(trial.contacts().at(0).state, ContactState::Stick);
    }

    void slidingCubeStopsWhereCoulombSays() {
        constexpr double kFriction = 0.4;
        const Vec3 velocity{1.5, -2, 0};
        Scene scene = onFloor(kFriction);
        Body& cube = addBox(scene, {0, 0, 0.5});
        cube.velocity = velocity;
        cube.material.friction = kFriction;
        Trial trial{scene};
        trial.runFor(2);
        const double distance = velocity.squaredNorm() / (2 * kFriction * kGravity);
        const Vec3 end = distance * velocity.normalized() + Vec3{0, 0, 0.5};
        // Only the last step errs, in which it stops part of the way through: by at most μ g dt² / 8.
        const double limit = kFriction * kGravity * kStep * kStep / 8 / distance;
        QVERIFY(isWithin("stopping distance", (trial.body().centre - end).norm() / distance, limit));
    }

    void cubeHoldsUpToTheFrictionAngle() {
        for (const double beyond : {-1e-3, 1e-3}) {
            const double slope = std::atan(0.5) + beyond;
            Scene scene = onFloor();
            scene.world.gravity = kGravity * Vec3{0.6 * std::sin(slope), 0.8 * std::sin(slope), -std::cos(slope)};
            addBox(scene, {0, 0, 0.5});
            Trial trial{scene};
            trial.runFor(4);
            const double acceleration = kGravity * std::max(0.0, std::sin(slope) - 0.5 * std::cos(slope));
            JOSTLE_NEAR(trial.body().velocity.norm() / 4, acceleration, kLoadError * kGravity);
        }
    }

    void slidingBallEndsUpRollingAtFiveSevenths() {
        Scene scene = onFloor();
        addBall(scene, {0, 0, 0.5}).velocity = {3.5, 0, 0};
        Trial trial{scene};
        trial.runFor(2);
        QVERIFY(isWithin("rolling speed", trial.body().velocity.x() / 2.5 - 1, 4e-15));
        JOSTLE_NEAR(trial.ledger.friction, -3.5 * 3.5 / 7, kLoadError);
    }

    void cradlePassesAllTheSpeedToTheLastBall() {
        Scene scene = inSpace();
        for (const double x : {-0.3, 1.0, 2.0, 3.0, 4.0}) {
            addBall(scene, {x, 0, 0}).material = {.friction = 0, .restitution = 1};
        }
        scene.bodies[0].velocity = {2, 0, 0};
        Trial trial{scene};
        trial.runFor(1.6);
        QVERIFY(isWithin("cradle, last ball's speed", trial.body(4).velocity.x() / 2 - 1, 1e-15));
        JOSTLE_NEAR(trial.body(4).centre.x(), 4 + 2 * 1.6 - 0.3, kImpactError);
        JOSTLE_NEAR(trial.body(3).velocity.x(), 0, kImpactError);
    }

    /// Galperin's blocks: at a mass ratio of 100² they collide 314 times, most of them within a few steps.
    void heavyBallReboundsFromALightOneAtAWall() {
        Scene scene = inSpace();
        addBall(scene, {1, 0, 0}).material = {.friction = 0, .restitution = 1};
        addBall(scene, {3, 0, 0}, 0.5, 1e4).velocity = {-2, 0, 0};
        addBox(scene, {-0.5, 0, 0}, {1, 4, 4}).is_static = true;
        Trial trial{scene};
        trial.runFor(3);
        const double turn = 2 * std::atan(0.01);
        JOSTLE_NEAR(trial.body(1).velocity.x(), -2 * std::cos(157 * turn), 1e-6);
    }

    void obliqueHitLeavesAlongTheLineOfCentres() {
        for (const double offset : {0.6, 0.999, 1.001}) {
            Scene scene = inSpace();
            addBall(scene, {0, 0, 0}).material = {.friction = 0, .restitution = 1};
            addBall(scene, {-2.3, offset, 0}).velocity = {9, 0, 0};
            Trial trial{scene};
            trial.runFor(1);
            const double cosine = std::sqrt(std::max(0.0, 1 - offset * offset));
            // The touch is found to 1e-8 m of gap, which at a grazing angle is 1e-8 / cosine of way.
            JOSTLE_NEAR((trial.body().velocity - 9 * cosine * Vec3{cosine, -offset, 0}).norm(), 0, 1e-5);
        }
    }

    void shotReboundsAtThePlateAndNotBeyond_data() { addShapeRows(); }

    void shotReboundsAtThePlateAndNotBeyond() {
        QFETCH(int, kind);
        Scene scene = inSpace();
        Body& shot = addBox(scene, {0, 0, 5.3});
        shot.shape = shapeOfRow(kind, 0.05);
        shot.velocity = {0, 0, -300};
        shot.material.restitution = 0.5;
        addBox(scene, {0, 0, 0}, {4, 4, 0.01}).is_static = true;
        Trial trial{scene};
        trial.step(5);
        const double expected = 0.03 + 0.5 * (300 * 5 * kStep - (5.3 - 0.03));
        QVERIFY(isWithin("place after a 300 m/s rebound, m", trial.body().centre.z() - expected, 1e-14));
    }

    void heavyCubeRestsOnALightOne() {
        for (const double drop : {0.0, 1.0}) {
            Scene scene = onFloor();
            addBox(scene, {0, 0, 0.5});
            addBox(scene, {0.05, 0, 1.5 + drop}, Vec3::Ones(), 1000);
            Trial trial{scene};
            trial.runFor(5);
            QVERIFY(isWithin("1000:1 stack, sag in m", (trial.body(1).centre - Vec3{0.05, 0, 1.5}).norm(), 1e-8));
            JOSTLE_NEAR(trial.floorLoad() / (1001 * kGravity * kStep), 1, kLoadError);
        }
    }

    void slidingOverFlushTilesLosesNothing_data() { addShapeRows(); }

    void slidingOverFlushTilesLosesNothing() {
        QFETCH(int, kind);
        Scene scene = onFloor();
        scene.world.floor.reset();
        Body& slider = addBox(scene, {0, 0, 0.4});
        slider.shape = shapeOfRow(kind, 0.8);
        slider.velocity = {4.3, 0, 0};
        slider.material.friction = 0;
        for (int tile = 0; tile < 15; ++tile) {
            addBox(scene, {1.0 * tile, 0, -0.5}, {1, 3, 1}).is_static = true;
        }
        Trial trial{scene};
        trial.runFor(3);
        QVERIFY(isWithin("flush tiles, speed lost", trial.body().velocity.x() / 4.3 - 1, 4e-10));
    }

    void tumblingBrickKeepsEnergyAndAngularMomentum() {
        Scene scene = inSpace();
        addBox(scene, {0, 0, 0}, {1, 2, 3}).angular_velocity = {0.05, 6, 0.05};
        const Mat3 inertia = massProperties(scene.bodies[0]).inertia;
        const Vec3 momentum = inertia * scene.bodies[0].angular_velocity;
        Trial trial{scene};
        const double energy = trial.energy();
        double least_alignment = 1;
        for (int step = 0; step < 1250; ++step) {
            trial.step();
            least_alignment = std::min(least_alignment, (trial.body().orientation * Vec3::UnitY()).y());
        }
        const BodyState end = trial.body();
        const Vec3 end_momentum = end.orientation * (inertia * (end.orientation.conjugate() * end.angular_velocity));
        QVERIFY(isWithin("free tumble, energy", trial.energy() / energy - 1, 4e-12));
        QVERIFY(isWithin("free tumble, angular momentum", (end_momentum - momentum).norm() / momentum.norm(), 7e-12));
        QVERIFY2(least_alignment < -0.99, "a spin about the middle axis must flip over");
    }

    void towerOfTwentyStands() {
        Scene scene = onFloor();
        Random random{3};
        for (int level = 0; level < 20; ++level) {
            addBox(scene, atHeight(inPlan(randomVector(random, 0.01)), level + 0.5));
        }
        Trial trial{scene};
        QVERIFY(isWithin("tower of 20 after 60 s, m", furthestMove(trial, 60), 1e-15));
        QVERIFY(trial.system.report().converged);
    }

    void cornersShareTheLoadEvenly() {
        Scene scene = onFloor();
        for (int level = 0; level < 3; ++level) {
            addBox(scene, {0, 0, level + 0.5}, Vec3::Ones(), level + 1);
        }
        Trial trial{scene};
        trial.step(20);
        const Vec3 quarter{6 * kGravity * kStep / 4, 0, 0};
        const std::vector<ContactRecord> contacts = trial.contacts();
        QCOMPARE(contacts.size(), 12U);
        for (const ContactRecord& corner : std::span{contacts}.first(4)) {
            JOSTLE_NEAR((corner.lambda - quarter).norm() / quarter.x(), 0, kLoadError);
        }
    }

    /// Friction at the floor tips the load forward: by μ of the mean, on a cube.
    void slidingCubeLeansOnItsFrontCornersAlike() {
        Scene scene = onFloor();
        addBox(scene, {0, 0, 0.5}).velocity = {3, 0, 0};
        Trial trial{scene};
        trial.step(10);
        QCOMPARE(trial.contacts().size(), 4U);
        for (const ContactRecord& corner : trial.contacts()) {
            const double lean = corner.point.x() > trial.body().centre.x() ? 1.5 : 0.5;
            JOSTLE_NEAR(corner.lambda.x() / (kGravity * kStep / 4), lean, kLoadError);
            QCOMPARE(corner.state, ContactState::Slip);
        }
    }

    void archOfLooseStonesStands() {
        constexpr int kStones = 25;
        Scene scene = onFloor(0.8);
        for (int stone = 0; stone < kStones; ++stone) {
            HullShape wedge;
            for (const int side : {stone, stone + 1}) {
                const Vec2 out = directionOf(kPi * side / kStones);
                for (const Vec2& place : {Vec2{4, -0.5}, Vec2{4, 0.5}, Vec2{5, -0.5}, Vec2{5, 0.5}}) {
                    wedge.points.emplace_back(place.x() * out.x(), place.y(), place.x() * out.y());
                }
            }
            Body& body = addBox(scene, Vec3::Zero());
            body.shape = wedge;
            body.material.friction = 0.8;
        }
        Trial trial{scene};
        QVERIFY(isWithin("arch of 25 after 10 s, m", furthestMove(trial, 10), 3e-7));
        JOSTLE_NEAR(trial.floorLoad() / (kStones * kGravity * kStep), 1, 10 * kLoadError);
    }

    void droppedPyramidRecoversItsHeight() {
        Scene scene = onFloor();
        addPyramid(scene, 10, 0.01);
        Trial trial{scene};
        trial.runFor(5);
        // Each of the ten rows keeps 0.2 mm of overlap.
        QVERIFY(isWithin("pyramid dropped from 10 mm gaps, sag in m", trial.body(54).centre.z() - 9.5, 10 * 2.1e-4));
    }

    void fastSpinningBodiesStayOutOfEachOther() {
        double deepest = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Trial trial{jumble(seed, 8, {.restitution = 0.5}, 20.0 * seed)};
            for (int step = 0; step < 200; ++step) {
                trial.step();
                deepest = std::max(deepest, trial.deepestOverlap());
            }
        }
        QVERIFY(isWithin("overlap at 20 to 60 rad/s, m", deepest, 0.01));
    }

    void elasticJumbleKeepsItsEnergy() {
        double worst = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Trial trial{jumble(seed, 12, {.friction = 0, .restitution = 1}, 3)};
            const double energy = trial.energy();
            trial.runFor(10);
            worst = std::max(worst, std::abs(trial.energy() / energy - 1));
            JOSTLE_NEAR(trial.residual() / energy, 0, kRounding);
        }
        QVERIFY(isWithin("e = 1 and no friction, energy after 10 s", worst, 5e-11));
    }
};

JOSTLE_SUITE(AccuracyTest)
#include "accuracy_test.moc"
