#include <QComboBox>
#include <QListWidget>
#include <QProcess>
#include <QSpinBox>
#include <QToolButton>

#include "app/editor/files/opener.hpp"
#include "core/io/recording/recording_file.hpp"
#include "core/scene/body_geometry.hpp"
#include "tests/editor/editor_rig.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/document/words.hpp"

namespace jostle::test {
namespace {

using Topic = Notice::Topic;

/// Twice as long along y as along the other axes.
constexpr const char* kPyramidObj = "v 0 0 0\nv 100 0 0\nv 0 200 0\nv 0 0 100\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

constexpr const char* kStreetOsm =
    "<osm version='0.6'><node id='1' lat='50' lon='8'/><node id='2' lat='50' lon='8.002'/>"
    "<node id='3' lat='50.001' lon='8.002'/>"
    "<way id='10'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/></way>"
    "<way id='11'><nd ref='2'/><nd ref='3'/><tag k='highway' v='footway'/></way></osm>";

}  // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        Editor::resetHome();
        path_ = writeFile(folder_.filePath("yard.jostle"), crateScene(5));
    }

    void theStartPageShowsExamplesWithPicturesAndOpensOne() {
        const Editor editor;
        QVERIFY(editor.window().showsStartPage());
        const QList<QListWidget*> shelves = editor.window().findChildren<QListWidget*>("examples");
        QStringList shown;
        for (const QListWidget* shelf : shelves) {
            for (int row = 0; row < shelf->count(); ++row) {
                QTRY_VERIFY_WITH_TIMEOUT(!shelf->item(row)->icon().isNull(), 60'000);
                QVERIFY(shelf->viewport()->rect().contains(shelf->visualItemRect(shelf->item(row))));
                shown << QFileInfo{shelf->item(row)->data(Qt::UserRole).toString()}.fileName();
            }
        }
        shown.sort();
        QCOMPARE(shown, QDir{sourceFolder() / "resources/examples"}.entryList({"*.jostle"}));
        QListWidget& examples = *shelves.at(0);
        const QString title = examples.item(1)->text();
        Mouse{*examples.viewport()}.click(placeOf(examples, title));
        QTRY_VERIFY(!editor.window().showsStartPage());
        QCOMPARE(QString::fromStdString(editor.scene().title), title);
    }

    void aLaterRunListsWhatWasOpened() {
        {
            const Editor first;
            const DialogAnswers answers{{choosingFile(path_)}};
            first.press(Qt::CTRL | Qt::Key_O);
            QCOMPARE(first.window().windowTitle(), "yard[*] – Jostle");
        }
        const Editor second;
        auto& recent = child<QListWidget>(second.window(), "recent_files");
        Mouse{*recent.viewport()}.click(placeOf(recent, "yard.jostle"));
        QTRY_COMPARE(second.scene().bodies.size(), 1U);
    }

    void aDroppedSceneOpensAnywhereOnTheWindow() {
        const Editor editor;
        Editor::dropFile(path_, child<QWidget>(editor.window(), "start_page"));
        QTRY_COMPARE(editor.scene().bodies.size(), 1U);
        Editor::dropFile(writeFile(folder_.filePath("other.jostle"), crateScene(6)), *editor.canvas().viewport());
        QTRY_COMPARE(editor.scene().bodies.at(0).mass, 6.0);
    }

    void aBadFileIsNamedWithLineAndCauseAndCostsNothing() {
        const Editor editor{{path_}};
        editor.place("Ball", {2, 0, 0});
        const Scene before = *editor.document().snapshot();
        const QString bad = writeFile(folder_.filePath("bad.jostle"), crateScene(-1));
        const DialogAnswers answers{{choosingFile(bad)}};
        editor.trigger("open");
        const QString notice = editor.notice(Topic::Opening);
        QVERIFY2(notice.contains("bad.jostle:2") && notice.contains("mass"), qPrintable(notice));
        QVERIFY(editor.scene() == before);
        QCOMPARE(editor.document().undoStack().count(), 1);
        QCOMPARE(editor.window().session().file.path(), path_);
    }

    void aSceneThatCannotRunOpensOnRequest() {
        const QByteArray flat = R"("hull", "points": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]])";
        const Editor editor{{writeFile(folder_.filePath("flat.jostle"), crateScene().replace("\"box\"", flat))}};
        QVERIFY(editor.scene().bodies.empty());
        pressButton(editor.window(), "Open Anyway");
        QCOMPARE(editor.scene().bodies.size(), 1U);
        QCOMPARE(child<QToolButton>(editor.window(), "problem_count").text(), "1 problem");
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.notice(Topic::Run).contains("crate"));
    }

    void unknownKeysAreListed() {
        const Editor editor{{writeFile(folder_.filePath("typo.jostle"), crateScene().replace("mass", "mas"))}};
        QCOMPARE(editor.scene().bodies.size(), 1U);
        QVERIFY(editor.notice(Topic::Opening).contains("mass"));
    }

    void aMeshJoinsTheSceneInTheChosenUnitAndAxis() {
        const Editor editor{{path_}};
        const auto in_centimetres = [](QWidget& dialog) {
            child<QComboBox>(dialog, "unit").setCurrentText("Centimetres");
            QCOMPARE(child<QComboBox>(dialog, "up").currentText(), "y");
            pressButton(dialog, "Import");
        };
        const DialogAnswers answers{
            {choosingFile(writeFile(folder_.filePath("rock.obj"), kPyramidObj)), in_centimetres}};
        editor.trigger("import");
        QCOMPARE(editor.scene().bodies.size(), 2U);
        QVERIFY(boundsOf(editor.scene().bodies[1]).sizes().isApprox(Vec3{1, 1, 2}));
        editor.trigger("undo");
        QCOMPARE(editor.scene().bodies.size(), 1U);
    }

    void aMapFromTheMenuTakesTheChosenSideAndDemand() {
        const Editor editor{{path_}};
        const auto keeping_left = [](QWidget& dialog) {
            child<QComboBox>(dialog, "side").setCurrentText("Left");
            child<QSpinBox>(dialog, "demand").setValue(250);
            pressButton(dialog, "Import");
        };
        const DialogAnswers answers{
            {choosingFile(writeFile(folder_.filePath("street.osm"), kStreetOsm)), keeping_left}};
        editor.trigger("import");
        QCOMPARE(editor.scene().world.traffic.side, DrivingSide::Left);
        QCOMPARE(editor.scene().sources.at(0).rate, 250.0);
    }

    void aDroppedMapIsImportedAndWhatWasLeftOutIsListed() {
        const Editor editor{{path_}};
        Editor::dropFile(writeFile(folder_.filePath("street.osm"), kStreetOsm), *editor.canvas().viewport());
        QTRY_COMPARE(editor.scene().roads.size(), 1U);
        QVERIFY(editor.notice(Topic::Opening).contains("Left out"));
        QVERIFY(editor.document().isModified());
        QVERIFY(editor.window().session().file.path().isEmpty());
    }

    void aMapThatWasNotSavedLeavesTheNextSceneUnmodified() {
        const Editor editor{{writeFile(folder_.filePath("street.osm"), kStreetOsm)}};
        QVERIFY(editor.window().isWindowModified());
        const DialogAnswers answers{{choosingFile(path_), pressing(QMessageBox::Discard)}};
        editor.trigger("open");
        QCOMPARE(editor.scene().bodies.size(), 1U);
        QVERIFY(!editor.document().isModified() && !editor.window().isWindowModified());
        editor.trigger("new");
        QVERIFY(!editor.document().isModified() && !editor.window().isWindowModified());
    }

    void helpAndVersionNeedNoDisplay() {
        for (const QString option : {"--help", "--help-all", "--version"}) {
            QProcess program;
            program.start("env", {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                                  QString::fromStdString(programFolder() / "jostle"), option});
            QVERIFY(program.waitForFinished());
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            QCOMPARE(program.readAll().contains("--platform"), option == "--help-all");
        }
    }

    void eachFileOnTheCommandLineGetsAWindowAndARecordingOpensToo() {
        const QString recording = folder_.filePath("fall.jostlerec");
        {
            const Editor editor{{path_}};
            editor.run(40);
            QVERIFY(saveRecording(*editor.playback().recording(), toPath(recording)));
        }
        Editor editor{{recording, path_}};
        QCOMPARE(editor.workbench().windows().size(), 2);
        QCOMPARE(editor.playback().lastStep(), 40);
        QCOMPARE(editor.scene().bodies.at(0).mass, 5.0);
        QVERIFY(editor.window().session().file.path().isEmpty());
    }

    void aRecordingThatThisSolverWouldNotRepeatSaysSoAndStillScrubs() {
        const QString old = folder_.filePath("old.jostlerec");
        QVERIFY(
            QFile::copy(QString::fromStdString(sourceFolder() / "tests/io/fixtures/every-column-1.jostlerec"), old));
        const Editor editor{{old}};
        QTRY_VERIFY(editor.notice(Topic::Replay).contains("will not continue bit for bit"));
        editor.playback().seek(2);
        QTRY_COMPARE(editor.playback().frame()->bodies.at(0).centre.z(), 5.0);
        editor.window().opener().startNew();
        QCOMPARE(editor.notice(Topic::Replay), "");
    }

private:
    QTemporaryDir folder_;
    QString path_;
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::OpeningTest)
#include "opening_test.moc"
