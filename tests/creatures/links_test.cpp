#include "tests/creatures/pen.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void dragIsPerSecondAtAnyStepSize() {
        for (const double rate : {30.0, 240.0}) {
            Scene scene;
            scene.world.dt = 1 / rate;
            addCreature(scene, {ball({0, 0}, 0.5, {3, 0})}).nodes[0].drag = 1.7;
            Pen pen{scene};
            pen.run(1);
            JOSTLE_NEAR(pen.node(0).velocity.x(), 3 * std::exp(-1.7), 1e-12);
            JOSTLE_NEAR(pen.ledger.damping, 4.5 * std::expm1(-3.4), 1e-12);
        }
    }

    void gripSlowsOnlyTheSidewaysMotion() {
        Scene scene;
        for (Node& node : addCreature(scene, {ball({0, 0}, 0.2, {1, 1}), ball({1, 0}, 0.2, {1, 1})}, {{0, 1}}).nodes) {
            node.grip = 2;
        }
        Pen pen{scene};
        pen.run(0.8);
        JOSTLE_NEAR((pen.node(0).velocity - Vec2{1, std::exp(-1.6)}).norm(), 0, 1e-12);
    }

    void aJerkAlongAChainIsSharedAtOnce() {
        Scene scene;
        addCreature(scene, {ball({0, 0}), ball({1, 0}, 0.5, {0, 0}, 2), ball({2, 0}, 0.5, {4, 0})}, {{0, 1}, {1, 2}});
        Pen pen{scene};
        pen.step();
        for (const NodeState& node : pen.nodes) {
            JOSTLE_NEAR(node.velocity.x(), 1, 1e-12);
        }
        JOSTLE_NEAR(pen.ledger.links, 2 - 8, 1e-12);
    }

    void branchesAndLoopsKeepTheirLengthsAndMomentumAndAddNoEnergy() {
        const std::vector<std::pair<int, int>> links{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}, {2, 4}, {4, 5}, {4, 6}};
        Scene scene;
        addCreature(scene,
                    {ball({0, 0}, 0.2, {0, 3}), ball({1, 0}), ball({1, 1}, 0.2, {-2, 0}, 5), ball({0, 1}), ball({2, 2}),
                     ball({3, 2}, 0.2, {0, 4}, 0.1), ball({2, 3})},
                    links);
        const Pen drawn{scene};
        Pen pen{scene};
        double booked = 0;
        pen.run(5, [&] {
            for (const auto& [a, b] : links) {
                JOSTLE_NEAR(pen.distance(a, b), drawn.distance(a, b), 1e-4);
            }
            QVERIFY(pen.ledger.links <= booked);
            booked = pen.ledger.links;
        });
        JOSTLE_NEAR((pen.momentum() - drawn.momentum()).norm(), 0, 1e-10);
        JOSTLE_NEAR(pen.ledgerError(), 0, 1e-12);
    }

    void aStatedLengthReplacesTheDrawnOne() {
        Scene scene;
        addCreature(scene, {ball({0, 0}), ball({1, 0})}, {{0, 1}}).links[0].length = 3;
        Pen pen{scene};
        pen.step();
        JOSTLE_NEAR(pen.node(0).position.x(), -1, 1e-12);
        JOSTLE_NEAR(pen.node(1).position.x(), 2, 1e-12);
        QCOMPARE(pen.system.energy().total(), 0.0);
    }

    void aJointStopsAtItsLimitFromTheDrawnAngle() {
        // The joint is a plain member in the first pass, and the root in the second.
        for (const int joint : {1, 0}) {
            for (const double sense : {1.0, -1.0}) {
                std::vector<Node> nodes{ball({-1, 0}), ball({0, 0}), ball({0, 1}, 0.5, {-3 * sense, 0})};
                nodes[1].max_bend = 0.4;
                std::swap(nodes[1], nodes[joint]);
                Scene scene;
                addCreature(scene, nodes, {{0, 1}, {joint, 2}});
                Pen pen{scene};
                double farthest = 0;
                pen.run(1, [&] { farthest = std::max(farthest, sense * (pen.bend(1 - joint, joint, 2) - kPi / 2)); });
                JOSTLE_NEAR(farthest, 0.4, 1e-9);
                JOSTLE_NEAR((pen.momentum() - Vec2{-3 * sense, 0}).norm(), 0, 1e-12);
                JOSTLE_NEAR(pen.ledgerError(), 0, 1e-12);
            }
        }
    }

    void presetsKeepTheirSpinesWhileTheyWander() {
        for (const Preset preset : {Preset::Lizard, Preset::Snake, Preset::Fish}) {
            Scene scene;
            addPreset(scene, preset).motion.wander.restlessness = 4;
            Pen pen{scene};
            const double link = pen.distance(0, 1);
            pen.run(10, [&] {
                for (std::size_t joint = 1; joint + 1 < pen.nodes.size() && pen.node(joint + 1).mass > 0; ++joint) {
                    JOSTLE_NEAR(pen.distance(joint, joint + 1), link, 1e-12);
                    QVERIFY(std::abs(pen.bend(joint - 1, joint, joint + 1)) <= kPi / 8 + 1e-9);
                }
            });
        }
    }
};

JOSTLE_SUITE(LinksTest)
#include "links_test.moc"
