#include "tests/creatures/pen.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class SystemTest : public QObject {
    Q_OBJECT

    static Scene herd(std::uint64_t seed) {
        Scene scene = walledScene(20, 12, seed);
        Random random{seed};
        for (int index = 0; index < 25; ++index) {
            const std::div_t place = std::div(index, 5);
            addPreset(scene, static_cast<Preset>(random.index(3)), {7 * place.quot - 12, 4 * place.rem - 8});
        }
        return scene;
    }

    static double deepestOverlap(const Pen& pen) {
        double deepest = 0;
        for (const NodeState& a : pen.nodes) {
            for (const NodeState& b : pen.nodes) {
                if (a.creature < b.creature && a.mass > 0 && b.mass > 0) {
                    deepest = std::max(deepest, a.radius + b.radius - (a.position - b.position).norm());
                }
            }
        }
        return deepest;
    }

private slots:
    void aHerdKeepsMovingApartAndItsBooksClose() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Pen pen{herd(seed)};
            for (int spell = 0; spell < 6; ++spell) {
                const std::vector<NodeState> before = pen.nodes;
                std::vector<double> roamed(before.size());
                pen.run(10, [&] {
                    for (std::size_t index = 0; index < before.size(); ++index) {
                        const NodeState& node = pen.node(index);
                        roamed[index] = std::max(roamed[index], (node.position - before[index].position).norm());
                        QVERIFY(node.mass == 0 || node.velocity.norm() < 5);
                    }
                });
                QVERIFY(std::ranges::min(roamed) > 1);
                JOSTLE_NEAR(deepestOverlap(pen), 0, 0.01);
            }
            QVERIFY(pen.ledger.links < 0 && pen.ledger.damping < 0 && pen.ledger.impact < 0);
            JOSTLE_NEAR(pen.ledgerError(), 0, 1e-9);
        }
    }

    void aCrammedPenKeepsItsAnimalsInShape() {
        Scene scene = walledScene(8, 4);
        for (int index = 0; index < 21; ++index) {
            const std::div_t place = std::div(index, 7);
            addPreset(scene, static_cast<Preset>(index % 3), {5 * place.quot - 2.5, 1.1 * place.rem - 3.3});
        }
        const Pen drawn{scene};
        Pen pen{scene};
        std::vector<double> stretches;
        for (int look = 0; look < 60; ++look) {
            pen.run(0.5);
            JOSTLE_NEAR(deepestOverlap(pen), 0, 0.05);
            for (std::size_t node = 1; node < pen.nodes.size(); ++node) {
                if (pen.node(node).index > 0 && pen.node(node).mass > 0) {
                    stretches.push_back(std::abs(pen.distance(node - 1, node) / drawn.distance(node - 1, node) - 1));
                }
            }
        }
        std::ranges::sort(stretches);
        JOSTLE_NEAR(stretches[stretches.size() * 99 / 100], 0, 0.05);
    }

    void aCopyContinuesBitForBit() {
        Pen pen{herd(4)};
        pen.run(5);
        Pen copy = pen;
        pen.run(5, [&] {
            copy.step();
            QCOMPARE(copy.hash(), pen.hash());
            QVERIFY(copy.contacts == pen.contacts);
        });
    }

    void idsDoNotChangeTheRun() {
        Scene renumbered = herd(5);
        for (Creature& creature : renumbered.creatures) {
            creature.id = ItemId{100 - static_cast<std::uint32_t>(creature.id)};
        }
        Pen one{herd(5)};
        Pen other{renumbered};
        one.run(10);
        other.run(10);
        QCOMPARE(one.hash(), other.hash());
    }

    void anEditThatMovesNothingLeavesTheMotionAlone() {
        Pen pen{herd(6)};
        pen.run(2);
        Pen edited = pen;
        edited.edit([](Scene& scene) {
            scene.creatures[0] = expanded(scene.creatures[0]);
            scene.creatures[1].name = "renamed";
        });
        pen.run(2);
        edited.run(2);
        QCOMPARE(edited.hash(), pen.hash());
    }

    void editsTakeEffectDuringARun() {
        Scene scene;
        addPreset(scene, Preset::Fish, {0, 50});
        addPreset(scene, Preset::Fish);
        Pen pen{scene};
        pen.run(2);
        const Vec2 head = pen.node(10).position;
        pen.edit([](Scene& after) {
            after.creatures.erase(after.creatures.begin());
            after.creatures[0].motion.mode = MotionMode::Still;
        });
        QCOMPARE(pen.node(0).position, head);
        pen.run(4);
        JOSTLE_NEAR((pen.node(0).position - head).norm(), 0, 1e-3);
        pen.edit([](Scene& after) { after.creatures[0].position = {7, 7}; });
        QCOMPARE(pen.node(0).position, (Vec2{7, 7}));
        JOSTLE_NEAR(pen.ledgerError(), 0, 1e-12);
    }

    void theHandCarriesAndThrows() {
        Scene scene;
        const Participant foot = Participant::node(addPreset(scene, Preset::Lizard).id, 21);
        Pen pen{scene};
        pen.system.hold(foot, {-3, 4});
        pen.run(3);
        JOSTLE_NEAR((pen.node(7).position - Vec2{-3, 4}).norm(), 0, 1e-3);
        pen.system.release(foot, Vec2{5, 0}, pen.ledger);
        JOSTLE_NEAR((pen.system.nodeStates()[0].velocity - Vec2{5, 0}).norm(), 0, 1e-12);
        pen.run(4);
        QVERIFY((pen.node(7).position - Vec2{-3, 4}).norm() > 2);
        JOSTLE_NEAR(pen.ledgerError(), 0, 1e-12);
    }

    void aGroupIsLentWholeAndTakenBack() {
        Scene scene;
        const ItemId id = addCreature(scene, {ball({9, 9}, 0.2, {1, 0}), ball({0, 0}), ball({1, 0}), ball({0, 1})},
                                      {{1, 2}, {2, 3}, {3, 1}})
                              .id;
        Pen pen{scene};
        Proxies proxies{.members = {Proxy{}}};
        pen.system.propose(pen.others, pen.ledger);
        pen.system.lend(std::array{Participant::node(id, 3), Participant::node(id, 2), Participant::vehicle(id, 0)},
                        proxies);
        QCOMPARE(proxies.members.size(), 4U);
        QCOMPARE(proxies.links.size(), 3U);
        for (const ProxyLink& link : proxies.links) {
            QVERIFY(link.a > 0 && link.b > 0);
        }
        for (Proxy& proxy : proxies.members) {
            proxy.position.y() += 0.5;
            proxy.velocity = {0, 2};
        }
        pen.system.finish(proxies, pen.ledger);
        const std::vector<NodeState> nodes = pen.system.nodeStates();
        JOSTLE_NEAR((nodes[0].position - Vec2{9.016, 9}).norm(), 0, 1e-12);
        JOSTLE_NEAR((nodes[2].position - Vec2{1, 0.5}).norm(), 0, 1e-12);
        QCOMPARE(nodes[2].velocity, (Vec2{0, 2}));
    }
};

JOSTLE_SUITE(SystemTest)
#include "system_test.moc"
