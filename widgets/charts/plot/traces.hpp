#pragma once

#include <QSize>
#include <cstddef>
#include <span>
#include <vector>

#include "core/analysis/series/series_table.hpp"
#include "widgets/charts/plot/curve.hpp"
#include "widgets/charts/plot/scale.hpp"
#include "widgets/charts/plot/time_window.hpp"

namespace jostle {

/// What is drawn of one curve of one run, in seconds and in the curve's unit.
struct Trace {
    std::size_t curve{0};
    std::size_t scale{0};
    bool of_reference{false};
    /// A line's stretches; or for a stacked curve the outlines of its areas.
    std::vector<Stroke> strokes;
    /// It has too many corners to be drawn with a wide, smooth pen in the time of a frame.
    bool is_dense{false};
};

/// A chart's content, cut down to what its pixels can show.
struct Traces {
    TimeSpan span;
    std::vector<Scale> scales;  ///< One for each unit.
    std::vector<Trace> traces;
};

/// Each table is null, or has a column for each curve. Hidden curves are left out.
Traces traceCurves(std::span<const Curve> curves, const SeriesTable* run, const SeriesTable* reference,
                   const TimeSpan& span, QSize pixels);

}  // namespace jostle
