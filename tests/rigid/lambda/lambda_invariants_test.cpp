#include "tests/rigid/lambda/lambda_assertions.hpp"
#include "tests/rigid/lambda/tolerances.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

constexpr int kBodies = 7;
constexpr int kSteps = 150;

/// Bodies of any shape, mass and material that start apart and are thrown at one spot. Speeds follow the square root
/// of the size, so that a scene of any size plays out alike under gravity.
Scene melee(Random& random, double size, bool has_floor) {
    Scene scene;
    scene.world.dt = std::min(0.016 * std::sqrt(size) * random.uniform(0.5, 2), 0.05);
    if (!has_floor) {
        scene.world.floor.reset();
        scene.world.gravity.setZero();
    }
    for (int index = 0; index < kBodies; ++index) {
        Body& body = scene.add(Body{});
        const Vec2 outward = directionOf(2 * kPi * index / kBodies);
        body.name = std::to_string(index);
        body.shape = randomShape(random, size);
        body.position = size * atHeight(2.2 * outward, random.uniform(0.9, 1.2));
        body.orientation = randomTurn(random);
        body.velocity = std::sqrt(size) * (atHeight(-5 * outward, 0) + randomVector(random, 0.3));
        body.angular_velocity = randomVector(random, 4 / std::sqrt(size));
        body.mass = std::pow(10, random.uniform(-1, 1));
        body.material = {random.uniform(0, 1.2), random.uniform() < 0.5 ? 0 : random.uniform()};
    }
    return scene;
}

/// One step of a melee.
struct Witness {
    const CollisionScenario& scenario;
    const SolveResult& result;
    Ledger ledger_before;
    double energy_before;
    double energy_at_start;
};

/// Steps many melees of the data row's size, and hands each step to check(witness, assertions).
template <class Check>
void checkMelees(bool has_floor, Check check) {
    QFETCH(double, size);
    int loaded_steps = 0;
    for (std::uint64_t seed = 1; seed <= 12 && !QTest::currentTestFailed(); ++seed) {
        Random random{seed, QTest::currentDataTag()};
        CollisionScenario scenario{melee(random, size, has_floor)};
        const double energy_at_start = scenario.energy().total();
        for (int step = 1; step <= kSteps && !QTest::currentTestFailed(); ++step) {
            const Ledger ledger = scenario.ledger();
            const double energy = scenario.energy().total();
            const SolveResult result = scenario.stepOnce(true, true);
            LambdaAssertions assertions{result};
            check(Witness{scenario, result, ledger, energy, energy_at_start}, assertions);
            assertions.report("seed " + std::to_string(seed) + ", step " + std::to_string(step));
            loaded_steps += result.normalImpulse() > 0 ? 1 : 0;
        }
    }
    QVERIFY(QTest::currentTestFailed() || loaded_steps > 20);
}

/// Every sweep rounds the velocities anew, and the errors of a thousand add up like a random walk.
double sweptRounding(double largest_term) {
    return std::sqrt(1000.0) * tolerance::rounding(largest_term);
}

void addSizes() {
    QTest::addColumn<double>("size");
    for (const double size : {0.03, 1.0, 30.0}) {
        QTest::addRow("%g m", size) << size;
    }
}

}  // namespace

/// What must hold of any step, whatever the shapes and whether or not the solver converged.
class LambdaInvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void theReportedImpulsesAreTheChangeOfMomentum_data() { addSizes(); }
    void theReportedImpulsesAreTheChangeOfMomentum() {
        for (const bool has_floor : {true, false}) {
            checkMelees(has_floor, [](const Witness& step, LambdaAssertions& check) {
                const Scene& scene = step.scenario.scene();
                for (std::size_t index = 0; index < kBodies; ++index) {
                    const Body& body = scene.bodies[index];
                    const Vec3 change =
                        step.scenario.state(index).velocity - step.scenario.stateBeforeStep(index).velocity;
                    const double largest =
                        std::sqrt(2 * body.mass * step.energy_at_start) + step.result.normalImpulse();
                    check.near("the impulse on " + body.name, step.result.impulseOn(body.id),
                               body.mass * (change - scene.world.dt * scene.world.gravity), sweptRounding(largest));
                }
            });
        }
    }

    void everyImpulseIsInItsCone_data() { addSizes(); }
    void everyImpulseIsInItsCone() {
        checkMelees(true, [](const Witness& step, LambdaAssertions& check) {
            check.nonNegativeNormals().withinCone();
            for (const ContactRecord& contact : step.result.contacts) {
                check.atMost("friction's work", contact.work_friction, 0)
                    .near("a normal's length", contact.normal.norm(), 1, tolerance::rounding(1));
            }
        });
    }

    void theLedgerExplainsEveryJoule_data() { addSizes(); }
    void theLedgerExplainsEveryJoule() {
        checkMelees(true, [](const Witness& step, LambdaAssertions& check) {
            const Ledger& now = step.scenario.ledger();
            const Ledger& before = step.ledger_before;
            const double rounding = sweptRounding(step.energy_at_start);
            check
                .near("the change of energy", step.scenario.energy().total() - step.energy_before,
                      now.sum() - before.sum(), rounding)
                .near("the contacts' work", step.result.work(),
                      now.impact + now.friction - before.impact - before.friction, rounding)
                .near("the work of stages that are idle", now.damping + now.links + now.drive + now.exchange, 0, 0);
        });
    }

    void freeBodiesNeverGainEnergy_data() { addSizes(); }
    void freeBodiesNeverGainEnergy() {
        checkMelees(false, [](const Witness& step, LambdaAssertions& check) {
            // An impulse may do work at whatever speed the solver leaves unsolved.
            const double unsolved = 4 * tolerance::kCubeSpeed;
            check.atMost("the contacts' work", step.result.work(),
                         sweptRounding(step.energy_at_start) + unsolved * step.result.normalImpulse());
        });
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::LambdaInvariantsTest)
#include "lambda_invariants_test.moc"
