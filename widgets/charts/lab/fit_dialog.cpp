#include "widgets/charts/lab/fit_dialog.hpp"

#include <QPushButton>

#include "core/analysis/series/property_series.hpp"
#include "core/simulation/threads.hpp"
#include "widgets/charts/lab/range_row.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/progress.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// Empty if they have several.
QString sharedUnitOf(const std::vector<Measurement>& measurements, const Scene& scene) {
    std::set<std::string_view> units;
    for (const Measurement& measurement : measurements) {
        units.insert(unitOf(probeFor(measurement.series, scene).value_or(Probe{}), scene));
    }
    return units.size() == 1 ? QUtf8StringView{*units.begin()}.toString() : QString{};
}

}  // namespace

FitDialog::FitDialog(Document& document, Playback& playback, QWidget* parent)
    : LabDialog{tr("Fit"),
                tr("Choose the properties that are unknown. Jostle searches their ranges for the values with which the "
                   "run comes nearest to the measurements."),
                parent},
      document_{&document},
      playback_{&playback},
      row_layout_{new QVBoxLayout} {
    body().addLayout(row_layout_);
    body().addStretch();
    offer(tr("Search"), QDialogButtonBox::Cancel, [this] { search(); });
    apply_ = buttons().addButton(tr("Apply"), QDialogButtonBox::ActionRole);
    connect(apply_, &QPushButton::clicked, this, &FitDialog::apply);
    followRows();
    rows_.front()->setFocus();
    resize(620, 240);
}

void FitDialog::followRows() {
    apply_->setEnabled(false);
    if (rows_.size() < kMostFitRanges && std::ranges::none_of(rows_, &RangeRow::isBlank)) {
        row_layout_->addWidget(rows_.emplace_back(new RangeRow{*document_}));
        connect(rows_.back(), &RangeRow::changed, this, &FitDialog::followRows);
    }
}

void FitDialog::search() {
    apply_->setEnabled(false);
    ranges_.clear();
    QStringList units;
    for (const RangeRow* row : rows_) {
        if (!row->isBlank()) {
            ranges_.push_back(row->range());
            units << row->unit();
        }
    }
    const std::shared_ptr<const Scene> scene = document_->committed();
    const std::vector<Measurement> measurements = measurementsIn(*scene);
    std::optional<FitResult> result;
    runWithProgress(this, tr("Searching…"), [&](const ProgressReport& report) {
        result = fit(*scene, measurements, ranges_, availableThreads(), report);
    });
    if (!result) {
        return;
    }
    values_ = result->values;
    QStringList lines;
    for (std::size_t index = 0; index < ranges_.size(); ++index) {
        lines << QString::fromStdString(ranges_[index].path) + " = " + quantityText(values_[index], units.takeFirst());
    }
    lines << tr("The misfit is %1, as a root mean square.")
                 .arg(quantityText(result->rms, sharedUnitOf(measurements, *scene), 3));
    for (const Message& doubt : result->doubts) {
        lines << translated(doubt);
    }
    say(lines.join('\n'));
    apply_->setEnabled(true);
    apply_->setFocus();
}

void FitDialog::apply() {
    playback_->reset();
    document_->edit(tr("Fit"), [this](Scene& scene) { applyFit(scene, ranges_, values_); });
    runAfresh(*document_, *playback_, lastTimeOf(measurementsIn(document_->scene())));
    accept();
}

}  // namespace jostle
