#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/analysis/series/frame_values.hpp"

namespace jostle {

/// Some series over the same steps, a column each. It holds every step until it reaches its size limit. From then on
/// it holds the least and the greatest value of each few steps, so that no spike is lost.
class SeriesTable {
public:
    /// 24 MB, or 214,000 steps of twelve series.
    static constexpr std::size_t kMostCells = 3'000'000;

    explicit SeriesTable(std::size_t columns = 0, std::size_t most_cells = kMostCells);

    void add(Step step, double time, std::span<const double> values);
    void add(const SeriesTable& later);

    std::size_t rows() const { return steps_.size(); }
    std::size_t columns() const { return columns_.size(); }
    std::span<const Step> steps() const { return steps_; }
    std::span<const double> times() const { return times_; }
    std::span<const double> column(std::size_t index) const { return columns_[index]; }

    /// False once some steps have been merged.
    bool isWhole() const { return merged_steps_ == 1; }
    /// How many steps it can hold whole.
    std::size_t mostRows() const { return most_rows_; }
    /// The row nearest to that time. The table must have one.
    std::size_t rowNear(double time) const;

private:
    void thin();

    std::vector<Step> steps_;
    std::vector<double> times_;
    std::vector<std::vector<double>> columns_;
    std::size_t most_rows_;
    Step merged_steps_{1};
};

struct Sample {
    double time{0};
    double value{0};

    bool operator==(const Sample&) const = default;
};

/// A stretch of a series without a gap.
using Stroke = std::vector<Sample>;

/// What to draw of a column between two times, across that many pixels: each pixel's least and greatest value in
/// their order, and each stroke's ends. It runs on to the nearest row on either side.
std::vector<Stroke> reduced(const SeriesTable& table, std::size_t column, double from, double to, int pixels);

/// The part of the stroke between two times. Empty if there is none.
Stroke clipped(const Stroke& stroke, double from, double to);
/// Without the samples that a straight line between their neighbours passes within `tolerance` of.
Stroke simplified(const Stroke& stroke, double tolerance);

/// Calls visit(first, end) for each run of rows that share a pixel.
template <class Visit>
void forEachPixel(std::span<const double> times, double from, double to, int pixels, Visit visit) {
    auto first = std::ranges::lower_bound(times, from);
    auto last = std::ranges::upper_bound(times, to);
    first -= first == times.begin() ? 0 : 1;
    last += last == times.end() ? 0 : 1;
    const double width = (to - from) / std::max(pixels, 1);
    while (first < last) {
        const double edge = from + (width * (std::floor((*first - from) / width) + 1));
        const auto end = std::lower_bound(first + 1, last, edge);
        visit(static_cast<std::size_t>(first - times.begin()), static_cast<std::size_t>(end - times.begin()));
        first = end;
    }
}

}  // namespace jostle
