#include "tests/rigid/lambda/lambda_assertions.hpp"
#include "tests/rigid/lambda/scenario_builder.hpp"
#include "tests/rigid/lambda/tolerances.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

constexpr double kCubeMass = 2.5;
const double kStandardGravity = WorldSettings{}.gravity.norm();
const double kTimeStep = WorldSettings{}.dt;

/// A ball that is thrown down, lands within the step and flies up for the rest of it, against the two parabolas.
void checkBounce(double gap, double speed, double restitution) {
    auto scenario = scenarios::sphereOnFloor({gap, {0, 0, -speed}, kCubeMass, restitution});
    const double arrival = std::sqrt(speed * speed + 2 * kStandardGravity * gap);
    const double flight = kTimeStep - (arrival - speed) / kStandardGravity;
    const double rebound = restitution * arrival;
    const double rounding = tolerance::rounding(2 * arrival);
    // The time of impact comes from a gap, which rounds with the height of the centre, half a metre.
    const double speed_rounding = rounding + kStandardGravity * tolerance::rounding(0.5) / arrival;
    LambdaAssertions{scenario.stepOnce(true, true)}
        .converged()
        .blockLayout(1)
        .normalImpulse(kCubeMass * (arrival + rebound), kCubeMass * speed_rounding)
        .near("the velocity", scenario.state().velocity, {0, 0, rebound - kStandardGravity * flight}, speed_rounding)
        .near("the height", scenario.state().centre.z() - 0.5, (rebound - kStandardGravity * flight / 2) * flight,
              rounding)
        .near("the work of correction", scenario.ledger().correction, 0, 0)
        .report();
}

}  // namespace

/// The top rung: whole steps, with every stage on.
class LambdaPipelineTest : public QObject {
    Q_OBJECT

private slots:
    void aDropsImpulseVelocityAndHeightAgree() { checkBounce(0.02, 3, 0.5); }
    void anElasticBallLeavesUpwardWithinTheStep() { checkBounce(0.05, 4, 1); }

    void aSlidingCubeSlowsAndStaysOnTheFloor() {
        auto scenario = scenarios::cubeOnFloor({.velocity = {2, 0, 0}, .mass = kCubeMass, .friction = 0.5});
        const double kick = kStandardGravity * kTimeStep;
        LambdaAssertions{scenario.stepOnce(true, true)}
            .converged()
            .onCone(0.5)
            .normalImpulse(kCubeMass * kick, kCubeMass * tolerance::kCubeSpeed)
            .near("the velocity", scenario.state().velocity, {2 - 0.5 * kick, 0, 0}, tolerance::kCubeSpeed)
            .near("the move", scenario.displacement(), {(2 - 0.25 * kick) * kTimeStep, 0, 0},
                  tolerance::kCubeSpeed * kTimeStep)
            .report();
    }

    void theImpulsesWorkIsTheChangeOfEnergy() {
        // The cube lands in the first step and slides in the other four.
        auto scenario = scenarios::cubeOnFloor({0, {3, 0, -1}, kCubeMass, 0, 0.4});
        for (int step = 0; step < 5; ++step) {
            const double before = scenario.energy().total();
            const SolveResult result = scenario.stepOnce(true, true);
            const double change = scenario.energy().total() - before;
            LambdaAssertions check{result};
            check.near("the contacts' work", result.work(), change, tolerance::rounding(before))
                .atMost("the change of energy", change, 0);
            if (step > 0) {
                const Vec3 mean_velocity = (scenario.stateBeforeStep().velocity + scenario.state().velocity) / 2;
                const Vec3 impulse = result.impulseOn(scenario.state().id);
                check.near("lambda · v", impulse.dot(mean_velocity), change, impulse.norm() * tolerance::kCubeSpeed);
            }
            check.report();
        }
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::LambdaPipelineTest)
#include "lambda_pipeline_test.moc"
