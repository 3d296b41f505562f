#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTemporaryDir>

#include "core/scene/road_network.hpp"
#include "tests/editor/editor_rig.hpp"
#include "tests/support/suite.hpp"
#include "tests/support/widgets/controls.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/charts/plot/xy_plot.hpp"

namespace jostle::test {
namespace {

Vec3 middleOfRoads(const Editor& editor) {
    const std::vector<Vec2>& points = editor.scene().roads.at(0).points;
    return atHeight((points.front() + points.back()) / 2, 0);
}

}  // namespace

class JunctionStoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { Editor::resetHome(); }

    void controlsAreComparedFiveActionsFromAnEmptyWindow() {
        const Editor editor;
        pressButton(editor.window(), "New Scene");
        editor.dragFromPalette("Junction", {0, 0, 0});
        editor.mouse().click(editor.at(middleOfRoads(editor) + Vec3{1, 1, 0}));
        pressButton(editor.window(), "Compare Controls…");
        auto& dialog = *editor.window().findChild<QDialog*>();
        child<QSpinBox>(dialog, "seeds").setValue(2);
        child<QLineEdit>(dialog, "duration").setText("5 min");
        pressButton(dialog, "Run");

        auto& table = child<QAbstractItemView>(dialog, "comparison");
        const auto delay = [&](int row) {
            return table.model()->index(row, 2).data().toString().section(' ', 0, 0).toDouble();
        };
        QCOMPARE(table.model()->rowCount(), 7);
        for (int row = 0; row < 7; ++row) {
            JOSTLE_NEAR(table.model()->index(row, 1).data().toDouble(), 1100, 300);
            QVERIFY(delay(row) > 1);
        }
        QVERIFY(delay(5) < delay(2));
        Mouse{*table.viewport()}.click(placeOf(table, "Roundabout"));
        pressButton(dialog, "Use This Control");
        QVERIFY(editor.scene().roads.back().roundabout);
        QCOMPARE(child<QComboBox>(editor.window(), "junction-control").currentText(), "Roundabout");
        QVERIFY(editor.document().problems().empty());
        QVERIFY(editor.window().findChild<QDockWidget*>("impulses_dock")->isHidden());
    }

    void aJunctionIsEditedTimedAndCounted() {
        const Editor editor;
        pressButton(editor.window(), "New Scene");
        editor.dragFromPalette("Junction", {0, 0, 0});
        const Vec3 middle = middleOfRoads(editor);
        editor.mouse().click(editor.at(middle));
        QTest::keyClick(&child<QComboBox>(editor.window(), "junction-control"), Qt::Key_F);
        QCOMPARE(editor.scene().lights.at(0).control, LightControl::Fixed);
        editor.type("count north, Straight", "600");
        Mouse{child<QCheckBox>(editor.window(), "allowed west, Left")}.click({6, 8});
        pressButton(editor.window(), "Webster's Timing");
        QVERIFY(editor.scene().lights[0].phases.at(0).duration > editor.scene().lights[0].phases.at(1).duration);
        QCOMPARE(child<QLabel>(editor.window(), "cycle").text().simplified(), "Cycle: 38 s");

        editor.mouse().wheel(editor.at(middle), 12);
        const Network network = networkOf(editor.scene());
        const Connection& way = *std::ranges::find(network.connections, Turn::Right, &Connection::turn);
        editor.mouse().drag(editor.at(atHeight(way.line.points().front(), 0)),
                            editor.at(atHeight(way.line.points().back(), 0)));
        QCOMPARE(networkOf(editor.scene()).connections.size(), 10U);
        editor.document().undo();

        editor.run(6000);
        const QAbstractItemModel& results = *child<QAbstractItemView>(editor.window(), "junction-results").model();
        QTRY_COMPARE(results.rowCount(), 1 + 4 + 11);
        QTRY_VERIFY(results.index(0, 2).data().toInt() > 15);
        QVERIFY((QStringList{"A", "B", "C"}.contains(results.index(0, 7).data().toString())));
    }

    void aFlowIsDrawnAndGetsItsTimeSpaceDiagram() {
        const Editor editor;
        pressButton(editor.window(), "New Scene");
        editor.dragFromPalette("Junction", {0, 0, 0});
        const Vec3 middle = middleOfRoads(editor);
        editor.dragFromPalette("Light", middle);
        editor.dragFromPalette("Bus", middle);
        editor.dragFromPalette("Flow", middle + Vec3{60, 0, 0});
        editor.mouse().click(editor.at(middle + Vec3{0, 60, 0}));
        QCOMPARE(editor.scene().vehicle_types.size(), 1U);
        QCOMPARE(editor.scene().flows.at(0).route.size(), 2U);
        editor.run(4000);
        const auto& plot = child<XyPlot>(editor.window(), "time-space");
        QTRY_VERIFY(!plot.datasets().empty() && !plot.datasets().at(2).lines.empty() &&
                    plot.datasets().back().lines.size() > 2);

        editor.mouse().click(editor.at(middle + Vec3{-80, 0, 0}));
        QCOMPARE(child<QLabel>(editor.window(), "lanes.against.label").text(), "Westbound lanes");
    }

    void aPictureIsScaledByTheRulerAndSavedWithTheScene() {
        const QTemporaryDir folder;
        QImage map{200, 100, QImage::Format_RGB32};
        map.fill(Qt::red);
        map.save(folder.filePath("map.png"));
        {
            const Editor editor;
            pressButton(editor.window(), "New Scene");
            Editor::dropFile(folder.filePath("map.png"), *editor.canvas().viewport());
            QTRY_COMPARE(editor.scene().pictures.size(), 1U);
            editor.canvas().setFocus();
            editor.press(Qt::Key_U);
            editor.mouse().drag(editor.at({0, 0, 0}), editor.at({4, 0, 0}));
            {
                const DialogAnswers answers{
                    {[](QWidget& dialog) { typeInto(*dialog.findChild<QLineEdit*>(), "12 m"); }}};
                editor.press(Qt::Key_Return);
            }
            QCOMPARE(editor.scene().pictures[0].width, 300.0);
            editor.saveAs(folder.filePath("traced.jostle"));
        }
        const Editor editor{{folder.filePath("traced.jostle")}};
        const QColor shown = editor.canvas().picture({200, 100}).pixelColor(60, 30);
        QVERIFY(shown.red() > shown.green() + 100);
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::JunctionStoryTest)
#include "junction_story_test.moc"
