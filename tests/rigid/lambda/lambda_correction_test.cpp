#include "tests/rigid/lambda/lambda_assertions.hpp"
#include "tests/rigid/lambda/scenario_builder.hpp"
#include "tests/rigid/lambda/tolerances.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

constexpr SolverSettings kSolver;

double expectedCorrection(double depth) {
    return kSolver.beta * std::max(depth - kSolver.slop, 0.0);
}

/// For a cube's face, whose four corners are corrected in turn.
double allowanceFor(double depth) {
    return expectedCorrection(depth) * tolerance::correctionShortfall(kSolver.position_iterations);
}

LambdaAssertions correctOnce(CollisionScenario& scenario) {
    return LambdaAssertions{scenario.stepOnce(false, true)};
}

}  // namespace

/// The third rung: moving bodies out of overlap, by beta (depth - slop) a step.
class LambdaCorrectionTest : public QObject {
    Q_OBJECT

private slots:
    void anOverlapWithinTheSlopIsLeft() {
        auto scenario = scenarios::cubeOnFloor({.gap = -0.001});
        correctOnce(scenario).blockLayout(4).near("the move", scenario.displacement(), Vec3::Zero(), 0).report();
    }

    void aDeepOverlapIsCorrectedInPartAndByInverseMass() {
        auto scenario = scenarios::overlappingCubes(0.05, 3, 1);
        const Vec3 whole{expectedCorrection(0.05), 0, 0};
        correctOnce(scenario)
            .near("the heavy cube's move", scenario.displacement(0), -whole / 4, allowanceFor(0.05))
            .near("the light cube's move", scenario.displacement(1), 3 * whole / 4, allowanceFor(0.05))
            .near("the centre of mass's move", 3 * scenario.displacement(0) + scenario.displacement(1), Vec3::Zero(),
                  tolerance::rounding(3))
            .report();
    }

    void cubesThatOnlyTouchAreNotMoved() {
        auto scenario = scenarios::overlappingCubes(0);
        correctOnce(scenario)
            .near("the first's move", scenario.displacement(0), Vec3::Zero(), 0)
            .near("the second's move", scenario.displacement(1), Vec3::Zero(), 0)
            .report();
    }

    void correctionAddsNoVelocity() {
        auto scenario = scenarios::cubeOnFloor({.gap = -0.1, .velocity = {1, 0, 0}, .friction = 0});
        correctOnce(scenario)
            .normalImpulse(0, 0)
            .near("the rise", scenario.displacement().z(), expectedCorrection(0.1), allowanceFor(0.1))
            .near("the velocity", scenario.state().velocity, {1, 0, 0}, 0)
            .near("the spin", scenario.state().angular_velocity, Vec3::Zero(), 0)
            .report();
    }

    void aFlatFaceRisesLevel() {
        auto scenario = scenarios::cubeOnFloor({.gap = -0.05});
        LambdaAssertions check = correctOnce(scenario);
        for (const Vec3& corner : {Vec3{1, 1, -1}, Vec3{-1, 1, -1}, Vec3{-1, -1, -1}, Vec3{1, -1, -1}}) {
            const double height = (scenario.state().centre + scenario.state().orientation * corner / 2).z();
            check.near("a corner's rise", height + 0.05, expectedCorrection(0.05), allowanceFor(0.05));
        }
        check.blockLayout(4).report();
    }

    void theCorrectionIsBetaTimesTheDepthBeyondTheSlop() {
        for (const double depth : {0.006, 0.02, 0.05, 0.2}) {
            auto ball = scenarios::sphereOnFloor({.gap = -depth});
            auto uncorrected = ball;
            uncorrected.stepOnce(false, false);
            correctOnce(ball)
                .near("the move", ball.displacement(), {0, 0, expectedCorrection(depth)}, tolerance::rounding(1))
                .near("the move without that stage", uncorrected.displacement(), Vec3::Zero(), 0)
                .report();
        }
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::LambdaCorrectionTest)
#include "lambda_correction_test.moc"
