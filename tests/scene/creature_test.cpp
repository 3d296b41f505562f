#include <algorithm>

#include "core/scene/anatomy.hpp"
#include "core/scene/creature_editing.hpp"
#include "core/scene/validation.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;

class CreatureTest : public QObject {
    Q_OBJECT

    static Creature named(Creature creature) {
        creature.name = "liz";
        return creature;
    }

    /// a, b and c in a row, with d to the side of b.
    static Creature fork() {
        return named({.nodes = {{.name = "a"},
                                {.name = "b", .position = {-1, 0}},
                                {.name = "c", .position = {-2, 0}},
                                {.name = "d", .position = {-1, 1}}},
                      .links = {{"a", "b"}, {"b", "d"}, {"b", "c"}}});
    }

    static std::vector<Problem> problemsWith(const Creature& creature) {
        Scene scene;
        scene.world.playground = Playground{};
        scene.add(creature);
        return problemsOf(scene);
    }

    static void expectProblem(const Creature& creature, Severity severity, const char* words) {
        const std::vector<Problem> problems = problemsWith(creature);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].severity, severity);
        const std::string message = messageOf(problems[0]).english();
        QVERIFY2(message.find(words) != std::string::npos && message.find("liz") != std::string::npos, message.c_str());
    }

private slots:
    void aPresetListsItsSpineFromTheHead() {
        for (const Preset preset : {Preset::Lizard, Preset::Snake, Preset::Fish}) {
            const Creature creature =
                expanded(named({.preset = preset, .position = {3, 4}, .heading = kPi / 2, .scale = 2}));
            const Anatomy anatomy = anatomyOf(creature).at(0);
            QCOMPARE(anatomy.members.size(), creature.nodes.size());
            for (std::uint32_t member = 0; member < anatomy.body_size; ++member) {
                QCOMPARE(anatomy.members[member].node, member);
            }
            QCOMPARE(creature.nodes[0].position, (Vec2{3, 4}));
            QCOMPARE(creature.nodes[0].motion.mode, MotionMode::Wander);
            const Vec2 tail = creature.nodes[anatomy.body_size - 1].position;
            JOSTLE_NEAR(tail.x(), 3, 1e-12);
            JOSTLE_NEAR((4 - tail.y()) / 2, 3.5, 1.5);
            QVERIFY(problemsWith(creature).empty());
        }
    }

    void movingACreatureTakesItsPathAlong() {
        Creature creature = fork();
        creature.nodes[1].velocity = {1, 0};
        creature.nodes[1].motion = {.mode = MotionMode::Ellipse, .target = Vec2{2, 0}};
        moveCreature(creature, kPi / 2, {10, 0});
        const Node& node = creature.nodes[1];
        QVERIFY(node.position.isApprox(Vec2{10, -1}) && node.velocity.isApprox(Vec2{0, 1}));
        QVERIFY(node.motion.target->isApprox(Vec2{10, 2}));
        QCOMPARE(node.motion.path.angle, kPi / 2);
    }

    void theSpineRunsFromTheAnchorThroughTheStraightestChild() {
        Creature creature = fork();
        creature.nodes[2].type = NodeType::Anchor;
        creature.links.push_back({"a", "d"});
        const Anatomy anatomy = anatomyOf(creature).at(0);
        QVERIFY(std::ranges::equal(anatomy.members, std::array{2U, 1U, 0U, 3U}, {}, &Anatomy::Member::node));
        QCOMPARE(anatomy.loops.size(), 1U);
    }

    void removingANodeClosesTheChainAndTakesItsLimbs() {
        Creature lizard = named({.preset = Preset::Lizard});
        removeNode(lizard, 3);
        QCOMPARE(lizard.nodes.size(), 22U - 5);
        QCOMPARE(anatomyOf(lizard).size(), 1U);
        QVERIFY(problemsWith(lizard).empty());
    }

    void renamingANodeKeepsItsLinks() {
        Creature creature = fork();
        renameNode(creature, 1, "neck");
        QVERIFY(areLinked(creature, 0, 1) && areLinked(creature, 1, 3));
        QVERIFY_THROWS_EXCEPTION(InputError, renameNode(creature, 0, "neck"));
        QVERIFY_THROWS_EXCEPTION(InputError, renameNode(creature, 0, "x/y"));
    }

    void absorbingKeepsNamesUnique() {
        Creature creature = named({.preset = Preset::Fish});
        QCOMPARE(absorb(creature, named({.preset = Preset::Lizard, .position = {0, 3}})), 10U);
        QCOMPARE(anatomyOf(creature).size(), 2U);
        setLinked(creature, 9, 10, true);
        QCOMPARE(anatomyOf(creature).size(), 1U);
        QVERIFY(problemsWith(creature).empty());
    }

    void newLimbsStepInDiagonalPairs() {
        Creature creature = fork();
        std::vector<int> groups;
        for (const std::uint32_t hip : {2U, 0U}) {
            for (const double side : {1.0, -1.0}) {
                const Vec2 root = creature.nodes[hip].position;
                addLimb(creature, hip, std::array<Vec2, 2>{root + Vec2{0.2, 0.3 * side}, root + Vec2{0, 0.5 * side}});
                groups.push_back(creature.nodes.back().foot.gait_group);
            }
        }
        QCOMPARE(groups, (std::vector{0, 1, 1, 0}));
        QCOMPARE(anatomyOf(creature).at(0).limbs.size(), 4U);
    }

    void eachFaultIsNamed() {
        const auto with = [](void (*change)(Creature&)) {
            Creature creature = fork();
            change(creature);
            return creature;
        };
        expectProblem(named({}), Severity::Error, "neither");
        expectProblem(with([](Creature& c) { c.preset = Preset::Fish; }), Severity::Error, "both");
        expectProblem(with([](Creature& c) { c.nodes.push_back(c.nodes[0]); }), Severity::Error, "two nodes");
        expectProblem(with([](Creature& c) { c.nodes.push_back({.name = "x/y"}); }), Severity::Error, "x/y");
        expectProblem(with([](Creature& c) { c.nodes[0].mass = 0; }), Severity::Error, "mass");
        expectProblem(with([](Creature& c) { c.links[0].b = "neck"; }), Severity::Error, "neck");
        expectProblem(with([](Creature& c) { c.links[0].b = "a"; }), Severity::Error, "itself");
        expectProblem(with([](Creature& c) { c.links.push_back({"b", "a"}); }), Severity::Warning, "twice");
        expectProblem(with([](Creature& c) { c.nodes[1].position = {0, 0}; }), Severity::Warning, "no length");
        expectProblem(with([](Creature& c) { c.nodes[3].position = {0, 99}; }), Severity::Warning, "outside");
        expectProblem(with([](Creature& c) { c.nodes.push_back({.name = "e", .type = NodeType::Limb}); }),
                      Severity::Warning, "no body");
        expectProblem(with([](Creature& c) {
                          c.nodes[3].type = NodeType::Limb;
                          c.links.push_back({"d", "c"});
                      }),
                      Severity::Warning, "one node only");
    }
};

JOSTLE_SUITE(CreatureTest)
#include "creature_test.moc"
