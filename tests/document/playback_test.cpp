#include "widgets/document/playback.hpp"

#include <QSignalSpy>

#include "core/simulation/world.hpp"
#include "tests/support/suite.hpp"
#include "widgets/document/document.hpp"

namespace jostle {
namespace {

/// A ball that bounces at about step 35, in a document with its playback.
struct Bench {
    Bench() {
        Scene scene;
        scene.add(Body{.shape = SphereShape{}, .position = {0, 0, 2}, .material = {.restitution = 0.5}}).name = "ball";
        document.replace(scene);
    }

    bool settle() {
        return QTest::qWaitFor([this] { return playback.isSettled(); }, 60000);
    }

    bool stepBy(Step steps) {
        playback.stepBy(steps);
        return settle();
    }

    void setRestitution(double restitution) {
        document.edit("Bounce", [=](Scene& scene) { scene.bodies[0].material.restitution = restitution; });
    }

    Document document;
    Playback playback{document};
};

}  // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAddUpAndMatchAPlainWorld() {
        Bench bench;
        QVERIFY(!bench.playback.frame());
        bench.playback.stepBy(30);
        QVERIFY(bench.stepBy(30));
        QCOMPARE(bench.playback.cursor(), 60);

        World world{bench.document.committed()};
        while (world.steps() < 60) {
            world.step();
        }
        QVERIFY(bench.playback.frame()->bodies == world.frame().bodies);
    }

    void playingMovesTheCursorUntilPaused() {
        Bench bench;
        bench.playback.play();
        QTRY_VERIFY(bench.playback.cursor() > 5);
        bench.playback.setSpeed(Playback::kFlatOut);
        QTRY_VERIFY_WITH_TIMEOUT(bench.playback.cursor() > 3000, 30000);
        bench.playback.pause();
        QVERIFY(bench.settle());
        QCOMPARE(bench.playback.cursor(), bench.playback.lastStep());
    }

    void playingFromThePastReplaysAndThenSimulates() {
        Bench bench;
        QVERIFY(bench.stepBy(20));
        const auto recording = bench.playback.recording();
        bench.playback.seek(5);
        QCOMPARE(bench.playback.frame()->step, 5);
        bench.playback.play();
        QTRY_VERIFY(bench.playback.cursor() > 25);
        QCOMPARE(bench.playback.recording(), recording);
    }

    void aLoopSimulatesNoFurther() {
        Bench bench;
        QVERIFY(bench.stepBy(6));
        int rounds = 0;
        const Playback& playback = bench.playback;
        connect(&playback, &Playback::frameChanged, [&] { rounds += playback.cursor() == 0 ? 1 : 0; });
        bench.playback.setLooping(true);
        bench.playback.play();
        QTRY_VERIFY(rounds >= 3);
        QCOMPARE(bench.playback.lastStep(), 6);
    }

    void anEditInThePastForksAndLeavesTheReference() {
        Bench bench;
        QVERIFY(bench.stepBy(60));
        bench.playback.keepAsReference();
        bench.playback.seek(20);
        bench.setRestitution(0.9);
        QVERIFY(bench.settle());
        QCOMPARE(bench.playback.lastStep(), 20);

        QVERIFY(bench.stepBy(40));
        QCOMPARE(bench.playback.referenceFrame()->step, 60);
        QVERIFY(bench.playback.frame()->bodies[0].centre.z() >
                bench.playback.referenceFrame()->bodies[0].centre.z() + 0.5);
    }

    void undoReachesTheRunAndDoesNotRewindIt() {
        Bench bench;
        QVERIFY(bench.stepBy(10));
        bench.document.edit("Delete", [](Scene& scene) { scene.bodies.clear(); });
        QVERIFY(bench.stepBy(10));
        QVERIFY(bench.playback.frame()->bodies.empty());
        bench.document.undo();
        QVERIFY(bench.settle());
        QCOMPARE(bench.playback.cursor(), 20);
        QCOMPARE(bench.playback.frame()->bodies.size(), std::size_t{1});
    }

    void neitherANoteNorThePointerCostsTheFuture() {
        Bench bench;
        QVERIFY(bench.stepBy(40));
        bench.playback.seek(10);
        bench.document.edit("Note", [](Scene& scene) { scene.note = "Watch the bounce."; });
        bench.playback.intervene(MovePointer{});
        QVERIFY(bench.settle());
        QCOMPARE(bench.playback.lastStep(), 40);
    }

    void anEditAtStepZeroEndsTheRun() {
        Bench bench;
        QVERIFY(bench.stepBy(10));
        bench.playback.seek(0);
        const QSignalSpy runs{&bench.playback, &Playback::runChanged};
        bench.setRestitution(0.1);
        QCOMPARE(runs.size(), 1);
        QVERIFY(!bench.playback.recording() && !bench.playback.frame());
    }

    void aFailureKeepsTheRunAndAMendedSceneGoesOn() {
        Bench bench;
        QVERIFY(bench.stepBy(10));
        const QSignalSpy failures{&bench.playback, &Playback::failed};
        bench.setRestitution(-1);
        QVERIFY(bench.stepBy(5));
        QCOMPARE(failures.size(), 1);
        QCOMPARE(bench.playback.lastStep(), 10);

        bench.document.undo();
        QVERIFY(bench.stepBy(5));
        QCOMPARE(bench.playback.cursor(), 15);
    }

    void anOpenedRecordingBringsItsSceneAndCanGoOn() {
        Bench first;
        QVERIFY(first.stepBy(30));
        Document document;
        Playback playback{document};
        playback.open(first.playback.recording()->forkAt(30));
        QVERIFY(document.scene().bodies == first.document.scene().bodies);
        QCOMPARE(playback.frame()->step, 0);

        playback.stepBy(50);
        QTRY_VERIFY(playback.isSettled());
        QVERIFY(first.stepBy(20));
        QVERIFY(playback.frame()->bodies == first.playback.frame()->bodies);
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::PlaybackTest)
#include "playback_test.moc"
