#include "widgets/charts/traffic/compare_dialog.hpp"

#include <QBarCategoryAxis>
#include <QBoxPlotSeries>
#include <QChartView>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QValueAxis>
#include <atomic>
#include <numeric>

#include "core/analysis/approaches.hpp"
#include "core/analysis/control_study.hpp"
#include "core/analysis/sweep.hpp"
#include "core/scene/validation.hpp"
#include "core/simulation/threads.hpp"
#include "widgets/charts/parts/row_list.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/plot/axis_look.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/progress.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

double meanOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

std::vector<CompassPoint> sidesAt(const Scene& scene, const Vec2& junction) {
    const JunctionSite site = JunctionSite::required(scene, junction);
    std::set<CompassPoint> sides;
    for (const LinkId approach : site.approaches()) {
        sides.insert(site.sideOf(approach));
    }
    return {sides.begin(), sides.end()};
}

}  // namespace

std::vector<double> CompareDialog::Outcome::delays(std::optional<CompassPoint> side) const {
    std::vector<double> means;
    for (std::vector<MovementState> rows : runs) {
        std::erase_if(rows, [&](const MovementState& row) { return side && row.approach != side; });
        if (const MovementState total = totalOf(rows); total.vehicles > 0) {
            means.push_back(total.delay / static_cast<double>(total.vehicles));
        }
    }
    std::ranges::sort(means);
    return means;
}

CompareDialog::CompareDialog(Document& document, const Vec2& junction, QWidget* parent)
    : LabDialog{tr("Compare Controls"),
                tr("Each control gets the same demand. The boxes show each approach's mean delay over the seeds."),
                parent},
      document_{&document},
      junction_{junction},
      sides_{sidesAt(document.scene(), junction)},
      duration_{new QLineEdit{"15 min"}},
      seeds_{countBox("seeds", 1, 50, 5)},
      chart_{new QChartView} {
    QStringList headings{tr("Control"), tr("Vehicles an hour"), tr("Delay (s)")};
    std::ranges::transform(sides_, std::back_inserter(headings),
                           [](CompassPoint side) { return translated(nameOf(side)); });
    table_ = new RowList{headings, 1, [this](int row, int column, int role) {
                             return role == Qt::DisplayRole ? cell(row, column) : QVariant{};
                         }};
    table_->setObjectName("comparison");
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->setFixedHeight(9 * (fontMetrics().height() + 7));
    table_->setHint(tr("Press Run."));
    makeBare(*chart_);
    chart_->setMinimumHeight(200);
    duration_->setObjectName("duration");
    body().addLayout(rowOf(
        {labelFor(duration_, tr("&Duration")), {duration_, 1}, labelFor(seeds_, tr("&Seeds")), {seeds_, 1}, {{}, 3}}));
    body().addWidget(chart_, 1);
    body().addWidget(table_);

    offer(tr("Run"), QDialogButtonBox::Close, [this] { compare(); });
    QPushButton* use = buttons().addButton(tr("Use This Control"), QDialogButtonBox::ActionRole);
    use->setEnabled(false);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, use,
            [=, this] { use->setEnabled(table_->selectionModel()->hasSelection()); });
    connect(use, &QPushButton::clicked, this, [this] {
        const ControlOption& option = controlOptions()[table_->currentIndex().row()];
        if (attempt([&] {
                document_->edit(tr("Change the control"), [&](Scene& scene) { option.applyTo(scene, junction_); });
            })) {
            accept();
        }
    });
    drawBoxes();
    resize(860, 620);
}

void CompareDialog::compare() {
    const double duration = evaluate(duration_->text(), "s");
    if (duration <= 0 || duration > kLargestMagnitude) {
        throw InputError{{"The duration must be above 0 and at most %1 s."_tr, kLargestMagnitude}};
    }
    requireRunnable(*document_->committed());
    const auto seeds = static_cast<std::size_t>(seeds_->value());
    std::vector<Outcome> outcomes(controlOptions().size(), {std::vector<std::vector<MovementState>>(seeds)});
    std::vector<Scene> variants(outcomes.size(), *document_->committed());
    const bool is_done = runWithProgress(this, tr("Comparing…"), [&](const ProgressReport& report) {
        for (std::size_t index = 0; index < variants.size(); ++index) {
            try {
                controlOptions()[index].applyTo(variants[index], junction_);
                requireRunnable(variants[index]);
            } catch (const InputError& error) {
                outcomes[index] = {.failure = translated(error.message())};
            }
        }
        std::atomic<int> done{0};
        forEachInParallel(seeds * variants.size(), availableThreads(), [&](std::size_t run) {
            if (Outcome& outcome = outcomes[run / seeds]; outcome.failure.isEmpty()) {
                Scene scene = variants[run / seeds];
                scene.world.seed += run % seeds;
                const auto going_on = [&] { return report(done / static_cast<double>(seeds * variants.size())); };
                outcome.runs[run % seeds] =
                    studyJunction(scene, junction_, duration, going_on).value_or(std::vector<MovementState>{});
            }
            ++done;
        });
    });
    if (is_done) {
        outcomes_ = std::move(outcomes);
        hours_ = duration / 3600;
        showOutcomes();
    }
}

void CompareDialog::showOutcomes() {
    QStringList lines;
    std::optional<int> best;
    for (int index = 0; index < std::ssize(outcomes_); ++index) {
        const std::vector<double> delays = outcomes_[index].delays({});
        if (!outcomes_[index].failure.isEmpty()) {
            lines << translated(controlOptions()[index].name) + ": " + outcomes_[index].failure;
        } else if (!delays.empty() && (!best || meanOf(delays) < meanOf(outcomes_[*best].delays({})))) {
            best = index;
        }
    }
    lines.prepend(best ? tr("Least delay: %1.").arg(translated(controlOptions()[*best].name))
                       : tr("No vehicle passed. Give the junction sources, flows or counts."));
    table_->setRows(static_cast<int>(outcomes_.size()), best);
    say(lines.join('\n'));
    drawBoxes();
}

void CompareDialog::drawBoxes() {
    const Theme& theme = themeOf(*this);
    QChart& chart = *chart_->chart();
    chart.removeAllSeries();
    qDeleteAll(chart.axes());
    chart_->setBackgroundBrush(theme.base);
    auto* controls = new QBarCategoryAxis;
    auto* delay = new QValueAxis;
    chart.addAxis(controls, Qt::AlignBottom);
    chart.addAxis(delay, Qt::AlignLeft);
    double most = 1;
    for (const CompassPoint side : sides_) {
        auto* boxes = new QBoxPlotSeries;
        const QColor colour = theme.seriesColour(chart.series().size());
        boxes->setName(translated(nameOf(side)));
        boxes->setBrush(withAlpha(colour, 0.5));
        boxes->setPen(QPen{colour, 1.2});
        boxes->setBoxWidth(0.7);
        for (std::size_t index = 0; index < controlOptions().size(); ++index) {
            const std::vector<double> delays =
                index < outcomes_.size() ? outcomes_[index].delays(side) : std::vector<double>{};
            const auto quartile = [&](std::size_t which) {
                return delays.empty() ? -1e3 : delays[((delays.size() - 1) * which + 2) / 4];
            };
            boxes->append(new QBoxSet{quartile(0), quartile(1), quartile(2), quartile(3), quartile(4),
                                      translated(controlOptions()[index].name)});
            most = std::max(most, quartile(4));
        }
        chart.addSeries(boxes);
        boxes->attachAxis(controls);
        boxes->attachAxis(delay);
    }
    styleAxis(*delay, smallFont(font()), theme, true);
    Scale scale = Scale::holding(0, most, 6, false);
    scale.unit = "s";
    setAxisScale(*delay, scale, tr("Delay"));
    controls->setLabelsFont(smallFont(font()));
    controls->setLabelsColor(theme.text);
    controls->setGridLineColor(theme.border);
    controls->setLineVisible(false);
    chart.legend()->setLabelColor(theme.text);
    chart.legend()->show();
}

QVariant CompareDialog::cell(int row, int column) const {
    const Outcome& outcome = outcomes_.at(row);
    if (column == 0) {
        return translated(controlOptions()[row].name);
    }
    const std::vector<double> delays = outcome.delays(column > 2 ? std::optional{sides_.at(column - 3)} : std::nullopt);
    if (delays.empty()) {
        return {};
    }
    if (column > 1) {
        return QString{"%1 (%2–%3)"}.arg(fixedNumber(meanOf(delays), 1), fixedNumber(delays.front(), 0),
                                         fixedNumber(delays.back(), 0));
    }
    std::vector<double> rates =
        mapped(outcome.runs, [this](const auto& rows) { return static_cast<double>(totalOf(rows).vehicles) / hours_; });
    return fixedNumber(meanOf(rates), 0);
}

}  // namespace jostle
