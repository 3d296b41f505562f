#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <csignal>

#include "core/io/recording/recording_file.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/scene/body_geometry.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/suite.hpp"

namespace jostle {

using test::Outcome;
using test::outcomeOf;
using Words = std::vector<std::string>;

/// Holds drop.jostle, in which a ball falls from 10 m.
struct Folder : test::Scratch {
    Folder() {
        write("drop.jostle",
              test::doubleQuoted(
                  "{'format': 'jostle-scene', 'version': 1, 'world': {'dt': 0.1},\n"
                  "'bodies': [{'name': 'ball 1.5', 'shape': {'type': 'sphere'}, 'position': [0, 0, 10]}]}"));
    }
};

QJsonObject summaryOf(const Outcome& outcome) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(outcome.output)).object();
}

QStringList linesIn(const std::filesystem::path& file) {
    return QString::fromStdString(test::contentOf(file)).split('\n', Qt::SkipEmptyParts);
}

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void runWritesTheChosenTablesAndSteps() {
        const Folder folder;
        const Outcome done = outcomeOf(folder, {"run", "drop.jostle", "--steps", "10", "--csv", "out/new", "--tables",
                                                "bodies, Energy", "--every", "5"});
        QCOMPARE(std::pair(done.status, done.output), std::pair(0, std::string{}));
        const QStringList rows = linesIn(folder / "out/new/bodies.csv");
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[1], "0,0,ball 1.5,0,0,10,1,0,0,0,0,0,0,0,0,0");
        JOSTLE_NEAR(rows[3].split(',')[12].toDouble(), -9.81, 1e-12);
        QVERIFY(exists(folder / "out/new/energy.csv") && !exists(folder / "out/new/contacts.csv"));
    }

    void theSummaryFollowsTheSceneAndNotTheThreads() {
        const Folder folder;
        const auto summary = [&](const std::string& flag, const std::string& value) {
            return summaryOf(outcomeOf(folder, {"run", "--json", flag, value, "drop.jostle", "--duration", "0.3"}));
        };
        const QJsonObject plain = summary("--threads", "1");
        QCOMPARE(plain.keys(), (QStringList{"state_hash", "step_ms", "steps", "threads", "time", "unconverged_steps"}));
        QCOMPARE(plain["steps"].toInt(), 3);
        QCOMPARE(summary("--threads", "3")["state_hash"], plain["state_hash"]);
        QCOMPARE(summary("--set", "world.dt=0.01")["steps"].toInt(), 30);
        QVERIFY(summary("--set", "bodies.\"ball 1.5\".position=[0, 0, 10.000000001]")["state_hash"] !=
                plain["state_hash"]);
    }

    void noStepsGiveTheSceneAsLoaded() {
        const Folder folder;
        QCOMPARE(
            summaryOf(outcomeOf(folder, {"run", "drop.jostle", "--steps", "0", "--json", "--csv", "."}))["step_ms"], 0);
        QCOMPARE(linesIn(folder / "energy.csv").size(), 2);
        QCOMPARE(folder.names().size(), exportedTables().size() + 1);
    }

    void misuseHasStatus2AndWritesNothing_data() {
        QTest::addColumn<Words>("words");
        QTest::addColumn<std::string>("cause");
        const auto row = [](Words words, const char* cause) {
            words.insert(words.begin(), {"run", "drop.jostle"});
            QTest::newRow(cause) << words << std::string{cause};
        };
        row({}, "either --steps or --duration");
        row({"--steps", "1", "--duration", "1"}, "Give either");
        row({"--steps", "-1"}, "--steps: must be between 0");
        row({"--duration", "0,5"}, "comma");
        row({"--steps", "1", "--csv", "out", "--tables", "body"}, "no table \"body\"");
        row({"--steps", "1", "--csv", "out", "--every", "0"}, "--every: must be between 1");
        row({"--steps", "1", "--tables", "bodies"}, "requires --csv");
        row({"--steps", "1", "--set", "world.td=1"}, "the nearest is dt");
        row({"--steps", "1", "--set", "world.playground.min.x=99"}, "no area");
        row({"--steps", "1", "--record", "./drop.jostle"}, "both the input and the output");
        row({"--steps", "1", "--fast"}, "--fast");
        QTest::newRow("no command") << Words{} << std::string{"Usage"};
        QTest::newRow("no file") << Words{"check", "none.jostle"} << std::string{"none.jostle: No such file"};
        QTest::newRow("no output") << Words{"import", "a.obj"} << std::string{"--output is required"};
        QTest::newRow("swapped") << Words{"import", "drop.jostle", "-o", "a.osm"}
                                 << std::string{"named like a file to import"};
    }

    void misuseHasStatus2AndWritesNothing() {
        QFETCH(Words, words);
        QFETCH(std::string, cause);
        const Folder folder;
        const Outcome done = outcomeOf(folder, words);
        JOSTLE_CONTAINS(done.errors, cause);
        QCOMPARE(std::pair(done.status, done.output), std::pair(2, std::string{}));
        QCOMPARE(folder.names(), Words{"drop.jostle"});
    }

    void checkWarnsWithTheLineAndStillSucceeds() {
        const Folder folder;
        folder.write("sunk.jostle", test::replaced(test::contentOf(folder / "drop.jostle"), "10]", "0]"));
        const Outcome done = outcomeOf(folder, {"check", "sunk.jostle"});
        JOSTLE_CONTAINS(done.errors, "warning: sunk.jostle:2: “ball 1.5” starts 0.5 m inside the floor");
        QCOMPARE(std::pair(done.status, done.output), std::pair(0, std::string{"sunk.jostle can run: bodies 1\n"}));
    }

    void importWritesASceneAndListsWhatIsLeftOut() {
        const Folder folder;
        const std::string brick = test::sourceFolder() / "tests/io/fixtures/brick.obj";
        const Outcome done = outcomeOf(folder, {"import", brick, "-o", "brick.jostle", "--units", "cm", "--up", "z"});
        QCOMPARE(done.status, 0);
        JOSTLE_CONTAINS(done.errors, "left out: Materials");
        JOSTLE_NEAR(boundsOf(loadScene(folder / "brick.jostle").scene.bodies.at(0)).max().z(), 0.03, 1e-12);
    }

    void aFolderThatCannotBeMadeHasStatus1() {
        const Outcome done = outcomeOf(Folder{}, {"run", "drop.jostle", "--steps", "1", "--csv", "drop.jostle/out"});
        JOSTLE_CONTAINS(done.errors, "Cannot make the folder drop.jostle/out");
        QCOMPARE(done.status, 1);
    }

    void aFullDiskKeepsTheOldTables() {
        const Folder folder;
        folder.write("bodies.csv", "old");
        const Outcome done =
            test::Program{folder, {"run", "drop.jostle", "--steps", "1e9", "--csv", "."}, 100'000}.finish();
        JOSTLE_CONTAINS(done.errors, "Cannot write ./");
        QCOMPARE(done.status, 1);
        QCOMPARE(test::contentOf(folder / "bodies.csv"), "old");
        QCOMPARE(folder.names(), (Words{"bodies.csv", "drop.jostle"}));
    }

    void aRunThatGoesNonFiniteNamesTheItemAndKeepsTheStepsBefore() {
        const Folder folder;
        const Outcome done =
            outcomeOf(folder, {"run", "drop.jostle", "--steps", "2000", "--csv", "out", "--record", "run.jostlerec",
                               "--set", "world.dt=10", "--set", "bodies.*.inertia=[1e-24, 1e24, 1]", "--set",
                               "bodies.*.angular_velocity=[1e6, 1e6, 1e6]"});
        QCOMPARE(done.status, 1);
        const Step kept = readRecording(folder / "run.jostlerec").recording->lastStep();
        JOSTLE_CONTAINS(done.errors, "stopped at step " + std::to_string(kept + 1));
        JOSTLE_CONTAINS(done.errors, "\"ball 1.5\" is no longer finite");
        QCOMPARE(linesIn(folder / "out/energy.csv").size(), kept + 2);
    }

    void ctrlCKeepsEveryStepSoFar() {
        const Folder folder;
        test::Program program{folder,
                              {"run", "drop.jostle", "--steps", "1e12", "--json", "--csv", "out", "--tables", "energy",
                               "--record", "run.jostlerec"}};
        QVERIFY(QTest::qWaitFor([&] { return exists(folder / "run.jostlerec"); }, 100'000));
        program.send(SIGINT);
        const Outcome done = program.finish();
        JOSTLE_CONTAINS(done.errors, "Interrupted after step");
        QCOMPARE(done.status, 1);
        const Step steps = summaryOf(done)["steps"].toInteger();
        QCOMPARE(linesIn(folder / "out/energy.csv").size(), steps + 2);
        QCOMPARE(readRecording(folder / "run.jostlerec").recording->lastStep(), steps);
    }

    void theManualsNameEveryOption() {
        const Folder folder;
        const std::string page = test::contentOf(test::sourceFolder() / "docs/command-line.md");
        const std::string manual =
            QByteArray::fromStdString(test::contentOf(test::sourceFolder() / "resources/man/jostle-cli.1"))
                .replace("\\-", "-")
                .toStdString();
        for (const char* command : {"run", "check", "import", "export", "sweep"}) {
            const Outcome help = outcomeOf(folder, {command, "--help"});
            QCOMPARE(help.status, 0);
            for (const QRegularExpressionMatch& option :
                 QRegularExpression{"--[a-z]+"}.globalMatch(QString::fromStdString(help.output))) {
                QVERIFY2(page.find(option.captured().toStdString()) != std::string::npos,
                         qPrintable(option.captured()));
                QVERIFY2(manual.find(option.captured().toStdString()) != std::string::npos,
                         qPrintable(option.captured()));
            }
        }
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::CommandsTest)
#include "commands_test.moc"
