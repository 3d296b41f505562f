#include "core/simulation/world.hpp"

#include "core/scene/message.hpp"
#include "core/simulation/relevance.hpp"
#include "core/simulation/threads.hpp"
#include "tests/simulation/mixed_scenes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyContinuesBitForBit() {
        World world{shared(busyTown(1))};
        advance(world, 70);
        World copy = world;
        for (int step = 0; step < 600; ++step) {
            world.step();
            copy.step();
            QCOMPARE(copy.stateHash(), world.stateHash());
        }
        QVERIFY(copy.frame().contacts == world.frame().contacts);
        QVERIFY(copy.frame().ledger == world.frame().ledger);
    }

    void lookingAtFramesChangesNothing() {
        World watched{shared(busyTown(2))};
        World unwatched{shared(busyTown(2))};
        advance(watched, 400, [](const Frame& /*frame*/) {});
        advance(unwatched, 400);
        QCOMPARE(watched.stateHash(), unwatched.stateHash());
        QVERIFY(watched.frame().contacts == unwatched.frame().contacts);
    }

    void theThreadCountChangesNoBit() {
        std::set<std::uint64_t> hashes;
        for (const int threads : {1, 2, 5}) {
            World world{shared(busyTown(3))};
            withThreads(threads, [&] { advance(world, 300); });
            hashes.insert(world.stateHash());
        }
        QCOMPARE(hashes.size(), std::size_t{1});
    }

    void theValuesOfIdsChangeNoBit() {
        const Scene scene = busyTown(4);
        Scene renumbered = scene;
        renumbered.ids_used = 1000;
        forEachItem(renumbered, [](Item& item) { item.id = ItemId{1000 - static_cast<std::uint32_t>(item.id)}; });
        World world{shared(scene)};
        World other{shared(renumbered)};
        QVERIFY(advance(world, 900).ledger == advance(other, 900).ledger);
        QCOMPARE(other.stateHash(), world.stateHash());
    }

    void editsAndThrowsAreBooked() {
        Scene scene = busyTown(5);
        World world{shared(scene)};
        advance(world, 100);
        scene.bodies[0].mass = 50;
        scene.bodies.pop_back();
        scene.creatures.pop_back();
        scene.world.gravity.z() = -3;
        addCrate(scene, "dropped", {0, 10, 8}, 2);
        world.apply(Revise{shared(scene)});
        JOSTLE_NEAR(unexplainedShare(world.frame()), 0, 1e-9);

        for (const Participant& who :
             {Participant::body(scene.bodies[1].id), Participant::node(scene.creatures[1].id, 0)}) {
            world.apply(Hold{who, {0, 8, 2}});
            advance(world, 40);
            world.apply(Release{who, Vec3{4, -3, 1}});
            JOSTLE_NEAR(unexplainedShare(advance(world, 40)), 0, 1e-9);
        }
    }

    void theClockRunsOnWhenTheStepChanges() {
        Scene scene;
        scene.world.dt = 0.25;
        World world{shared(scene)};
        advance(world, 8);
        scene.world.dt = 0.125;
        world.apply(Revise{shared(scene)});
        QCOMPARE(advance(world, 8).time, 3.0);
    }

    void aRunThatOverflowsNamesTheItemAndTheStep() {
        Scene scene;
        addCrate(scene, "calm", {0, 0, 0.5}, 1);
        addLoneNode(scene, "wild", {5, 0}, 1).velocity = {1e200, 0};
        scene.creatures[0].nodes[0].drag = 1;
        World world{shared(scene)};
        try {
            world.step();
            QFAIL("The step did not throw.");
        } catch (const Error& error) {
            const QString message = error.what();
            QVERIFY2(message.contains("step 1:") && message.contains("wild/head"), error.what());
        }
    }

    void onlyWhatActsDiffersForARun() {
        const Scene before = busyTown(1);
        Scene after = before;
        after.note = "Look left.";
        after.bodies[0].colour = Colour{1, 2, 3};
        after.roads[0].hidden = true;
        QVERIFY(!differsForARun(before, after));
        after.lights[0].amber = 4;
        QVERIFY(differsForARun(before, after));
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::WorldTest)
#include "world_test.moc"
