#include "widgets/charts/custom_charts.hpp"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QInputDialog>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>

#include "core/analysis/series/property_series.hpp"
#include "widgets/charts/parts/chart_edits.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/quantity_mime.hpp"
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
    : QWidget{parent}, document_{document}, playback_{playback}, row_{new QHBoxLayout}, drop_zone_{new QLabel} {
    setAccessibleName(tr("Your charts"));
    setAcceptDrops(true);
    drop_zone_->setObjectName("new-chart");
    drop_zone_->setAlignment(Qt::AlignCenter);
    drop_zone_->setWordWrap(true);
    drop_zone_->setMargin(6);
    drop_zone_->setForegroundRole(QPalette::PlaceholderText);
    drop_zone_->setMinimumWidth(kDropZoneWidth);
    row_->setContentsMargins({});
    row_->setSpacing(4);
    row_->addWidget(drop_zone_);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setLayout(row_);
    scroller->setWidget(content);
    fillWith(*this, nullptr, scroller);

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
        charts_[index]->setCurves(std::move(curves));
    }
    drop_zone_->setText(charts_.empty() ? tr("Drag the name of any number from the inspector to here, to chart it. "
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
    QMenu* removals = menu.addMenu(tr("Remove &Curve"));
    connect(removals, &QMenu::aboutToShow, this, [this, index, removals] {
        removals->clear();
        const std::vector<SeriesSetup>& series = document_.scene().charts.at(index).series;
        for (std::size_t place = 0; place < series.size(); ++place) {
            removals->addAction(withoutMnemonics(labelOf(series[place])), this,
                                [this, index, place] { ChartEdits::removeSeries(document_, index, place); });
        }
    });
    menu.addAction(makeAction(chart,
                              {"remove-chart", tr("&Remove Chart"), tr("Take the chart out of the scene"), "delete"},
                              [this, index] { ChartEdits::remove(document_, index); }));
    return chart;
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

void CustomCharts::dragEnterEvent(QDragEnterEvent* event) {
    if (!quantitiesIn(*event->mimeData()).empty()) {
        event->acceptProposedAction();
    }
}

void CustomCharts::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    ChartEdits::add(document_, std::nullopt, quantitiesIn(*event->mimeData()));
}

}  // namespace jostle
