#include <QAction>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>
#include <QToolButton>

#include "tests/charts/chart_rig.hpp"
#include "tests/support/runs/recorded_runs.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"
#include "tests/support/widgets/controls.hpp"
#include "widgets/charts/custom_charts.hpp"
#include "widgets/charts/lab/choices.hpp"
#include "widgets/charts/lab/sweep_dialog.hpp"
#include "widgets/charts/plot/xy_plot.hpp"
#include "widgets/document/words.hpp"

namespace jostle::test {
namespace {

void dropDataFile(const std::filesystem::path& file, QWidget& target) {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(QString::fromStdString(file.string()))});
    QDragEnterEvent enter{{5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(&target, &enter);
    QDropEvent drop{{5, 5}, Qt::CopyAction, &mime, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(&target, &drop);
}

}  // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFileIsMatchedFittedAndUndoneInOneStep() {
        std::string text = "mass A\nt\tx\ty (cm)\n";
        for (int frame = 0; frame < 45; ++frame) {
            text +=
                std::to_string(frame / 30.0) + "\t0\t" + std::to_string(100 * bounceHeight(0.7, frame / 30.0)) + '\n';
        }
        const Scratch folder;
        ChartRig<CustomCharts> rig{bouncingBall(0)};
        QVERIFY(!rig.find<QAction>("fit").isEnabled());
        const auto match = [](QWidget& dialog) {
            pressButton(dialog, "Add");
            JOSTLE_CONTAINS(child<QLabel>(dialog, "outcome").text().toStdString(), "no column that names a series");
            child<QComboBox>(dialog, "column-2").setCurrentText("z(ball)");
            pressButton(dialog, "Add");
        };
        const auto fit = [](QWidget& dialog) {
            child<QComboBox>(dialog, "property").setCurrentText("bodies.ball.restitution");
            pressButton(dialog, "Search");
            JOSTLE_CONTAINS(child<QLabel>(dialog, "outcome").text().toStdString(), "bodies.ball.restitution = 0.7\n");
            pressButton(dialog, "Apply");
        };
        const DialogAnswers answers{{match, fit}};
        dropDataFile(folder.write("tracked.txt", text), rig.view);
        QTRY_COMPARE(rig.view.charts().size(), 1U);
        QVERIFY(rig.settle());
        QCOMPARE(rig.chart().plot().curves().at(0).measured.size(), 45U);
        QVERIFY(rig.playback.frame()->time >= 44 / 30.0);

        Mouse{child<QToolButton>(rig.window, "fit-button")}.click({5, 5});
        QVERIFY(rig.settle());
        JOSTLE_NEAR(rig.chart().valueShown("ball z"), bounceHeight(0.7, rig.playback.frame()->time), 1e-4);
        rig.document.undo();
        QCOMPARE(rig.document.scene().bodies[0].material.restitution, 0);
        rig.document.edit("Rename", [](Scene& scene) { scene.bodies[0].name = "marble"; });
        QCOMPARE(rig.document.scene().charts.at(0).measurements.at(0).series.of, "marble");
    }

    void anySeriesCanBeTheHorizontalAxis() {
        Scene scene = workshop();
        scene.joints[1].damping = 0;
        scene.charts = {{"", {{Quantity::Coordinate, "spring"}}}};
        ChartRig<CustomCharts> rig{scene};
        const DialogAnswers answers{{[](QWidget& dialog) {
            child<QComboBox>(dialog, "series").setCurrentText("tension(spring)");
            pressButton(dialog, "OK");
        }}};
        rig.find<QAction>("add-curve").trigger();
        emit rig.chart().menu().aboutToShow();
        rig.find<QMenu>("horizontal-axis").actions().at(1)->trigger();
        QVERIFY(rig.run(60));
        const QPolygonF line = rig.find<XyPlot>().datasets().at(0).lines.at(0);
        QCOMPARE(line.size(), 60);
        for (const QPointF& point : line) {
            // The tension is a mean over the step, in which the weight moves by up to 0.016 m.
            JOSTLE_NEAR(point.y(), 100 * (point.x() - 1), 100 * 0.008);
        }
        rig.document.undo();
        QVERIFY(rig.find<XyPlot>().isHidden() && rig.chart().plot().curves().size() == 2);
    }

    void aSweepPlotsEachRunAndAClickOpensOne() {
        ChartRig<CustomCharts> rig{slidingCrate()};
        rig.find<QAction>("sweep").trigger();
        auto& dialog = rig.find<SweepDialog>();
        child<QComboBox>(dialog, "property").setCurrentText("bodies.crate.velocity.x");
        child<QComboBox>(dialog, "series").setCurrentText("queue(crate)");
        pressButton(dialog, "Run");
        JOSTLE_CONTAINS(child<QLabel>(dialog, "outcome").text().toStdString(), "does not apply");

        child<QComboBox>(dialog, "series").setCurrentText("x(crate)");
        child<QSpinBox>(dialog, "points").setValue(4);
        child<QSpinBox>(dialog, "seeds").setValue(2);
        child<QLineEdit>(dialog, "duration").setText("2");
        pressButton(dialog, "Run");
        auto& plot = rig.find<XyPlot>();
        const QPolygonF dots = plot.datasets().at(0).dots;
        QCOMPARE(dots.size(), 8);
        for (const QPointF& dot : dots) {
            JOSTLE_NEAR(dot.y(), dot.x() * dot.x() / 9.81, 0.002);
        }
        QCoreApplication::processEvents();
        Mouse{*plot.viewport()}.click(plot.placeOf(dots[4]));
        QVERIFY(rig.settle());
        QCOMPARE(rig.document.scene().bodies[0].velocity.x(), 6);
        QCOMPARE(rig.playback.frame()->bodies[0].centre.x(), dots[4].y());
    }

    void everyOfferedChoiceCanBeUsed() {
        Scene scene = workshop();
        scene.joints[2].motor = Motor{.speed = SineSignal{}};
        scene.add(Creature{.preset = Preset::Lizard}).name = "big liz";
        Document document;
        document.replace(scene);
        const QStringList paths = propertyChoices(document);
        QVERIFY(paths.contains("joints.spring.stiffness") && paths.contains("forces.drive.scale"));
        for (const QString& path : paths) {
            QVERIFY2(variedNumber(scene, path.toStdString()), qPrintable(path));
        }
        const QStringList names = seriesChoices(document);
        QVERIFY(names.contains("tension(rod)") && names.contains("momentum_x") && !names.contains("tension(axle)"));
        for (const QString& name : names) {
            QCOMPARE(seriesName(seriesNamed(name.toStdString(), scene)), name.toStdString());
        }
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::LabTest)
#include "lab_test.moc"
