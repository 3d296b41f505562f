#include "core/io/recording/recording_file.hpp"

#include <fstream>

#include "core/analysis/chunks/chunk.hpp"
#include "core/io/recording/database.hpp"
#include "core/io/recording/recording_export.hpp"
#include "core/io/recording/temporary_store.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/runs/recorded_runs.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

using namespace test;
namespace fs = std::filesystem;

constexpr std::uint64_t kTinyMemory = 400'000;

/// What is said when the file is opened and read to its end. Empty if that works.
QString complaintAbout(const fs::path& path) {
    try {
        openRecording(path)->read({}, FrameNeeds::everything(), [](const Frame&) { return true; });
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

/// A run with each kind of intervention, whose items' ids are not those that loading would give.
std::shared_ptr<Recording> eventfulRun(RecordingOptions options, std::vector<SharedFrame>& frames) {
    const Scene scene = everyKind();
    const Participant crate = Participant::body(scene.bodies[1].id);
    auto edited = std::make_shared<Scene>(scene);
    edited->bodies.erase(edited->bodies.begin());
    edited->add(Body{.position = {5, 5, 3}}).name = "late";
    auto recording = record(scene, 0, std::move(options), &frames);
    for (const LoggedIntervention& entry : std::vector<LoggedIntervention>{{10, Hold{crate, {0, 3, 2}}},
                                                                           {30, Release{crate, Vec3{1, 0, 2}}},
                                                                           {40, SpawnVehicle{}},
                                                                           {40, MovePointer{{1, 2}}},
                                                                           {90, Revise{edited}}}) {
        recording->run()->add(entry);
    }
    recordUntil(*recording, 300, &frames);
    return recording;
}

}  // namespace

class RecordingFileTest : public QObject {
    Q_OBJECT

    fs::path at(const char* name) const { return folder_ / name; }

    Scratch folder_;

private slots:
    void aSavedRunHoldsItsFramesAndCanGoOn_data() {
        QTest::addColumn<int>("disk");
        QTest::newRow("all steps kept") << (1 << 30);
        QTest::newRow("the first steps evicted") << 100'000;
    }

    void aSavedRunHoldsItsFramesAndCanGoOn() {
        QFETCH(int, disk);
        std::vector<SharedFrame> frames;
        const auto original = eventfulRun({temporaryStore(), kTinyMemory, static_cast<std::uint64_t>(disk)}, frames);
        QVERIFY(saveRecording(*original, at("run.jostlerec")));
        QVERIFY(original->bytesOnDisk() > 0);

        const auto [opened, finished] = readRecording(at("run.jostlerec"));
        QVERIFY(finished);
        QVERIFY(holds(*opened, frames));
        QVERIFY(opened->findings().list() == original->findings().list());
        const auto fork = opened->forkAt(300);
        recordUntil(*fork, 320);
        recordUntil(*original, 320);
        QVERIFY(sameFrame(*fork->frameAt(320), *original->frameAt(320)));

        QVERIFY(saveRecording(*fork, at("run.jostlerec")));
        QVERIFY(holds(*opened, frames));
        QCOMPARE(openRecording(at("run.jostlerec"))->lastStep(), 320);
    }

    void aCancelledOrFailedSaveLeavesWhatWasThere() {
        const fs::path folder = at("kept");
        fs::create_directory(folder);
        std::ofstream{folder / "run.jostlerec"} << "mine";
        const auto recording = record(bouncingBall(0.5), 200, {nullptr, kTinyMemory});
        QVERIFY(!saveRecording(*recording, folder / "run.jostlerec", [](double share) { return share < 0.5; }));
        QCOMPARE(contentOf(folder / "run.jostlerec"), "mine");
        QCOMPARE(std::distance(fs::directory_iterator{folder}, {}), 1);
        QVERIFY_THROWS_EXCEPTION(Error, saveRecording(*recording, folder / "missing" / "run.jostlerec"));
        QVERIFY_THROWS_EXCEPTION(Error, saveRecording(*recording, folder));
    }

    void aWriterThatNeverFinishedLeavesItsWholeChunks() {
        std::vector<SharedFrame> frames;
        const auto recording = record(bouncingBall(0.9), 4500, {}, &frames);
        {
            RecordingWriter writer{at("cut.jostlerec"), recording->run()->start()};
            QVERIFY(complaintAbout(at("cut.jostlerec")).contains("before the first step"));
            std::ranges::for_each(frames, [&](const SharedFrame& frame) { writer.append(frame); });
        }
        const auto [opened, finished] = readRecording(at("cut.jostlerec"));
        QVERIFY(!finished);
        QVERIFY(opened->lastStep() >= 2047 && opened->lastStep() < 4500);
        frames.resize(opened->lastStep() + 1);
        QVERIFY(holds(*opened, frames));
    }

    void aTamperedFileIsRefused_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("a newer version") << "PRAGMA user_version = 99" << "version 99";
        QTest::newRow("another program's") << "PRAGMA application_id = 7" << "not a Jostle recording";
        QTest::newRow("a missing chunk") << "DELETE FROM chunks WHERE first_step = 0" << "damaged";
        QTest::newRow("no totals") << "UPDATE chunks SET totals = NULL" << "damaged";
        QTest::newRow("a cut part") << "UPDATE chunks SET bodies = substr(bodies, 1, 40)" << "damaged";
        QTest::newRow("swapped parts") << "UPDATE chunks SET contacts = totals" << "damaged";
        QTest::newRow("a missing revision") << "UPDATE chunks SET revision = -3" << "damaged";
        QTest::newRow("no ids") << "UPDATE scenes SET ids = NULL" << "damaged";
        QTest::newRow("no log") << "DELETE FROM run" << "damaged";
        QTest::newRow("a bad scene") << R"(UPDATE scenes SET text = replace(text, '"mass": 2', '"mass": -2'))"
                                     << "mass";
        QTest::newRow("an endless view")
            << "DROP TABLE run; CREATE VIEW run AS WITH RECURSIVE r(finished) AS (SELECT 0 UNION ALL SELECT 0 FROM r) "
               "SELECT max(finished) AS finished FROM r"
            << "damaged";
    }

    void aTamperedFileIsRefused() {
        QFETCH(QString, change);
        QFETCH(QString, complaint);
        QVERIFY(saveRecording(*record(bouncingBall(0.5), 300, {nullptr, kTinyMemory}), at("bad.jostlerec")));
        Database{at("bad.jostlerec"), Database::Mode::Existing}.execute(change.toStdString());
        const QString said = complaintAbout(at("bad.jostlerec"));
        QVERIFY2(said.contains(complaint), qPrintable(said));
    }

    void whatIsNoRecordingIsRefusedByName() {
        QVERIFY(saveRecording(*record(everyKind(), 100), at("whole.jostlerec")));
        const std::string whole = contentOf(at("whole.jostlerec"));
        for (const auto& [content, complaint] : std::vector<std::pair<std::string, QString>>{
                 {"", "empty"}, {"{}", "not a Jostle recording"}, {whole.substr(0, whole.size() / 2), "cut short"}}) {
            std::ofstream{at("odd.jostlerec"), std::ios::binary} << content;
            const QString said = complaintAbout(at("odd.jostlerec"));
            QVERIFY2(said.contains(complaint) && said.contains("odd.jostlerec"), qPrintable(said));
        }
        QVERIFY(complaintAbout(at("absent.jostlerec")).contains("No such file"));
        QVERIFY(!fs::exists(at("absent.jostlerec")));
    }

    /// The fixture's values are those of the release that wrote it. They must not be made anew.
    void version1StillOpens() {
        fs::copy_file(sourceFolder() / "tests/io/fixtures/version1.jostlerec", at("version1.jostlerec"));
        const auto recording = openRecording(at("version1.jostlerec"));
        QVERIFY(complaintAbout(at("version1.jostlerec")).isEmpty());
        QCOMPARE(recording->lastStep(), 40);
        QCOMPARE(recording->run()->log().back().after, 20);
        const SharedFrame bounce = recording->frameAt(12);
        QCOMPARE(bounce->contacts.at(0).lambda.x(), 19.529792625627138);
        QCOMPARE(bounce->scene->find<Body>(bounce->contacts[0].a.item)->material.restitution, 0.8);
        QCOMPARE(recording->findings().list().front().peak, 12);
        const FrameNeeds pair{.pairs = {{bounce->contacts[0].a, Participant::floor()}}};
        const auto contacts = static_cast<std::size_t>(FramePart::Contacts);
        QVERIFY(recording->chunks().front()->partsFor(pair)[contacts]);

        const SharedFrame last = recording->frameAt(40);
        QCOMPARE(last->scene->bodies.at(0).material.restitution, 0.3);
        QCOMPARE(last->bodies.at(0).centre.z(), 0.5);
        QCOMPARE(last->nodes.at(1).velocity.y(), 0.31876015639338895);
        QCOMPARE(last->vehicles.at(0).speed, 1.7797722871677575);
        QCOMPARE(last->signal_heads.size(), 4U);
        QCOMPARE(last->ledger.exchange, 40202.67473026934);
    }

    void seriesAreExportedWideAndLong() {
        Scene scene = bouncingBall(0);
        scene.bodies[0].name = "a,b";
        scene.bodies[0].position.z() = 0.5;
        const auto recording = record(scene, 4);
        std::vector<NamedProbe> series;
        for (const char* name : {"property(a,b,mass)", "mean_delay"}) {
            series.push_back({name, "kg", *probeFor(seriesNamed(name, scene), scene)});
        }
        QVERIFY(exportSeries(*recording, series, {at("series.csv"), SeriesLayout::Wide, 4}));
        QCOMPARE(contentOf(at("series.csv")), "step,time,\"property(a,b,mass)\",mean_delay\n0,0,2,\n4,0.064,2,\n");
        QVERIFY(exportSeries(*recording, series, {at("series.csv"), SeriesLayout::Long, 5}));
        const std::string long_form = "step,time,series,value,unit\n0,0,\"property(a,b,mass)\",2,kg\n";
        QCOMPARE(contentOf(at("series.csv")), long_form);
        QVERIFY(!exportSeries(*recording, series, {at("series.csv")}, [](double) { return false; }));
        QCOMPARE(contentOf(at("series.csv")), long_form);
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::RecordingFileTest)
#include "recording_file_test.moc"
