#include "widgets/charts/lab/measurement_dialog.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/analysis/fit/fit.hpp"
#include "core/analysis/series/probe.hpp"
#include "widgets/charts/lab/choices.hpp"
#include "widgets/charts/parts/chart_edits.hpp"
#include "widgets/charts/parts/exporting.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

MeasurementDialog::MeasurementDialog(DataFile file, const Document& document, QWidget* parent)
    : LabDialog{tr("Add Measurements"),
                tr("Say which column holds the time, and which series of the run each other one measures."), parent},
      file_{std::move(file)},
      document_{&document} {
    const QStringList choices = QStringList{"time"} + seriesChoices(document);
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    for (const ColumnRole& role : rolesOf(file_, document.scene())) {
        QLabel* heading = plainLabel(QString::fromStdString(file_.columns[boxes_.size()].heading));
        QComboBox* box = boxes_.emplace_back(searchBox("column-" + QString::number(boxes_.size()), choices));
        box->setAccessibleName(heading->text());
        box->lineEdit()->setPlaceholderText(tr("Left out"));
        if (role.kind != ColumnRole::Kind::Unused) {
            box->setCurrentText(role.kind == ColumnRole::Kind::Time ? "time"
                                                                    : QString::fromStdString(seriesName(role.series)));
        }
        form->addRow(heading, box);
    }
    body().addWidget(scrolling(widgetOf(form)));
    buttons().setStandardButtons(QDialogButtonBox::Cancel);
    buttons().addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    connect(&buttons(), &QDialogButtonBox::accepted, this, [this] {
        if (read()) {
            accept();
        }
    });
}

bool MeasurementDialog::read() {
    return attempt([this] {
        std::vector<ColumnRole> roles = mapped(boxes_, [&](const QComboBox* box) {
            return roleNamed(box->currentText().toStdString(), document_->scene());
        });
        measurements_ = measurementsOf(file_, roles, document_->scene());
    });
}

void MeasurementDialog::import(const QString& path, Document& document, Playback& playback,
                               std::optional<std::size_t> chart, QWidget& asker) {
    std::optional<DataFile> file;
    Exporting::run(
        asker, tr("Reading the measurements…"), [&](const ProgressReport&) { file = loadDataFile(toPath(path)); },
        tr("Nothing was added"));
    if (!file) {
        return;
    }
    MeasurementDialog dialog{std::move(*file), document, asker.window()};
    const bool is_clear =
        std::ranges::none_of(dialog.boxes_, [](const QComboBox* box) { return box->currentText().isEmpty(); });
    if ((is_clear && dialog.read()) || dialog.exec() == QDialog::Accepted) {
        ChartEdits::addMeasurements(document, chart, dialog.measurements_);
        if (!playback.recording()) {
            runAfresh(document, playback, lastTimeOf(dialog.measurements_));
        }
    }
}

void MeasurementDialog::askAndImport(Document& document, Playback& playback, std::optional<std::size_t> chart,
                                     QWidget& asker) {
    const QStringList filters{tr("Tables") + " (*.csv *.tsv *.txt *.dat)", tr("All files") + " (*)"};
    const QString path = QFileDialog::getOpenFileName(asker.window(), tr("Add Measurements"), {}, filters.join(";;"));
    if (!path.isEmpty()) {
        import(path, document, playback, chart, asker);
    }
}

}  // namespace jostle
