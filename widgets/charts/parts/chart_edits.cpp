#include "widgets/charts/parts/chart_edits.hpp"

#include <algorithm>

#include "core/analysis/series/property_series.hpp"
#include "widgets/document/document.hpp"

namespace jostle {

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
        if (!chart && scene.charts.size() < kMostCharts) {
            scene.charts.emplace_back();
        }
        std::vector<SeriesSetup>& series = scene.charts.at(chart.value_or(scene.charts.size() - 1)).series;
        std::ranges::copy_if(wanted, std::back_inserter(series), [&](const SeriesSetup& one) {
            return series.size() < kMostSeriesInAChart && std::ranges::find(series, one) == series.end();
        });
    });
}

void ChartEdits::removeSeries(Document& document, std::size_t chart, std::size_t series) {
    document.edit(tr("Remove from chart"), [&](Scene& scene) {
        std::vector<SeriesSetup>& list = scene.charts.at(chart).series;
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
