#include "widgets/charts/custom_charts.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QInputDialog>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>

#include "core/analysis/series/property_series.hpp"
#include "widgets/charts/lab/choices.hpp"
#include "widgets/charts/lab/fit_dialog.hpp"
#include "widgets/charts/lab/measurement_dialog.hpp"
#include "widgets/charts/lab/sweep_dialog.hpp"
#include "widgets/charts/parts/chart_edits.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr int kNarrowestChart = 420;
constexpr int kDropZoneWidth = 76;

QString labelOf(const SeriesSetup& series) {
    const QString what = series.quantity == Quantity::Property ? QString::fromStdString(series.property)
                                                               : translated(infoOf(series.quantity).label);
    const std::string subject = series.with.empty() ? series.of : series.of + " – " + series.with;
    return subject.empty() ? what : QString::fromStdString(subject) + ' ' + what;
}

Stroke measuredOf(const SeriesSetup& series, const ChartSetup& setup) {
    Stroke samples;
    for (const Measurement& measurement : setup.measurements) {
        if (measurement.series == series) {
            std::ranges::transform(measurement.points, std::back_inserter(samples),
                                   [](const Vec2& point) { return Sample{point.x(), point.y()}; });
        }
    }
    std::ranges::stable_sort(samples, {}, &Sample::time);
    return samples;
}

/// A series whose item is gone has no curve, but stays in the scene in case the item comes back.
std::vector<Curve> curvesOf(const ChartSetup& setup, const Scene& scene) {
    std::vector<Curve> curves;
    std::size_t colours_used = 2;  // The first two are the normal and the friction colour.
    for (const SeriesSetup& series : setup.series) {
        if (const std::optional<Probe> probe = probeFor(series, scene)) {
            std::optional<Ink> ink = usualInk(series.quantity);
            if (!ink || std::ranges::count(curves, *ink, &Curve::ink) > 0) {
                ink = Ink::ofSeries(colours_used++);
            }
            const QString unit = QString::fromStdString(std::string{unitOf(*probe, scene)});
            curves.push_back({*probe, labelOf(series), unit, seriesName(series), *ink});
            curves.back().measured = measuredOf(series, setup);
        }
    }
    return curves;
}

QString titleOf(const ChartSetup& setup) {
    QStringList labels;
    std::ranges::transform(setup.series, std::back_inserter(labels), labelOf);
    return setup.title.empty() ? labels.join(", ") : QString::fromStdString(setup.title);
}

}  // namespace

CustomCharts::CustomCharts(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      drop_zone_{wrapped(mutedLabel())},
      row_{rowOf({drop_zone_}, 4)} {
    setAccessibleName(tr("Your charts"));
    ChartEdits::takeDrops(*this, document, playback, [] { return std::nullopt; });
    drop_zone_->setObjectName("new-chart");
    drop_zone_->setAlignment(Qt::AlignCenter);
    drop_zone_->setMargin(6);
    drop_zone_->setMinimumWidth(kDropZoneWidth);
    QScrollArea* scroller = scrolling(widgetOf(row_));
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(columnOf({scroller}));

    makeLabActions();
    connect(&document, &Document::changed, this, &CustomCharts::follow);
    rebuild();
}

void CustomCharts::follow(const DocumentChange& change) {
    if (change.preview) {
        return;
    }
    const bool has_more = !change.replaced && document_.scene().charts.size() > charts_.size();
    rebuild();
    if (has_more) {
        bringToFront();
    }
}

void CustomCharts::rebuild() {
    const Scene& scene = document_.scene();
    while (charts_.size() > scene.charts.size()) {
        charts_.back()->hide();
        charts_.back()->deleteLater();  // Its own button may have asked for this.
        charts_.pop_back();
    }
    while (charts_.size() < scene.charts.size()) {
        charts_.push_back(makeChart(charts_.size()));
        row_->insertWidget(row_->indexOf(drop_zone_), charts_.back(), 1);
    }
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        std::vector<Curve> curves = curvesOf(scene.charts[index], scene);
        charts_[index]->setTitle(titleOf(scene.charts[index]));
        charts_[index]->setHints(
            curves.empty() ? tr("Drag a quantity here from the inspector.") : tr("Press Play to fill this chart."),
            tr("No values so far."));
        const std::optional<SeriesSetup>& against = scene.charts[index].against;
        const std::vector<Curve> horizontal = against ? curvesOf({.series = {*against}}, scene) : std::vector<Curve>{};
        charts_[index]->setCurves(std::move(curves),
                                  horizontal.empty() ? std::nullopt : std::optional{horizontal.front()});
        charts_[index]->findChild<QWidget*>("fit-button")->setVisible(!scene.charts[index].measurements.empty());
    }
    fit_->setEnabled(
        std::ranges::any_of(scene.charts, [](const ChartSetup& chart) { return !chart.measurements.empty(); }));
    drop_zone_->setText(charts_.empty() ? tr("Drag the name of any number from the inspector to here, to chart it, or "
                                             "drop a CSV file of measurements. "
                                             "Your charts are saved with the scene.")
                                        : tr("Drop here for a new chart"));
    drop_zone_->setMaximumWidth(charts_.empty() ? QWIDGETSIZE_MAX : kDropZoneWidth);
}

TimeChart* CustomCharts::makeChart(std::size_t index) {
    auto* chart = new TimeChart{document_, playback_};
    chart->setSceneChart(index);
    chart->setMinimumWidth(kNarrowestChart);
    QMenu& menu = chart->menu();
    menu.addSeparator();
    menu.addAction(makeAction(chart, {"rename-chart", tr("Re&name…"), tr("Give the chart a title"), "pencil"},
                              [this, index] { askForTitle(index); }));
    menu.addAction(makeAction(chart, {"add-curve", tr("&Add Curve…"), tr("Choose any series of the run"), "add"},
                              [this, index] { askForSeries(index); }));
    menu.addAction(
        makeAction(chart, {"measure-chart", tr("Add &Measurements…"), tr("Lay a CSV file over this chart"), "import"},
                   [this, index] { MeasurementDialog::askAndImport(document_, playback_, index, *this); }));
    addSeriesMenus(menu, index);
    QToolButton* fit = buttonFor(fit_);
    fit->setObjectName("fit-button");
    chart->addControl(fit);
    menu.addAction(makeAction(chart,
                              {"remove-chart", tr("&Remove Chart"), tr("Take the chart out of the scene"), "delete"},
                              [this, index] { ChartEdits::remove(document_, index); }));
    return chart;
}

void CustomCharts::addSeriesMenus(QMenu& menu, std::size_t index) {
    QMenu* axes = menu.addMenu(tr("&Horizontal Axis"));
    axes->setObjectName("horizontal-axis");
    QMenu* removals = menu.addMenu(tr("Remove &Curve"));
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const ChartSetup& setup = document_.scene().charts.at(index);
        axes->clear();
        removals->clear();
        axes->addAction(tr("Time"), this, [=, this] { ChartEdits::plotAgainst(document_, index, std::nullopt); })
            ->setEnabled(setup.against.has_value());
        for (std::size_t place = 0; place < setup.series.size(); ++place) {
            const QString label = withoutMnemonics(labelOf(setup.series[place]));
            axes->addAction(label, this, [=, this] { ChartEdits::plotAgainst(document_, index, place); })
                ->setEnabled(setup.series.size() > 1 || setup.against);
            removals->addAction(label, this, [=, this] { ChartEdits::removeSeries(document_, index, place); });
        }
    });
}

void CustomCharts::makeLabActions() {
    fit_ = makeAction(this, {"fit", tr("&Fit…"), tr("Find the values with which the run matches the measurements")},
                      [this] { FitDialog{document_, playback_, window()}.exec(); });
    lab_actions_ = {
        makeAction(this, {"add-chart", tr("Add C&hart…"), tr("Choose any series of the run"), "chart"},
                   [this] { askForSeries(std::nullopt); }),
        makeAction(this, {"add-measurements", tr("Add Meas&urements…"), tr("Lay a CSV file over the run"), "import"},
                   [this] { MeasurementDialog::askAndImport(document_, playback_, std::nullopt, *this); }),
        fit_, makeAction(this, {"sweep", tr("S&weep…"), tr("Plot a measure of the run against a property")}, [this] {
            transient(new SweepDialog{document_, playback_, window()})->show();
        })};
}

void CustomCharts::askForSeries(std::optional<std::size_t> chart) {
    LabDialog dialog{tr("Add Curve"), tr("Choose a series, or type a part of its name."), window()};
    QComboBox* box = searchBox("series", seriesChoices(document_));
    box->setAccessibleName(tr("Series"));
    dialog.body().addWidget(box);
    dialog.buttons().setStandardButtons(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(&dialog.buttons(), &QDialogButtonBox::accepted, &dialog, [&] {
        const std::string name = box->currentText().toStdString();
        if (dialog.attempt([&] { ChartEdits::add(document_, chart, {seriesNamed(name, document_.scene())}); })) {
            dialog.accept();
        }
    });
    box->setFocus();
    dialog.exec();
}

void CustomCharts::askForTitle(std::size_t index) {
    bool accepted = false;
    const QString title = QInputDialog::getText(this, tr("Rename chart"), tr("Title:"), QLineEdit::Normal,
                                                charts_.at(index)->title(), &accepted);
    if (accepted) {
        ChartEdits::rename(document_, index, title.trimmed());
    }
}

void CustomCharts::bringToFront() {
    for (QWidget* holder = parentWidget(); holder != nullptr; holder = holder->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(holder)) {
            dock->show();
            dock->raise();
        }
    }
}

}  // namespace jostle
