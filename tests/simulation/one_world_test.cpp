#include "core/simulation/names.hpp"
#include "tests/simulation/mixed_scenes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

constexpr double kLedgerTolerance = 1e-9;

Scene weightless() {
    Scene scene;
    scene.world.gravity = Vec3::Zero();
    scene.world.floor.reset();
    return scene;
}

/// The normal impulse that passed between two kinds of participant in one frame.
double impulseBetween(const Frame& frame, ParticipantKind one, ParticipantKind other) {
    double sum = 0;
    for (const ContactRecord& contact : frame.contacts) {
        if (std::minmax(contact.a.kind, contact.b.kind) == std::minmax(one, other)) {
            sum += contact.lambda.x();
        }
    }
    return sum;
}

}  // namespace

class OneWorldTest : public QObject {
    Q_OBJECT

private slots:
    void aBallSharesItsMomentumWithANode_data() {
        QTest::addColumn<double>("speed");
        QTest::newRow("walking pace") << 2.0;
        QTest::newRow("three diameters a step") << 120.0;
    }

    void aBallSharesItsMomentumWithANode() {
        QFETCH(const double, speed);
        Scene scene = weightless();
        Body& ball = addCrate(scene, "ball", {-3, 0, 0.3}, 3);
        ball.shape = SphereShape{0.3};
        ball.velocity = {speed, 0, 0};
        addLoneNode(scene, "blob", {0, 0}, 1);

        World world{shared(scene)};
        double impulse = 0;
        const Frame last = advance(world, 100, [&](const Frame& frame) {
            impulse += impulseBetween(frame, ParticipantKind::Body, ParticipantKind::Node);
        });
        JOSTLE_NEAR(last.bodies[0].velocity.x(), 0.75 * speed, 1e-6 * speed);
        JOSTLE_NEAR(last.nodes[0].velocity.x(), 0.75 * speed, 1e-6 * speed);
        JOSTLE_NEAR(impulse, 0.75 * speed, 1e-6 * speed);
        JOSTLE_NEAR(unexplainedShare(last), 0, kLedgerTolerance);
    }

    void aCreaturePushesOnlyWhatItsForceCanMove_data() {
        QTest::addColumn<double>("mass");
        QTest::addColumn<bool>("moves");
        // 100 N against a friction of 0.5 m g: the limit is 20.4 kg.
        QTest::newRow("light") << 10.0 << true;
        QTest::newRow("heavy") << 40.0 << false;
    }

    void aCreaturePushesOnlyWhatItsForceCanMove() {
        QFETCH(const double, mass);
        QFETCH(const bool, moves);
        Scene scene;
        addCrate(scene, "crate", {0, 0, 0.5}, mass).shape = BoxShape{{1, 3, 1}};
        Node& walker = addLoneNode(scene, "walker", {-0.8, 0}, 5);
        walker.type = NodeType::Anchor;
        walker.motion = {.mode = MotionMode::Follow, .speed = 1, .target = Vec2{9, 0}, .max_force = 100};

        World world{shared(scene)};
        const Frame last = advance(world, 300);
        const double pushed = last.bodies[0].centre.x();
        QVERIFY2(moves ? pushed > 2 : std::abs(pushed) < 1e-3, qPrintable(QString::number(pushed)));
        QVERIFY(last.nodes[0].position.x() + 0.3 < pushed - 0.5 + 0.02);
        JOSTLE_NEAR(unexplainedShare(last), 0, kLedgerTolerance);
    }

    void aThrownCrateKnocksALizard() {
        Scene scene;
        Creature& lizard = scene.add(Creature{.preset = Preset::Lizard, .motion = {.mode = MotionMode::Still}});
        lizard.name = "lizard";
        addCrate(scene, "crate", {-1, -3, 0.5}, 60).velocity = {0, 9, 0};

        World world{shared(scene)};
        const Frame last = advance(world, 90);
        QVERIFY(std::ranges::any_of(last.nodes, [](const NodeState& node) { return node.position.y() > 1; }));
        JOSTLE_NEAR(unexplainedShare(last), 0, kLedgerTolerance);
    }

    void aThrownCrateHitsACarWithBothMasses() {
        Scene scene = weightless();
        addStreet(scene);
        addCrate(scene, "barrier", {0, kLaneY, 0.5}, 1).is_static = true;
        World world{shared(scene)};
        const VehicleState car = advance(world, 1500).vehicles.at(0);
        QVERIFY(car.speed < 0.05);

        addCrate(scene, "crate", {car.centre.x(), -6, 0.75}, 500).velocity = {0, 8, 0};
        world.apply(Revise{shared(scene)});
        double hardest = 0;
        Names names;
        std::set<std::string> met;
        const Frame last = advance(world, 60, [&](const Frame& frame) {
            hardest = std::max(hardest, impulseBetween(frame, ParticipantKind::Body, ParticipantKind::Vehicle));
            names.learn(frame.scene);
            for (const ContactRecord& contact : frame.contacts) {
                met.insert({names.of(contact.a), names.of(contact.b)});
            }
        });
        JOSTLE_NEAR(hardest, 8 * 500 * 1500 / 2000.0, 1);
        QCOMPARE(met, (std::set<std::string>{"crate", names.of(car.who)}));
        QCOMPARE(last.vehicles.at(0).mode, VehicleMode::Wreck);
        JOSTLE_NEAR(unexplainedShare(last), 0, kLedgerTolerance);
    }

    void aCarThatCannotStopHitsWhatAppearsBeforeIt_data() {
        QTest::addColumn<ParticipantKind>("kind");
        QTest::newRow("wall") << ParticipantKind::Wall;
        QTest::newRow("node") << ParticipantKind::Node;
        QTest::newRow("body") << ParticipantKind::Body;
    }

    void aCarThatCannotStopHitsWhatAppearsBeforeIt() {
        QFETCH(const ParticipantKind, kind);
        Scene scene;
        addStreet(scene);
        World world{shared(scene)};
        const double ahead = advance(world, 200).vehicles.at(0).centre.x() + 5;
        if (kind == ParticipantKind::Wall) {
            scene.add(Wall{.points = {{ahead, -5}, {ahead, 5}}}).name = "wall";
        } else if (kind == ParticipantKind::Node) {
            addLoneNode(scene, "blob", {ahead, kLaneY}, 20);
        } else {
            addCrate(scene, "crate", {ahead, kLaneY, 0.5}, 20);
        }
        world.apply(Revise{shared(scene)});

        double impulse = 0;
        const Frame last = advance(
            world, 60, [&](const Frame& frame) { impulse += impulseBetween(frame, kind, ParticipantKind::Vehicle); });
        // Braking at 1 g over 2.7 m leaves more than 11 of its 13.9 m/s.
        QVERIFY2(impulse > 11 * (kind == ParticipantKind::Wall ? 1500 : 19), qPrintable(QString::number(impulse)));
        JOSTLE_NEAR(unexplainedShare(last), 0, kLedgerTolerance);
    }

    void theBooksOfATownCloseAtEveryStep() {
        for (const std::uint64_t seed : {1, 2, 3}) {
            World world{shared(busyTown(seed))};
            double worst = 0;
            double rows = 0;
            const Frame last = advance(world, 1500, [&](const Frame& frame) {
                worst = std::max(worst, unexplainedShare(frame));
                for (const ContactRecord& contact : frame.contacts) {
                    rows += contact.work_normal + contact.work_friction;
                }
            });
            JOSTLE_NEAR(worst, 0, kLedgerTolerance);
            JOSTLE_NEAR(rows, last.ledger.impact + last.ledger.friction, kLedgerTolerance * std::abs(rows));
            QVERIFY(last.ledger.damping < 0 && last.ledger.drive != 0 && last.ledger.exchange != 0);
        }
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::OneWorldTest)
#include "one_world_test.moc"
