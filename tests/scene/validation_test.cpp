#include "core/scene/validation.hpp"

#include "core/scene/item_names.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

Body& addCrate(Scene& scene, std::string name, const Vec3& position) {
    Body& body = scene.add(Body{.position = position});
    body.name = std::move(name);
    return body;
}

std::string causesIn(const Scene& scene) {
    std::string causes;
    for (const Problem& problem : problemsOf(scene)) {
        causes += (problem.severity == Severity::Error ? "error: " : "warning: ") + problem.cause.english() + '\n';
    }
    return causes;
}

}  // namespace

class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void aTallStackOfTouchingCratesIsSound() {
        Scene scene;
        for (int level = 0; level < 20'000; ++level) {
            addCrate(scene, std::to_string(level), {0, 0, level + 0.5});
        }
        QCOMPARE(causesIn(scene), "");
    }

    void aValueOutOfRangeNamesItsItemAndPath() {
        Scene scene;
        scene.world.dt = 0;
        Body& crate = addCrate(scene, "crate", {0, 0, 0.5});
        crate.shape = SphereShape{std::nan("")};
        JOSTLE_CONTAINS(causesIn(scene), "error: world.dt must be at least");
        JOSTLE_CONTAINS(causesIn(scene), "error: Body \"crate\": shape.radius is not a number");
        QCOMPARE(problemsOf(scene).back().items, std::vector{crate.id});
    }

    void namesAreUniqueAcrossKindsAndLegal() {
        Scene scene;
        addCrate(scene, "twin", {0, 0, 0.5});
        addCrate(scene, "a/b", {2, 0, 0.5});
        addCrate(scene, "floor", {4, 0, 0.5});
        addCrate(scene, " ", {6, 0, 0.5});
        scene.add(Wall{.points = {{0, 5}, {1, 5}}}).name = "twin";
        for (const char* cause : {"Two items are called \"twin\"", "slash", "reserved", "empty"}) {
            JOSTLE_CONTAINS(causesIn(scene), cause);
        }
    }

    void solidsWithoutVolumeAreErrors() {
        Scene scene;
        scene.world.playground = Playground{{0, 0}, {0, 5}};
        addCrate(scene, "sheet", {0, 0, 1}).shape = HullShape{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}};
        JOSTLE_CONTAINS(causesIn(scene), "error: The playground has no area");
        JOSTLE_CONTAINS(causesIn(scene), "error: Body \"sheet\": the hull's points lie in one plane");
        JOSTLE_CONTAINS(test::refusalOf([&] { requireRunnable(scene); }), "playground");
    }

    void aBodyInsideSomethingGetsAWarningWithItsDepth() {
        Scene scene;
        scene.world.playground = Playground{};
        addCrate(scene, "a", {0, 0, 0.5}).is_static = true;
        addCrate(scene, "b", {0.75, 0, 0.5});
        addCrate(scene, "sunk", {5, 0, 0.4});
        addCrate(scene, "walled", {10, 0.4, 0.5});
        addCrate(scene, "stray", {20, 0, 0.5});
        scene.add(Wall{.points = {{8, 0}, {12, 0}}}).name = "fence";
        QCOMPARE(causesIn(scene),
                 "warning: “sunk” starts 0.1 m inside the floor.\n"
                 "warning: “stray” starts 0.5 m outside the playground.\n"
                 "warning: “b” starts 0.25 m inside “a”.\n"
                 "warning: “walled” starts 0.2 m inside “fence”.\n");
    }

    void staticBodiesMayOverlapAndBallsAreRound() {
        Scene scene;
        addCrate(scene, "a", {0, 0, 0}).is_static = true;
        addCrate(scene, "b", {0.2, 0, 0}).is_static = true;
        addCrate(scene, "c", {5, 0, 0.5}).shape = SphereShape{};
        addCrate(scene, "d", {5.8, 0.8, 0.5}).shape = SphereShape{};
        QCOMPARE(causesIn(scene), "");
    }

    void manyBodiesInOnePlaceGiveABoundedList() {
        Scene scene;
        for (int index = 0; index < 20'000; ++index) {
            addCrate(scene, std::to_string(index), {0, 0, 0.5});
        }
        QCOMPARE(problemsOf(scene).size(), std::size_t{100});
    }

    void uniqueNamesCountOnAndAreLegal() {
        Scene scene;
        addCrate(scene, "crate", {0, 0, 0});
        addCrate(scene, "crate 2", {0, 0, 0});
        addCrate(scene, "ball 7", {0, 0, 0});
        UniqueNames names{scene};
        QCOMPARE(names.claim("crate"), "crate 3");
        QCOMPARE(names.claim("crate"), "crate 4");
        QCOMPARE(names.claim("ball 7"), "ball 8");
        QCOMPARE(names.claim("A 1/2"), "A 1_2");
        QCOMPARE(names.claim("floor"), "floor 2");
        QCOMPARE(names.claim(""), "item");
    }

    void referencesFollowARename() {
        Scene scene;
        scene.add(Road{}).name = "main";
        scene.add(Flow{}).route = {"side", "main"};
        renameItems(scene, {{"main", "high street"}});
        QCOMPARE(scene.roads[0].name, "high street");
        QCOMPARE(scene.flows[0].route, (std::vector<std::string>{"side", "high street"}));
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::ValidationTest)
#include "validation_test.moc"
