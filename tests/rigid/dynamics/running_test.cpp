#include <algorithm>
#include <cmath>

#include "tests/rigid/dynamics/trial.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

/// Relative. What the solver's 1e-7 m/s leaves of one step's gravity, with room for a few contacts.
constexpr double kWeightError = 1e-5;
constexpr double kRunRounding = 1e-11;

Scene sleepyStack(int height) {
    Scene scene = onFloor();
    scene.world.sleep = true;
    for (int level = 0; level < height; ++level) {
        addBox(scene, {0, 0, level + 0.5});
    }
    return scene;
}

std::vector<ContactId> idsOf(const std::vector<ContactRecord>& contacts) {
    std::vector<ContactId> ids(contacts.size());
    std::ranges::transform(contacts, ids.begin(), &ContactRecord::id);
    return ids;
}

}  // namespace

/// What happens to a scene while it runs: sleep, edits and the user's hand.
class RunningTest : public QObject {
    Q_OBJECT

private slots:
    void sleepersKeepReportingTheirLoad() {
        Trial trial{sleepyStack(3)};
        trial.step(5);
        const std::vector<ContactId> ids = idsOf(trial.contacts());
        trial.runFor(1);
        QVERIFY(trial.body(0).asleep && trial.body(2).asleep);
        QCOMPARE(trial.system.report().islands, 0U);
        QCOMPARE(idsOf(trial.contacts()), ids);
        JOSTLE_NEAR(trial.floorLoad() / (3 * kGravity * kStep), 1, kWeightError);
        for (const ContactRecord& contact : trial.contacts()) {
            QCOMPARE(contact.state, ContactState::Asleep);
            QCOMPARE(contact.work_normal, 0.0);
        }
    }

    void slowMotionIsNotSleep() {
        Scene scene = sleepyStack(0);
        Body& ball = addBall(scene, {0, 0, 0.5});
        ball.velocity = {1e-3, 0, 0};
        ball.angular_velocity = {0, 2e-3, 0};
        Trial trial{scene};
        trial.runFor(8);
        JOSTLE_NEAR(trial.body().centre.x(), 8e-3, 8e-7);
    }

    void sleepChangesNothingThatAHitDoes() {
        // The first ball is still far from the stack when the second one sends it there within the step.
        Scene scene = sleepyStack(3);
        addBall(scene, {-1.2, 0, 0.25}, 0.25).material.restitution = 1;
        Body& shot = addBall(scene, {-121.9, 0, 0.25}, 0.25);
        shot.velocity = {100, 0, 0};
        shot.material.friction = 0;
        Trial sleepy{scene};
        scene.world.sleep = false;
        Trial wakeful{scene};
        sleepy.step(74);
        QVERIFY(sleepy.body(0).asleep && sleepy.body(3).asleep);
        sleepy.step(2);
        wakeful.step(76);
        QVERIFY(wakeful.body(0).velocity.x() > 10);
        for (std::size_t body = 0; body < 5; ++body) {
            JOSTLE_NEAR((sleepy.body(body).velocity - wakeful.body(body).velocity).norm(), 0, 1e-4);
        }
        JOSTLE_NEAR(sleepy.residual() / sleepy.energy(), 0, kRunRounding);
    }

    void jumbleComesToRestAndTheBooksClose() {
        Scene scene = jumble(4, 20, {}, 3);
        std::erase_if(scene.bodies, [](const Body& body) { return std::holds_alternative<SphereShape>(body.shape); });
        scene.world.sleep = true;
        Trial trial{scene};
        const double energy = trial.energy();
        trial.runFor(15);
        QVERIFY(std::ranges::all_of(trial.system.bodyStates(), &BodyState::asleep));
        JOSTLE_NEAR(trial.residual() / energy, 0, kRunRounding);
    }

    void removingASupportDropsTheSleepersOnIt() {
        Trial trial{sleepyStack(2)};
        trial.runFor(1);
        Scene after = trial.scene;
        after.bodies.erase(after.bodies.begin());
        trial.revise(after);
        QVERIFY(trial.contacts().empty());
        trial.runFor(1);
        JOSTLE_NEAR(trial.body().centre.z(), 0.5, 1e-6);
        JOSTLE_NEAR(trial.residual(), 0, kRunRounding);
    }

    void editElsewhereLeavesAStackItsIdsAndImpulses() {
        Trial trial{sleepyStack(10)};
        trial.step(10);
        const std::vector<ContactId> ids = idsOf(trial.contacts());
        Scene after = trial.scene;
        addBall(after, {10, 0, 5});
        std::ranges::rotate(after.bodies, after.bodies.end() - 1);
        trial.revise(after);
        trial.step();
        QCOMPARE(idsOf(trial.contacts()), ids);
        QVERIFY(trial.system.report().iterations <= 1);
    }

    void editOfLooksChangesNoBit() {
        Trial plain{jumble(1, 6, {}, 3)};
        plain.step(100);
        Trial renamed = plain;
        Scene after = plain.scene;
        after.bodies[0].name = "another";
        renamed.revise(after);
        plain.step(50);
        renamed.step(50);
        QCOMPARE(renamed.hash(), plain.hash());
    }

    void bodyKeepsItsMotionUnlessThatWasEdited() {
        Scene scene = inSpace();
        addBall(scene, {0, 0, 0}).velocity = {1, 0, 0};
        Trial trial{scene};
        trial.runFor(1.6);
        scene.bodies[0].mass = 3;
        trial.revise(scene);
        JOSTLE_NEAR(trial.body().centre.x(), 1.6, kRunRounding);
        JOSTLE_NEAR(trial.ledger.exchange, 1, kRunRounding);
        scene.bodies[0].velocity = {0, 2, 0};
        trial.revise(scene);
        JOSTLE_NEAR(trial.body().centre.x(), 1.6, kRunRounding);
        QCOMPARE(trial.body().velocity, Vec3(0, 2, 0));
        scene.bodies[0].position = {5, 5, 5};
        trial.revise(scene);
        QCOMPARE(trial.body().centre, Vec3(5, 5, 5));
    }

    void newFrictionReachesAContactThatExists() {
        Scene scene = onFloor();
        addBox(scene, {0, 0, 0.5}).velocity = {3, 0, 0};
        Trial trial{scene};
        trial.step(10);
        const double speed = trial.body().velocity.x();
        scene.world.floor->friction = 0;
        trial.revise(scene);
        trial.step(10);
        JOSTLE_NEAR(trial.body().velocity.x(), speed, 1e-6);
    }

    void handLiftsASleeperAndThrowsIt() {
        Trial trial{sleepyStack(1)};
        trial.runFor(1);
        const ItemId cube = trial.body().id;
        trial.system.hold(cube, {2, 0, 3.5});
        trial.runFor(2);
        JOSTLE_NEAR((trial.body().centre - Vec3{2, 0, 3.5}).norm(), 0, 1e-6);
        QVERIFY(!trial.body().asleep);
        trial.system.release(cube, Vec3{4, 0, 0}, trial.ledger);
        JOSTLE_NEAR(trial.ledger.drive, 3 * kGravity + 8, 1e-4);
        trial.step(10);
        JOSTLE_NEAR(trial.body().velocity.z(), -10 * kStep * kGravity, kRunRounding);
        JOSTLE_NEAR(trial.residual(), 0, kRunRounding);
    }

    void handCannotPullABodyThroughAWall() {
        Scene scene = sleepyStack(1);
        Wall& wall = scene.add(Wall{});
        wall.points = {{4, -5}, {4, 5}};
        Trial trial{scene};
        trial.system.hold(trial.body().id, {50, 0, 0.5});
        for (int step = 0; step < 200; ++step) {
            trial.step();
            QVERIFY(trial.body().centre.x() < 3.4 + 0.02);
        }
        JOSTLE_NEAR(trial.body().centre.x(), 3.4, scene.world.solver.slop);
        JOSTLE_NEAR(trial.residual(), 0, 100 * kRunRounding);
    }

    void islandThatIsTooLargeSaysSoAndYieldsToEffort() {
        for (const int effort : {1, 10}) {
            Scene scene = onFloor();
            scene.world.solver.effort = effort;
            addPyramid(scene, 16);
            addBall(scene, {0.3, -1.55, 1}, 1, 50).velocity = {0, 1, 0};
            Trial trial{scene};
            double worst = 0;
            for (int step = 0; step < 4; ++step) {
                trial.step();
                const SolverReport report = trial.system.report();
                QCOMPARE(report.converged, report.residual <= 1e-6);
                worst = std::max(worst, report.residual);
            }
            QVERIFY(effort == 1 ? worst > 1e-4 : worst <= 1e-6);
            JOSTLE_NEAR(trial.residual() / trial.energy(), 0, kRunRounding);
        }
    }

    void overflowShowsInTheLedger() {
        Scene scene = inSpace();
        addBox(scene, {0, 0, 0}).velocity = {1e308, 0, 0};
        Trial trial{scene};
        trial.step(200);
        QVERIFY(!std::isfinite(trial.ledger.sum()));
    }
};

JOSTLE_SUITE(RunningTest)
#include "running_test.moc"
