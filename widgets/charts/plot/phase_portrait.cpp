#include "widgets/charts/plot/phase_portrait.hpp"

namespace jostle {

void showAgainstLast(XyPlot& plot, std::span<const Curve> curves, const SeriesTable& table, double time) {
    // More would take longer than a frame. Leaving steps out would cut corners, so it is the latest that are drawn.
    constexpr std::size_t kMostSteps = 4000;
    // Merged steps hold each column's extremes, which need not be of the same moment.
    const bool has_rows = table.rows() > 0 && table.isWhole();
    const std::size_t now = has_rows ? table.rowNear(time) : 0;
    const std::size_t first = now - std::min(now, kMostSteps);
    std::vector<XyPlot::Dataset> datasets;
    QStringList labels;
    for (std::size_t index = 0; has_rows && index + 1 < curves.size(); ++index) {
        if (curves[index].unit != curves.front().unit) {
            continue;
        }
        const auto point = [&](std::size_t row) {
            return QPointF{table.column(curves.size() - 1)[row], table.column(index)[row]};
        };
        XyPlot::Dataset& dataset = datasets.emplace_back(XyPlot::Dataset{curves[index].ink});
        dataset.lines.emplace_back();
        dataset.dots.append(point(now));
        for (std::size_t row = first; row < std::min(first + kMostSteps + 1, table.rows()); ++row) {
            if (const QPointF next = point(row); !std::isnan(next.x() + next.y())) {
                dataset.lines.back().append(next);
            } else if (!dataset.lines.back().isEmpty()) {
                dataset.lines.emplace_back();
            }
        }
        labels << curves[index].label;
    }
    plot.setDatasets(std::move(datasets), {curves.back().label, curves.back().unit},
                     {labels.join(", "), curves.front().unit});
}

}  // namespace jostle
