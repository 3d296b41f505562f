#include "tests/rigid/lambda/lambda_assertions.hpp"
#include "tests/rigid/lambda/scenario_builder.hpp"
#include "tests/rigid/lambda/tolerances.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

constexpr double kMass = 2.5;
/// N·s that the floor gives a level cube in one step.
const double kWeight = kMass * WorldSettings{}.gravity.norm() * WorldSettings{}.dt;
constexpr double kImpulseTolerance = kMass * tolerance::kCubeSpeed;

CollisionScenario slidingCube(const Vec2& velocity, double friction) {
    return scenarios::cubeOnFloor({.velocity = atHeight(velocity, 0), .mass = kMass, .friction = friction});
}

}  // namespace

/// The second rung: the two tangent impulses and their cone.
class LambdaFrictionTest : public QObject {
    Q_OBJECT

private slots:
    void slidingFrictionSaturates() {
        const SolveResult result = slidingCube({2, 0}, 0.5).stepOnce();
        LambdaAssertions{result}
            .converged()
            .onCone(0.5)
            .inState(ContactState::Slip)
            .normalImpulse(kWeight, kImpulseTolerance)
            .near("the friction", result.frictionImpulse(), {-0.5 * kWeight, 0, 0}, kImpulseTolerance)
            .report();
    }

    void withoutFrictionTheTangentsAreZero() {
        auto scenario = slidingCube({2, 1}, 0);
        const SolveResult result = scenario.stepOnce();
        LambdaAssertions check{result};
        for (const ContactRecord& contact : result.contacts) {
            check.near("t1", contact.lambda.y(), 0, 0).near("t2", contact.lambda.z(), 0, 0);
        }
        check.blockLayout(4).near("the velocity", scenario.state().velocity, {2, 1, 0}, tolerance::kCubeSpeed).report();
    }

    void highFrictionHoldsASlowCubeInsideTheCone() {
        // It takes m v, which is a sixth of what the cone allows and a third of what would tip the cube.
        const double speed = 0.05;
        auto scenario = slidingCube({speed, 0}, 2);
        const SolveResult result = scenario.stepOnce();
        LambdaAssertions{result}
            .converged()
            .withinCone()
            .inState(ContactState::Stick)
            .near("the friction", result.frictionImpulse(), {-kMass * speed, 0, 0}, kImpulseTolerance)
            .near("the velocity", scenario.state().velocity, Vec3::Zero(), tolerance::kCubeSpeed)
            .report();
    }

    void frictionOpposesAnObliqueSlide() {
        for (const double heading : {kPi / 6, kPi / 4, 2.0, -2.5}) {
            const SolveResult result = slidingCube(2 * directionOf(heading), 0.4).stepOnce();
            LambdaAssertions check{result};
            for (const ContactRecord& contact : result.contacts) {
                const Vec3 against = -0.4 * contact.lambda.x() * atHeight(directionOf(heading), 0);
                check.near("a point's friction", contact.friction(), against, kImpulseTolerance);
            }
            check.converged().blockLayout(4).report();
        }
    }

    void everyCornerStaysInItsCone() {
        for (const double friction : {0.1, 0.5, 0.9}) {
            for (const double fall : {0.0, 2.0}) {
                auto scenario = scenarios::cubeOnFloor({0, {1, 0.4, -fall}, kMass, 0, friction});
                for (int step = 0; step < 20; ++step) {
                    LambdaAssertions{scenario.stepOnce()}.blockLayout(4).nonNegativeNormals().withinCone().report();
                }
            }
        }
    }

    void eachPointHasOneTripletAlongTheWorldsAxes() {
        // On a floor t1 is x and t2 is y, so the triplets add up to the change of momentum with no turning of axes.
        auto scenario = slidingCube({1.2, -1.6}, 0.5);
        const SolveResult result = scenario.stepOnce();
        const std::vector<double> lambdas = result.lambdas();
        Vec3 sum = Vec3::Zero();
        for (std::size_t first = 0; first + 3 <= lambdas.size(); first += 3) {
            sum += Vec3::Map(&lambdas[first]);
        }
        LambdaAssertions{result}
            .blockLayout(4)
            .near("the sum of [n, t1, t2]", sum, kWeight * Vec3{1, -0.3, 0.4}, kImpulseTolerance)
            .report();
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::LambdaFrictionTest)
#include "lambda_friction_test.moc"
