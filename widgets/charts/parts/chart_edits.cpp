#include "widgets/charts/parts/chart_edits.hpp"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <algorithm>

#include "core/analysis/series/property_series.hpp"
#include "widgets/charts/lab/measurement_dialog.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/quantity_mime.hpp"

namespace jostle {
namespace {

ChartSetup& chartOrNew(Scene& scene, std::optional<std::size_t> chart) {
    if (!chart && scene.charts.size() < kMostCharts) {
        scene.charts.emplace_back();
    }
    return scene.charts.at(chart.value_or(scene.charts.size() - 1));
}

void include(ChartSetup& chart, const SeriesSetup& series) {
    if (chart.series.size() < kMostSeriesInAChart && std::ranges::count(chart.series, series) == 0) {
        chart.series.push_back(series);
    }
}

/// Any other file is left to the window, which opens it.
QString dataFileIn(const QMimeData& mime) {
    const QString path = mime.urls().value(0).toLocalFile();
    return QStringList{"csv", "tsv", "txt", "dat"}.contains(QFileInfo{path}.suffix(), Qt::CaseInsensitive) ? path
                                                                                                           : QString{};
}

}  // namespace

void ChartEdits::add(Document& document, std::optional<std::size_t> chart, const std::vector<SeriesSetup>& dragged) {
    document.edit(tr("Add to chart"), [&](Scene& scene) {
        std::vector<SeriesSetup> wanted;
        for (const SeriesSetup& one : dragged) {
            std::ranges::copy_if(chartable(one, scene), std::back_inserter(wanted),
                                 [&](const SeriesSetup& series) { return probeFor(series, scene).has_value(); });
        }
        if (wanted.empty()) {
            return;
        }
        ChartSetup& setup = chartOrNew(scene, chart);
        for (const SeriesSetup& series : wanted) {
            include(setup, series);
        }
    });
}

void ChartEdits::addMeasurements(Document& document, std::optional<std::size_t> chart,
                                 const std::vector<Measurement>& measurements) {
    document.edit(tr("Add measurements"), [&](Scene& scene) {
        ChartSetup& setup = chartOrNew(scene, chart);
        std::erase_if(setup.measurements, [&](const Measurement& old) {
            return std::ranges::count(measurements, old.series, &Measurement::series) > 0;
        });
        for (const Measurement& measurement : measurements) {
            if (setup.measurements.size() < kMostSeriesInAChart) {
                include(setup, measurement.series);
                setup.measurements.push_back(measurement);
            }
        }
    });
}

void ChartEdits::takeDrops(QWidget& target, Document& document, Playback& playback,
                           const std::function<std::optional<std::size_t>()>& chart) {
    const auto welcome = [](QEvent& any) {
        if (auto& event = static_cast<QDropEvent&>(any); !quantitiesIn(*event.mimeData()).empty()) {
            event.acceptProposedAction();
        } else if (!dataFileIn(*event.mimeData()).isEmpty()) {
            event.setDropAction(Qt::CopyAction);
            event.accept();
        }
    };
    target.setAcceptDrops(true);
    onEvent(target, QEvent::DragEnter, target, welcome);
    onEvent(target, QEvent::Drop, target, [=, &document, &playback, &target](QEvent& event) {
        welcome(event);
        const QMimeData& mime = *static_cast<QDropEvent&>(event).mimeData();
        if (const QString path = dataFileIn(mime); path.isEmpty()) {
            add(document, chart(), quantitiesIn(mime));
        } else {
            // Later, since the program that started the drag waits until the drop has returned.
            const auto import = [=, &document, &playback, &target] {
                MeasurementDialog::import(path, document, playback, chart(), target);
            };
            QMetaObject::invokeMethod(&target, import, Qt::QueuedConnection);
        }
    });
}

void ChartEdits::plotAgainst(Document& document, std::size_t chart, std::optional<std::size_t> series) {
    document.edit(tr("Change horizontal axis"), [&](Scene& scene) {
        ChartSetup& setup = scene.charts.at(chart);
        const std::optional<SeriesSetup> before = std::exchange(setup.against, std::nullopt);
        if (series) {
            setup.against = setup.series.at(*series);
            std::erase(setup.series, *setup.against);
        }
        if (before) {
            include(setup, *before);
        }
    });
}

void ChartEdits::removeSeries(Document& document, std::size_t chart, std::size_t series) {
    document.edit(tr("Remove from chart"), [&](Scene& scene) {
        std::vector<SeriesSetup>& list = scene.charts.at(chart).series;
        std::erase_if(scene.charts[chart].measurements,
                      [&](const Measurement& one) { return one.series == list.at(series); });
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(series));
    });
}

void ChartEdits::rename(Document& document, std::size_t chart, const QString& title) {
    document.edit(tr("Rename chart"), [&](Scene& scene) { scene.charts.at(chart).title = title.toStdString(); });
}

void ChartEdits::remove(Document& document, std::size_t chart) {
    document.edit(tr("Remove chart"),
                  [&](Scene& scene) { scene.charts.erase(scene.charts.begin() + static_cast<std::ptrdiff_t>(chart)); });
}

}  // namespace jostle
