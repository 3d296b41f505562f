#include "core/simulation/worker.hpp"

#include <latch>

#include "core/simulation/threads.hpp"
#include "tests/simulation/mixed_scenes.hpp"
#include "tests/support/suite.hpp"

// These tests step on one thread each, since the thread sanitizer cannot see into oneTBB.

namespace jostle::test {
namespace {

/// A worker with one solver thread, and the frames that it made. Read them only while it is not busy.
struct Harness {
    explicit Harness(std::shared_ptr<Run> to_run, std::optional<Step> last_recorded = std::nullopt)
        : run{std::move(to_run)},
          worker{run, last_recorded, 1, [this](SharedFrame frame) { frames.push_back(std::move(frame)); }} {}

    bool reach(Step step) {
        worker.stepUntil(step);
        return QTest::qWaitFor([this] { return !worker.status().busy; }, 120000);
    }

    std::shared_ptr<Run> run;
    std::vector<SharedFrame> frames;
    Worker worker;
};

bool alike(const Frame& a, const Frame& b) {
    return a.step == b.step && a.bodies == b.bodies && a.nodes == b.nodes && a.vehicles == b.vehicles &&
           a.contacts == b.contacts && a.ledger == b.ledger;
}

}  // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void itMakesTheFramesOfAPlainWorld() {
        const auto scene = shared(busyTown(1));
        Harness harness{std::make_shared<Run>(scene)};
        QVERIFY(harness.reach(150));
        QCOMPARE(harness.frames.size(), std::size_t{151});

        World world{scene};
        for (const SharedFrame& frame : harness.frames) {
            QVERIFY(alike(*frame, world.frame()));
            withThreads(1, [&] { world.step(); });
        }
    }

    void anyStepCanBeMadeAgainWithItsInterventions() {
        Scene scene = busyTown(2);
        Harness harness{std::make_shared<Run>(shared(scene))};
        const Participant crate = Participant::body(scene.bodies[0].id);
        QVERIFY(harness.reach(64));
        harness.worker.intervene(Hold{crate, {0, 0, 5}});
        harness.worker.intervene(SpawnVehicle{});
        QVERIFY(harness.reach(100));
        harness.worker.intervene(Release{crate, Vec3{3, 0, 0}});
        addCrate(scene, "late", {0, 9, 4}, 1);
        harness.worker.intervene(Revise{shared(scene)});
        QVERIFY(harness.reach(200));

        for (const Step first : {0, 64, 100, 130}) {
            Step matched = 0;
            withThreads(1, [&] {
                harness.run->replay(first, 200, [&](const Frame& frame) {
                    matched += alike(frame, *harness.frames.at(frame.step)) ? 1 : 0;
                    return true;
                });
            });
            QCOMPARE(matched, 201 - first);
        }
    }

    void aForkDropsTheFutureAndLetsGo() {
        Scene scene;
        const Participant crate = Participant::body(addCrate(scene, "crate", {0, 0, 0.5}, 1).id);
        Harness held{std::make_shared<Run>(shared(scene))};
        held.worker.intervene(Hold{crate, {0, 0, 4}});
        QVERIFY(held.reach(300));
        JOSTLE_NEAR(held.frames.back()->bodies[0].centre.z(), 4, 0.1);

        Harness fork{held.run->forkAt(150), 150};
        QVERIFY(fork.reach(300));
        QCOMPARE(fork.frames.front()->step, 151);
        JOSTLE_NEAR(fork.frames.back()->bodies[0].centre.z(), 0.5, 0.005);
    }

    void anEditShowsWithoutAStep() {
        Scene scene;
        Harness harness{std::make_shared<Run>(shared(scene))};
        QVERIFY(harness.reach(3));
        addCrate(scene, "crate", {0, 0, 2}, 1);
        harness.worker.intervene(Revise{shared(scene)});
        QVERIFY(harness.reach(3));
        QCOMPARE(harness.worker.status().frame->bodies.size(), std::size_t{1});
        QCOMPARE(harness.frames.size(), std::size_t{4});
    }

    void noCallWaitsForAStepInProgress() {
        std::latch inside{1};
        std::latch may_leave{1};
        Worker worker{std::make_shared<Run>(shared({})), std::nullopt, 1, [&](const SharedFrame& frame) {
                          if (frame->step == 1) {
                              inside.count_down();
                              may_leave.wait();
                          }
                      }};
        worker.stepUntil(Worker::kNoEnd);
        inside.wait();
        worker.intervene(MovePointer{});
        worker.requestStop();
        const bool was_busy = worker.status().busy;
        may_leave.count_down();
        QVERIFY(was_busy);
        QTRY_VERIFY(!worker.status().busy);
        QCOMPARE(worker.status().frame->step, 1);
    }

    void aSceneWithAnErrorStopsItAndKeepsTheRun() {
        Scene scene = busyTown(3);
        Harness harness{std::make_shared<Run>(shared(scene))};
        QVERIFY(harness.reach(5));
        scene.bodies[2].mass = -1;
        harness.worker.intervene(Revise{shared(scene)});
        QVERIFY(harness.reach(10));

        const std::optional<Message> failure = harness.worker.status().failure;
        QVERIFY(failure && failure->english().find("crate 2") != std::string::npos);
        QCOMPARE(harness.frames.size(), std::size_t{6});
        QVERIFY(harness.run->log().empty());
    }

    void aLongRunKeepsReplayingAfterItsCheckpointsAreThinned() {
        Scene scene;
        scene.world.gravity = Vec3::Zero();
        addCrate(scene, "top", {0, 0, 5}, 1).angular_velocity = {1, 2, 3};
        Harness harness{std::make_shared<Run>(shared(scene))};
        QVERIFY(harness.reach(20000));
        QVERIFY(alike(harness.run->worldAt(16450).frame(), *harness.frames[16450]));
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::WorkerTest)
#include "worker_test.moc"
