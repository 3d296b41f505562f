#include <QAreaSeries>
#include <QFile>
#include <QLineSeries>
#include <QScatterSeries>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "tests/charts/chart_rig.hpp"
#include "tests/support/runs/recorded_runs.hpp"
#include "tests/support/suite.hpp"
#include "widgets/charts/parts/exporting.hpp"
#include "widgets/charts/plot/scale.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

using namespace test;

/// The height and the impulse of the ball.
struct BallChart : ChartRig<TimeChart> {
    BallChart() : ChartRig{bouncingBall(0.8)} {
        const ContactFilter ball{{Participant::body(document.scene().bodies[0].id)}};
        view.setCurves({curveOf(Quantity::Z, Ink::ofSeries(2), ball, "ball"),
                        curveOf(Quantity::NormalImpulse, {&Theme::normal_impulse}, ball, "ball")});
    }

    TimeSpan span() { return view.plot().timeWindow().span(); }
};

/// The points of each series of that type that has any.
template <class Series>
QList<QList<QPointF>> pointsOf(const TimePlot& plot) {
    QList<QList<QPointF>> found;
    for (QAbstractSeries* any : plot.chart()->series()) {
        if constexpr (std::is_same_v<Series, QAreaSeries>) {
            const auto* area = qobject_cast<QAreaSeries*>(any);
            found.append(area != nullptr ? area->upperSeries()->points() : QList<QPointF>{});
        } else if (const auto* series = qobject_cast<Series*>(any)) {
            found.append(series->points());
        }
    }
    found.removeAll(QList<QPointF>{});
    return found;
}

/// Shows one contact's impulse, of one step a second.
void showSteps(TimePlot& plot, CurveStyle style, const std::vector<double>& values) {
    const auto table = std::make_shared<SeriesTable>(1);
    for (Step step = 0; step < std::ssize(values); ++step) {
        table->add(step, static_cast<double>(step), std::span{values}.subspan(step, 1));
    }
    Curve curve = curveOf(Quantity::NormalImpulse, Ink::ofSeries(0));
    curve.style = style;
    plot.resize(800, 200);
    plot.show();
    plot.setCurves({curve});
    plot.timeWindow().setRun(static_cast<double>(values.size()), 0.001);
    plot.setTables(table, nullptr);
}

}  // namespace

class TimeChartTest : public QObject {
    Q_OBJECT

private slots:
    void aClickNearASpikeGoesToIt() {
        BallChart rig;
        QVERIFY(rig.run(600));
        rig.mouse().click(rig.at(0.56) + QPointF{3, 0});
        QCOMPARE(rig.playback.cursor(), 35);
        QCOMPARE(rig.view.valueShown("λn"), rig.playback.frame()->contacts.at(0).lambda.x());
        rig.mouse().move(rig.at(1));
        QVERIFY(std::isnan(rig.view.valueShown("λn")));
        QVERIFY(rig.view.valueShown("z") > 1);
    }

    void stemsGapsAndAreasAreSeries() {
        TimePlot plot;
        showSteps(plot, CurveStyle::Line, {1, 2, kGap, 3, kGap, 2, 1});
        const QList<QList<QPointF>> lines = pointsOf<QLineSeries>(plot);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], (QList<QPointF>{{0, 1}, {1, 2}}));
        QCOMPARE(lines[1].back(), QPointF(3, 3));
        JOSTLE_NEAR(lines[1].front().y(), 0, 1e-6);
        QCOMPARE(lines[2], (QList<QPointF>{{5, 2}, {6, 1}}));
        QCOMPARE(pointsOf<QScatterSeries>(plot), (QList<QList<QPointF>>{{{3, 3}}}));

        showSteps(plot, CurveStyle::Envelope, {1, 2, kGap, 2, 1});
        QCOMPARE(pointsOf<QAreaSeries>(plot), (QList<QList<QPointF>>{{{0, 1}, {1, 2}}, {{3, 2}, {4, 1}}}));
        QVERIFY(pointsOf<QScatterSeries>(plot).isEmpty());
        showSteps(plot, CurveStyle::Stacked, {1, 2, -1, -2});
        QCOMPARE(pointsOf<QAreaSeries>(plot).size(), 2);
        QVERIFY(pointsOf<QLineSeries>(plot).isEmpty());
    }

    void moreStemsThanSeriesCanShowInAFrameArePainted() {
        std::vector<double> values(700, kGap);
        for (std::size_t step = 0; step < values.size(); step += 2) {
            values[step] = 1;
        }
        TimePlot plot;
        showSteps(plot, CurveStyle::Line, values);
        QVERIFY(pointsOf<QLineSeries>(plot).isEmpty());
        const QImage picture = plot.viewport()->grab().toImage();
        int stems = 0;
        for (int x = 0; x < plot.plotArea().right(); ++x) {
            stems +=
                picture.pixelColor(x, qRound(plot.plotArea().bottom()) - 10) == themeOf(plot).seriesColour(0) ? 1 : 0;
        }
        QVERIFY(stems > 200);
    }

    void itZoomsPansAndFollows() {
        BallChart rig;
        QVERIFY(rig.run(600));
        QVERIFY((rig.span() == TimeSpan{0, 10}));
        const QPointF place = rig.at(3);
        rig.mouse().wheel(place, 6);
        QVERIFY(rig.span().length() < 3);
        JOSTLE_NEAR(rig.at(3).x(), place.x(), 12);
        const TimeSpan zoomed = rig.span();
        rig.mouse().with(Qt::ShiftModifier).drag(rig.at(3), rig.at(2.5));
        JOSTLE_NEAR(rig.span().from, zoomed.from + 0.5, 0.02);

        QVERIFY(rig.run(10));
        QVERIFY(rig.span().to < 6);
        rig.view.findChild<QAction*>("chart-follow")->trigger();
        QVERIFY(rig.run(100));
        QVERIFY(rig.span().contains(rig.playback.frame()->time));
        JOSTLE_NEAR(rig.span().length(), zoomed.length(), 1e-9);

        rig.mouse().doubleClick(rig.at(11));
        QCOMPARE(rig.span().from, 0);
        rig.mouse().drag(rig.at(2), rig.at(4));
        JOSTLE_NEAR(rig.span().from, 2, 0.05);
        JOSTLE_NEAR(rig.span().to, 4, 0.05);
    }

    void aClickInTheLegendHidesACurve() {
        BallChart rig;
        QVERIFY(rig.run(50));
        const Legend& legend = rig.view.plot().legend();
        QPointF place{legend.bounds().center().x(), 0};
        while (legend.curveAt(place) != 1U) {
            place.ry() += 4;
        }
        rig.mouse().click(place + QPointF{0, 2});
        QVERIFY(rig.view.plot().curves()[1].hidden);
        QVERIFY(!rig.view.plot().curves()[0].hidden);
    }

    void itExportsPicturesAndValues() {
        BallChart rig;
        rig.view.setTitle("<b>&\x01");
        QVERIFY(rig.run(100));
        const QTemporaryDir folder;
        const auto write_picture = [&](const QString& name) {
            Exporting::writePicture(folder.filePath(name), rig.view.plot(), rig.view.title());
        };
        write_picture("chart.png");
        const QImage picture{folder.filePath("chart.png")};
        QCOMPARE(picture.width(), 2 * rig.view.plot().width());
        bool has_impulse = false;
        for (int x = 0; x < picture.width() / 2; ++x) {
            has_impulse |= picture.pixelColor(x, picture.height() / 2) == themeOf(rig.view).normal_impulse;
        }
        QVERIFY(has_impulse);

        write_picture("chart.svg");
        QFile svg{folder.filePath("chart.svg")};
        QVERIFY(svg.open(QIODevice::ReadOnly));
        QString words;
        QXmlStreamReader reader{&svg};
        while (!reader.atEnd()) {
            words += (reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString() : QString{});
        }
        QVERIFY(!reader.hasError());
        QVERIFY(words.contains("<b>&\ufffd") && words.contains("N·s"));

        rig.view.exportValues({toPath(folder.filePath("chart.csv"))});
        QFile csv{folder.filePath("chart.csv")};
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QCOMPARE(csv.readLine(), "step,time,z(ball),lambda_n(ball)\n");
        QCOMPARE(csv.readLine(), "0,0,2,\n");
        QCOMPARE(csv.readAll().count('\n'), 100);
        QVERIFY_THROWS_EXCEPTION(Error, write_picture("missing/chart.png"));
    }

    void aLongRunIsReadAgainForACloseLook() {
        const auto recording = record(Scene{}, 0);
        for (Step step = 1; step <= 30'000; ++step) {
            const auto time = static_cast<double>(step);
            recording->append(std::make_shared<const Frame>(
                Frame{.step = step, .time = time, .scene = recording->run()->start(), .energy = {time}}));
        }
        SeriesFeed feed;
        const std::vector<Probe> probes(300, Probe{Quantity::Kinetic});
        feed.follow(recording, probes);
        QTRY_VERIFY_WITH_TIMEOUT(feed.isUpToDate(), 60'000);
        QVERIFY(!feed.tableFor(0, 30'000)->isWhole());
        QTRY_VERIFY_WITH_TIMEOUT(feed.tableFor(7000, 7100)->isWhole(), 60'000);
        const SharedSeries close = feed.tableFor(7000, 7100);
        QCOMPARE(close->column(0)[close->rowNear(7053)], 7053);
    }

    void scalesHoldTheirValuesBetweenRoundTicks() {
        for (const auto& [low, high] : std::vector<std::pair<double, double>>{
                 {0, 19.5}, {-3e-15, 2e-15}, {49.05, 49.05}, {-7e8, 0}, {0, 0}, {-1, 1000}}) {
            for (const bool exactly : {false, true}) {
                const Scale scale = Scale::holding(low, high, 4, exactly);
                QVERIFY(scale.least <= low && scale.least + scale.span() >= high);
                QVERIFY(exactly ? scale.steps == 4 : scale.steps <= 4);
                QVERIFY(decimalsOf(scale.step / scale.factor()) <= 3);
            }
        }
        Scale tiny = Scale::holding(0, 4e-5, 4, false);
        tiny.unit = "J";
        QCOMPARE(tiny.caption(), "10⁻⁶ J");
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::TimeChartTest)
#include "time_chart_test.moc"
