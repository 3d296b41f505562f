#pragma once

#include <span>

#include "widgets/charts/plot/xy_plot.hpp"

namespace jostle {

/// Each curve against the last, with a dot at that time. The table has a column for each, and the plot one vertical
/// axis, so only the curves in the first one's unit are shown.
void showAgainstLast(XyPlot& plot, std::span<const Curve> curves, const SeriesTable& table, double time);

}  // namespace jostle
