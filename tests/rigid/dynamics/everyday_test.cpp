#include <algorithm>
#include <cmath>

#include "tests/rigid/dynamics/trial.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

bool allSleep(const Trial& trial) {
    return std::ranges::all_of(trial.system.bodyStates(), &BodyState::asleep);
}

}  // namespace

/// Things that lie on a desk, and collapses, at the default settings.
class EverydayTest : public QObject {
    Q_OBJECT

private slots:
    void dieHitsTheEdgeOfAFixedCube() {
        const Vec3 size = Vec3::Constant(0.02);
        Scene scene = onFloor();
        Body& post = addBox(scene, {0, 0, 1}, size);
        post.is_static = true;
        post.orientation = Eigen::AngleAxisd{kPi / 6, Vec3::UnitX()};
        addBox(scene, {0, 0, 2.05}, size, 0.01);
        Trial trial{scene};
        trial.runFor(0.5);
        QVERIFY(trial.energy() < 0.9 * 0.01 * kGravity * 2.05);
        QVERIFY(std::abs(trial.body().centre.y()) > 0.01);
    }

    void droppedDeckKeepsItsHeightAndOrder() {
        constexpr double kCard = 3e-4;
        Random random{1};
        Scene scene = onFloor();
        for (int card = 0; card < 52; ++card) {
            addBox(scene, atHeight(inPlan(randomVector(random, 0.003)), 0.05 + 0.001 * card), {0.088, 0.063, kCard},
                   0.0017)
                .orientation = Eigen::AngleAxisd{random.uniform(-0.1, 0.1), Vec3::UnitZ()};
        }
        Trial trial{scene};
        trial.runFor(2);
        for (std::size_t card = 1; card < 52; ++card) {
            JOSTLE_NEAR((trial.body(card).centre - trial.body(card - 1).centre).z() / kCard, 1, 0.01);
        }
        QVERIFY(isWithin("deck of 52, height", (trial.body(51).centre.z() + kCard / 2) / (52 * kCard) - 1, 0.005));
    }

    void rodStaysOnTheFloorAtALongStep() {
        for (const double height : {0.2, 0.37, 0.61, 1.0}) {
            Scene scene = onFloor();
            scene.world.dt = 0.05;
            addBox(scene, {0, 0, height}, {0.1, 0.005, 0.005}, 0.02);
            Trial trial{scene};
            trial.runFor(3);
            JOSTLE_NEAR(trial.body().centre.z() / 0.0025, 1, 0.01);
        }
    }

    void heavyPlateLiesOnAPebbleAndNotAroundIt() {
        Random random{2};
        Scene scene = onFloor();
        addBox(scene, {0.03, 0.02, 0.012}, {}, 0.001).shape = randomHull(random, 0.02);
        addBox(scene, {0, 0, 0.25}, {0.25, 0.275, 0.005}).orientation = Eigen::AngleAxisd{0.3, Vec3::UnitY()};
        Trial trial{scene};
        trial.runFor(3);
        JOSTLE_NEAR(trial.deepestOverlap() / 0.005, 0, 0.1);
    }

    void coinThatLeansOnAnotherComesToRest() {
        Random random{3};
        for (int attempt = 0; attempt < 10; ++attempt) {
            Scene scene = onFloor();
            scene.world.sleep = true;
            addBox(scene, {0, 0, 0.001}, {}, 0.007).shape = prism(24, 0.012, 0.002);
            const Vec2 place = random.uniform(0.013, 0.02) * directionOf(random.uniform(0, 2 * kPi));
            addBox(scene, atHeight(place, 0.01), {}, 0.007).shape = prism(24, 0.012, 0.002);
            Trial trial{scene};
            trial.runFor(3);
            QVERIFY(allSleep(trial));
        }
    }

    void heavyBallOnASpinningOneGainsNothing() {
        Scene scene = onFloor(1.3);
        scene.world.dt = 0.033;
        Body& lower = addBall(scene, {-0.031, 0.167, 0.162}, 0.1575, 1.19);
        lower.material.restitution = 0.43;
        lower.angular_velocity = {-0.958, 1.35, 2.88};
        addBall(scene, {-0.041, 0.062, 0.491}, 0.143, 43.4);
        Trial trial{scene};
        for (int step = 0; step < 20; ++step) {
            const double before = trial.ledger.impact + trial.ledger.friction;
            trial.step();
            QVERIFY(trial.ledger.impact + trial.ledger.friction - before < 1e-4);
        }
    }

    void largeDroppedWallGivesBackItsSag() {
        Scene scene = onFloor();
        addPyramid(scene, 30, 0.01);
        Trial trial{scene};
        trial.runFor(2);
        // Each of the 30 rows keeps 0.2 mm of overlap.
        QVERIFY(isWithin("wall of 465 dropped from 10 mm gaps, sag in m", trial.body(464).centre.z() - 29.5, 0.007));
    }

    void leaningBodyDoesNotCreepWhileItsSagIsTakenBack() {
        Random random{4};
        int lifts = 0;
        for (int attempt = 0; attempt < 40; ++attempt) {
            Scene scene = onFloor(1);
            addBox(scene, {0.6, 0, 0.15}, {0.6, 2, 0.3}).is_static = true;
            Body& plank = addBox(scene, {0, 0, random.uniform(0.5, 1.5)}, {1, 0.4, 0.2});
            plank.orientation = randomTurn(random);
            plank.material.friction = 1;
            Trial trial{scene};
            for (int step = 0; step < 150; ++step) {
                const BodyState before = trial.body();
                trial.step();
                const BodyState after = trial.body();
                if (before.velocity.norm() + after.velocity.norm() < 1e-7) {
                    const Vec3 move = after.centre - before.centre;
                    lifts += move.z() > 1e-7 ? 1 : 0;
                    JOSTLE_NEAR(inPlan(move).norm(), 0, 1e-8);
                }
            }
        }
        QVERIFY(lifts > 0);
    }

    void fallingHeapConverges() {
        Scene scene = jumble(5, 50, {}, 3);
        Trial trial{scene};
        int misses = 0;
        for (int step = 0; step < 400; ++step) {
            trial.step();
            misses += trial.system.report().converged ? 0 : 1;
        }
        QVERIFY(isWithin("heap of 50, share of steps not converged", misses / 400.0, 0.02));
    }
};

JOSTLE_SUITE(EverydayTest)
#include "everyday_test.moc"
