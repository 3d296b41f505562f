#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>
#include <cmath>

#include "tests/editor/editor_rig.hpp"
#include "tests/support/suite.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/charts/custom_charts.hpp"
#include "widgets/charts/parts/ranking_list.hpp"
#include "widgets/charts/plot/time_plot.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/charts/transport/scrub_bar.hpp"

namespace jostle {
namespace {

using namespace test;

constexpr int kLongestWait = 60'000;
constexpr double kMass = 2;
constexpr double kGravity = 9.81;
constexpr double kFall = 1.5;

/// Builds a ball that falls by kFall, as a user would.
void dropBall(const Editor& editor, const QString& restitution) {
    editor.trigger("new");
    editor.dragFromPalette("Ball", Vec3::Zero());
    const double radius = std::get<SphereShape>(editor.scene().bodies.at(0).shape).radius;
    editor.type("position.z", QString::number(radius + kFall));
    editor.type("mass", QString::number(kMass));
    editor.type("restitution", restitution);
}

bool settle(const Editor& editor, const TimeChart& chart) {
    return QTest::qWaitFor([&] { return editor.playback().isSettled() && chart.isUpToDate(); }, kLongestWait);
}

QPointF placeOf(TimeChart& chart, double time) {
    return {chart.plot().xOf(time), chart.plot().plotArea().center().y()};
}

void scrubTo(const Editor& editor, Step step) {
    auto& bar = child<ScrubBar>(editor.window(), "scrub-bar");
    Mouse{bar}.drag({bar.xOf(editor.playback().cursor()), 10}, {bar.xOf(step), 10});
    // A pixel may stand for several steps.
    while (editor.playback().cursor() != step) {
        editor.press(editor.playback().cursor() < step ? Qt::Key_Period : Qt::Key_Comma);
    }
}

}  // namespace

class AnalysisStoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { Editor::resetHome(); }

    void aBounceIsReadOffTheChartsAndCompared() {
        const double speed = std::sqrt(2 * kGravity * kFall);
        const double landing = speed / kGravity;
        const auto bounce = static_cast<Step>(std::ceil(landing / 0.016));
        const Editor editor;
        dropBall(editor, "0.8");
        auto& impulses = child<TimeChart>(editor.window(), "impulse-chart");
        auto& energy = child<TimeChart>(editor.window(), "energy-chart");

        // Run, and scrub back to the bounce.
        editor.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(editor.playback().cursor() > 70, kLongestWait);
        editor.press(Qt::Key_Space);
        QVERIFY(settle(editor, impulses));
        scrubTo(editor, bounce);

        // Click the contact, and read m(1 + e)v off the chart.
        editor.trigger("view_side");
        editor.mouse().click(editor.at(editor.playback().frame()->contacts.at(0).point));
        QVERIFY(editor.document().selection().contact());
        QVERIFY(settle(editor, impulses));
        QVERIFY(impulses.title().endsWith("floor"));
        JOSTLE_NEAR(impulses.valueShown("λn"), kMass * 1.8 * speed, 0.01);

        // Find the lost energy in the ledger, and which contact took it.
        const double loss = (1 - 0.8 * 0.8) * kMass * kGravity * kFall;
        child<QComboBox>(editor.window(), "energy-mode").setCurrentText("Ledger");
        QVERIFY(settle(editor, energy));
        JOSTLE_NEAR(energy.valueShown("Impact"), -loss, 0.01);
        JOSTLE_NEAR(energy.valueShown("Residual"), 0, 1e-9);
        Mouse{*energy.plot().viewport()}.drag(placeOf(energy, 0.2), placeOf(energy, 1));
        const auto& ranking = *editor.window().findChild<RankingList*>();
        QTRY_VERIFY_WITH_TIMEOUT(ranking.isUpToDate(), kLongestWait);
        JOSTLE_NEAR(ranking.losses().at(0).impact, loss, 0.01);

        // Keep the run, go back, change e, and run on.
        editor.press(Qt::CTRL | Qt::Key_K);
        scrubTo(editor, 10);
        editor.mouse().click(editor.at(editor.playback().frame()->bodies.at(0).centre));
        editor.type("restitution", "0.3");
        editor.run(60);

        // Compare the two.
        auto& difference = child<QToolButton>(editor.window(), "difference");
        QTRY_COMPARE_WITH_TIMEOUT(difference.text(), QString{"Differs from step %1"}.arg(bounce), kLongestWait);
        Mouse{difference}.click(difference.rect().center());
        QCOMPARE(editor.playback().cursor(), bounce);
        QVERIFY(settle(editor, impulses) && settle(editor, energy));
        JOSTLE_NEAR(impulses.valueShown("λn"), kMass * 1.3 * speed, 0.01);
        JOSTLE_NEAR(impulses.valueShown("λn", true), kMass * 1.8 * speed, 0.01);
        JOSTLE_NEAR(energy.valueShown("Impact"), -(1 - 0.3 * 0.3) * kMass * kGravity * kFall, 0.01);
        JOSTLE_NEAR(energy.valueShown("Impact", true), -loss, 0.01);
        QVERIFY(editor.playback().referenceFrame()->bodies[0].velocity.z() >
                editor.playback().frame()->bodies[0].velocity.z());
    }

    void aDraggedQuantityIsChartedAndSavedWithTheScene() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ball.jostle");
        {
            const Editor editor;
            dropBall(editor, "0.5");
            auto& label = child<QWidget>(editor.window(), "position.label");
            auto& energy = child<TimeChart>(editor.window(), "energy-chart");
            dragAndDrop(label, {8, label.height() / 2.0}, *energy.plot().viewport(), energy.plot().rect().center());
            QCOMPARE(editor.scene().charts.size(), 1U);
            editor.saveAs(path);
        }
        const Editor editor{{path}};
        editor.run(20);
        auto& charts = *editor.window().findChild<CustomCharts*>();
        child<QDockWidget>(editor.window(), "charts_dock").raise();
        TimeChart& chart = *charts.charts().at(0);
        QVERIFY(settle(editor, chart));
        QCOMPARE(chart.valueShown(QString::fromStdString(editor.scene().bodies[0].name) + " z"),
                 editor.playback().frame()->bodies[0].centre.z());
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::AnalysisStoryTest)
#include "analysis_story_test.moc"
