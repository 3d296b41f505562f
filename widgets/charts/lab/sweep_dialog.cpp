#include "widgets/charts/lab/sweep_dialog.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <atomic>

#include "core/analysis/series/property_series.hpp"
#include "core/analysis/sweep.hpp"
#include "core/scene/properties/path.hpp"
#include "core/scene/properties/spelling.hpp"
#include "core/scene/validation.hpp"
#include "core/simulation/threads.hpp"
#include "widgets/charts/lab/choices.hpp"
#include "widgets/charts/lab/range_row.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/plot/xy_plot.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/progress.hpp"

namespace jostle {

void SweepDialog::Trial::applyTo(Scene& scene) const {
    jostle::setProperty(scene, path, numberText(value));
    scene.world.seed = seed;
}

SweepDialog::SweepDialog(Document& document, Playback& playback, QWidget* parent)
    : LabDialog{tr("Sweep"), tr("Run the scene for each value of a property, and plot what comes of it."), parent},
      document_{&document},
      playback_{&playback},
      range_{new RangeRow{document}},
      points_{countBox("points", 2, 200, 11)},
      seeds_{countBox("seeds", 1, 50, 1)},
      duration_{new QLineEdit{"10"}},
      statistic_{choiceBox("statistic", tr("Which value of the series"),
                           {tr("Last"), tr("Greatest"), tr("Least"), tr("Mean")})},
      series_{searchBox("series", seriesChoices(document))},
      plot_{new XyPlot} {
    duration_->setObjectName("duration");
    series_->setAccessibleName(tr("Series"));
    series_->lineEdit()->setPlaceholderText(tr("Type a part of a series' name"));
    plot_->setHint(tr("Choose a property and a measure, then press Run."));
    plot_->setMinimumHeight(220);
    points_->setAccessibleName(tr("Values"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Vary"), range_);
    form->addRow(tr("Measure"), rowOf({statistic_, {series_, 1}}));
    form->addRow(tr("Values"), rowOf({{points_, 1},
                                      labelFor(seeds_, tr("&Seeds")),
                                      {seeds_, 1},
                                      labelFor(duration_, tr("&Duration (s)")),
                                      {duration_, 1}}));
    body().addLayout(form);
    body().addWidget(plot_, 1);
    offer(tr("Run"), QDialogButtonBox::Close, [this] { sweep(); });

    connect(plot_, &XyPlot::dotClicked, this, [this](int index) { attempt([&] { openTrial(trials_.at(index)); }); });
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        if (change.replaced) {
            reject();
        }
    });
    range_->setFocus();
    resize(680, 520);
}

std::vector<SweepDialog::Trial> SweepDialog::plannedTrials() const {
    if (range_->isBlank()) {
        throw InputError{"Choose a property to vary."_tr};
    }
    const FitRange range = range_->range();
    const double duration = evaluate(duration_->text(), "s");
    if (duration <= 0 || duration > kLargestMagnitude) {
        throw InputError{{"The duration must be above 0 and at most %1 s."_tr, kLargestMagnitude}};
    }
    std::vector<Trial> trials;
    for (int point = 0; point < points_->value(); ++point) {
        // Rounded, so that the scene gets 0.3 and not 0.30000000000000004.
        const double value =
            QString::number(std::lerp(range.low, range.high, point / (points_->value() - 1.0)), 'g', 13).toDouble();
        for (int seed = 0; seed < seeds_->value(); ++seed) {
            trials.push_back({range.path, value, document_->scene().world.seed + seed, duration});
        }
    }
    return trials;
}

void SweepDialog::sweep() {
    std::vector<Trial> trials = plannedTrials();
    const std::shared_ptr<const Scene> base = document_->committed();
    const RunMeasure measure{seriesNamed(series_->currentText().toStdString(), *base),
                             static_cast<Statistic>(statistic_->currentIndex())};
    const bool is_done = runWithProgress(this, tr("Sweeping…"), [&](const ProgressReport& report) {
        std::atomic<int> done{0};
        forEachInParallel(trials.size(), availableThreads(), [&](std::size_t index) {
            Trial& trial = trials[index];
            const auto scene = std::make_shared<Scene>(*base);
            trial.applyTo(*scene);
            requireRunnable(*scene);
            const auto summary = summariseRun(scene, stepsCovering(trial.duration, scene->world.dt), {&measure, 1},
                                              [&] { return report(done / static_cast<double>(trials.size())); });
            trial.measure = summary ? summary->measures.front() : kGap;
            ++done;
        });
    });
    if (is_done) {
        trials_ = std::move(trials);
        const std::string_view unit = unitOf(probeFor(measure.series, *base).value_or(Probe{}), *base);
        showTrials(QString::fromStdString(measureName(measure)), QUtf8StringView{unit}.toString());
    }
}

void SweepDialog::showTrials(const QString& label, const QString& unit) {
    XyPlot::Dataset runs{Ink::ofSeries(2)};
    QPolygonF means;
    for (std::size_t first = 0; first < trials_.size(); first += seeds_->value()) {
        QPolygonF spread;
        QPointF sum;
        for (const Trial& trial : std::span{trials_}.subspan(first, seeds_->value())) {
            runs.dots.append({trial.value, trial.measure});
            if (std::isfinite(trial.measure)) {
                spread.append(runs.dots.back());
                sum += spread.back();
            }
        }
        if (spread.size() > 1) {
            runs.lines.push_back(spread);
        }
        means.append(sum * (1.0 / static_cast<double>(spread.size())));
    }
    runs.lines.push_back(means);
    plot_->setDatasets({runs}, {QString::fromStdString(trials_.front().path), range_->unit()}, {label, unit});
    const auto gaps = std::ranges::count_if(trials_, [](const Trial& trial) { return !std::isfinite(trial.measure); });
    say(gaps == 0 ? tr("Click a dot to open that run.")
                  : tr("%1 of %2 runs have no such value.").arg(gaps).arg(trials_.size()));
}

void SweepDialog::openTrial(const Trial& trial) {
    playback_->reset();
    document_->edit(tr("Open run of sweep"), [&](Scene& scene) { trial.applyTo(scene); });
    runAfresh(*document_, *playback_, trial.duration);
    say(tr("The scene now has %1 = %2, which gave %3. Undo takes that back.")
            .arg(QString::fromStdString(trial.path), roundedNumber(trial.value), roundedNumber(trial.measure)));
}

}  // namespace jostle
