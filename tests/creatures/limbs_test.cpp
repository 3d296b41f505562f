#include "tests/creatures/pen.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

class LimbsTest : public QObject {
    Q_OBJECT

    // A lizard's feet. Each one's knee is the node before it.
    static constexpr std::size_t kFrontLeft = 15;
    static constexpr std::size_t kFrontRight = 17;
    static constexpr std::size_t kHindLeft = 19;
    static constexpr std::size_t kHindRight = 21;

    static Node limbNode(const Vec2& position) {
        return {.type = NodeType::Limb, .position = position, .radius = 0.05};
    }
    static bool isPlanted(const Pen& pen, std::size_t foot) { return pen.node(foot).velocity.isZero(0); }

private slots:
    void aLizardTrotsOnFeetThatDoNotSkate() {
        for (const double speed : {0.4, 1.5, 3.0}) {
            Scene scene;
            addPreset(scene, Preset::Lizard).motion.speed = speed;
            Pen pen{scene};
            pen.run(2);
            int planted = 0;
            int steps = 0;
            int skating = 0;
            pen.run(20, [&] {
                const bool one_pair = isPlanted(pen, kFrontLeft) && isPlanted(pen, kHindRight);
                const bool other_pair = isPlanted(pen, kFrontRight) && isPlanted(pen, kHindLeft);
                skating += one_pair || other_pair ? 0 : 1;
                planted += one_pair ? 1 : 0;
                ++steps;
            });
            JOSTLE_NEAR(1.0 * skating / steps, 0, 0.002);
            JOSTLE_NEAR(1.0 * planted / steps, 0.5, 0.1);
        }
    }

    void bonesKeepTheirLengthsAndKneesTheirSide() {
        Scene scene = walledScene(6, 4);
        addPreset(scene, Preset::Lizard);
        const Pen drawn{scene};
        Pen pen{scene};
        pen.run(20, [&] {
            for (const auto& [hip, foot] :
                 {std::pair{3U, kFrontLeft}, {3U, kFrontRight}, {7U, kHindLeft}, {7U, kHindRight}}) {
                JOSTLE_NEAR(pen.distance(foot - 1, foot), drawn.distance(foot - 1, foot), 1e-12);
                JOSTLE_NEAR(pen.distance(hip, foot - 1), drawn.distance(hip, foot - 1), 0.005);
                QVERIFY(pen.bend(hip, foot - 1, foot) * drawn.bend(hip, foot - 1, foot) > -1e-9);
            }
        });
    }

    void aStatedBendSideOverridesTheDrawing() {
        for (const BendSide side : {BendSide::Left, BendSide::Right}) {
            Scene scene;
            Creature& creature =
                addCreature(scene, {anchor({0, 0}, {}), limbNode({0.3, 0.3}), limbNode({0.3, 0.6}), limbNode({0, 0.8})},
                            {{0, 1}, {1, 2}, {2, 3}});
            creature.nodes[3].foot.bend = side;
            Pen pen{scene};
            pen.run(1);
            QCOMPARE(pen.node(1).position.x() < 0, side == BendSide::Left);
            QCOMPARE(pen.node(2).position.x() < 0, side == BendSide::Left);
            JOSTLE_NEAR(pen.distance(1, 2), 0.3, 1e-12);
        }
    }

    void gaitGroupsTakeTurnsWithTheStatedStride() {
        for (const int groups : {1, 2, 3}) {
            std::vector<Node> nodes{anchor({0, 0}, {.mode = MotionMode::Follow, .speed = 1, .target = Vec2{99, 0}})};
            std::vector<std::pair<int, int>> links;
            for (int leg = 0; leg < groups; ++leg) {
                nodes.insert(nodes.end(), {limbNode({0.5, 0.4}), limbNode({0, 0.6})});
                nodes.back().foot = {.gait_group = 10 * leg, .stride = 0.3};
                links.insert(links.end(), {{0, 2 * leg + 1}, {2 * leg + 1, 2 * leg + 2}});
            }
            Scene scene;
            addCreature(scene, nodes, links);
            Pen pen{scene};
            pen.run(3);
            Box2 travel;
            pen.run(5, [&] {
                int in_air = 0;
                for (int leg = 0; leg < groups; ++leg) {
                    in_air += isPlanted(pen, 2 * leg + 2) ? 0 : 1;
                }
                QVERIFY(in_air <= 1);
                if (isPlanted(pen, 2)) {
                    travel.extend(Vec2{pen.node(2).position - pen.node(0).position});
                }
            });
            JOSTLE_NEAR(travel.sizes().x(), 0.3, 0.04);
        }
    }

    void feetComeToRestWithTheBody() {
        Scene scene;
        addPreset(scene, Preset::Lizard).motion = {.mode = MotionMode::Follow, .target = Vec2{3, 1}};
        Pen pen{scene};
        pen.run(8);
        pen.run(1, [&] {
            for (const std::size_t foot : {kFrontLeft, kFrontRight, kHindLeft, kHindRight}) {
                QVERIFY(isPlanted(pen, foot));
            }
        });
    }
};

JOSTLE_SUITE(LimbsTest)
#include "limbs_test.moc"
