#include "tests/rigid/lambda/lambda_assertions.hpp"
#include "tests/rigid/lambda/scenario_builder.hpp"
#include "tests/rigid/lambda/tolerances.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

constexpr double kBodyMass = 2.5;
constexpr double kSpeed = 3;

/// One point, so the solve is a closed form: lambda = m (1 + e) v.
void checkBallImpact(double restitution) {
    auto scenario =
        scenarios::sphereOnFloor({.velocity = {0, 0, -kSpeed}, .mass = kBodyMass, .restitution = restitution});
    LambdaAssertions{scenario.stepOnce(false)}
        .converged()
        .blockLayout(1)
        .inState(ContactState::Impact)
        .normalImpulse(kBodyMass * (1 + restitution) * kSpeed, tolerance::rounding(2 * kBodyMass * kSpeed))
        .near("the velocity", scenario.state().velocity, {0, 0, restitution * kSpeed}, tolerance::rounding(kSpeed))
        .report();
}

/// Each cube's velocity is mirrored in that of the centre of mass.
void checkElasticCubes(double first_mass, double second_mass) {
    const Vec3 first{2, 0, 0};
    const Vec3 second{-1, 0, 0};
    auto scenario = scenarios::twoCubes({0, first.x(), second.x(), first_mass, second_mass, 1, 0});
    const double reduced_mass = first_mass * second_mass / (first_mass + second_mass);
    const Vec3 common = (first_mass * first + second_mass * second) / (first_mass + second_mass);
    LambdaAssertions{scenario.stepOnce()}
        .converged()
        .blockLayout(4)
        .normalImpulse(2 * reduced_mass * (first - second).x(), reduced_mass * tolerance::kCubeImpactSpeed)
        .near("the first's velocity", scenario.state(0).velocity, 2 * common - first, tolerance::kCubeImpactSpeed)
        .near("the second's velocity", scenario.state(1).velocity, 2 * common - second, tolerance::kCubeImpactSpeed)
        .report();
}

}  // namespace

/// The first rung: the normal impulse alone.
class LambdaNormalTest : public QObject {
    Q_OBJECT

private slots:
    void noRestitutionArrestsTheBall() { checkBallImpact(0); }
    void partialRestitutionReturnsThatShareOfTheSpeed() { checkBallImpact(0.7); }
    void fullRestitutionReversesTheBall() { checkBallImpact(1); }
    void equalMassesSwapVelocities() { checkElasticCubes(kBodyMass, kBodyMass); }
    void unequalMassesFollowTheElasticFormula() { checkElasticCubes(2 * kBodyMass, kBodyMass); }

    void aRestingBallIsGivenItsWeight() {
        auto scenario = scenarios::sphereOnFloor({.mass = kBodyMass, .restitution = 0.7});
        const WorldSettings& world = scenario.scene().world;
        const double kick = world.gravity.norm() * world.dt;
        LambdaAssertions{scenario.stepOnce()}
            .converged()
            .nonNegativeNormals()
            .inState(ContactState::Stick)
            .normalImpulse(kBodyMass * kick, tolerance::rounding(kBodyMass * kick))
            .near("the velocity", scenario.state().velocity, Vec3::Zero(), tolerance::rounding(kick))
            .report();
    }

    void noContactEverPulls() {
        for (const double restitution : {0.0, 0.7, 1.0}) {
            for (const double speed : {-kSpeed, -0.1, 0.0, 0.1, kSpeed}) {
                const scenarios::OnFloor drop{-0.001, {0, 0, speed}, kBodyMass, restitution};
                for (auto scenario :
                     {scenarios::sphereOnFloor(drop), scenarios::cubeOnFloor(drop),
                      scenarios::twoCubes({-0.001, -speed, speed, 2 * kBodyMass, kBodyMass, restitution})}) {
                    for (int step = 0; step < 3; ++step) {
                        LambdaAssertions{scenario.stepOnce()}.converged().nonNegativeNormals().report();
                    }
                }
            }
        }
    }

    void theAssertionsListEveryViolation() {
        SolveResult faulty{{{.lambda = {-1, 0, 0}}, {.lambda = {1, 0.6, 0}, .mu = 0.5}, {.lambda = {-2, 0, 0}}}};
        faulty.report.converged = false;
        QCOMPARE(LambdaAssertions{faulty}.converged().nonNegativeNormals().withinCone().violations().size(), 4U);
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::LambdaNormalTest)
#include "lambda_normal_test.moc"
