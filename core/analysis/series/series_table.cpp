#include "core/analysis/series/series_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace jostle {
namespace {

/// The places of the least and the greatest value, the earlier first. Nothing if all are gaps.
std::optional<std::array<std::size_t, 2>> extremesOf(std::span<const double> values) {
    double least = std::numeric_limits<double>::infinity();
    double greatest = -least;
    std::size_t least_at = 0;
    std::size_t greatest_at = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
        if (values[at] < least) {
            least = values[at];
            least_at = at;
        }
        if (values[at] > greatest) {
            greatest = values[at];
            greatest_at = at;
        }
    }
    if (!std::isfinite(least) || !std::isfinite(greatest)) {
        return std::nullopt;
    }
    return std::array{std::min(least_at, greatest_at), std::max(least_at, greatest_at)};
}

/// Joins the chosen rows of a column into strokes.
class StrokeMaker {
public:
    StrokeMaker(std::span<const double> times, std::span<const double> values) : times_{times}, values_{values} {}

    /// Rows come in order, and may come twice.
    void take(std::size_t row) {
        if (row < next_row_) {
            return;
        }
        next_row_ = row + 1;
        if (!std::isfinite(values_[row])) {
            lift();
            return;
        }
        if (!drawing_) {
            strokes_.emplace_back();
            drawing_ = true;
        }
        strokes_.back().push_back({times_[row], values_[row]});
    }

    void lift() { drawing_ = false; }
    bool isDrawing() const { return drawing_; }
    std::vector<Stroke> finish() { return std::move(strokes_); }

private:
    std::span<const double> times_;
    std::span<const double> values_;
    std::vector<Stroke> strokes_;
    std::size_t next_row_{0};
    bool drawing_{false};
};

}  // namespace

SeriesTable::SeriesTable(std::size_t columns, std::size_t most_cells)
    : columns_(columns), most_rows_{std::max<std::size_t>(most_cells / (columns + 2), 16)} {}

void SeriesTable::add(Step step, double time, std::span<const double> values) {
    if (rows() == most_rows_) {
        thin();
    }
    if (rows() == steps_.capacity()) {  // Left to themselves, the vectors would grow to twice the limit.
        const std::size_t capacity = std::min((2 * rows()) + 16, most_rows_);
        steps_.reserve(capacity);
        times_.reserve(capacity);
        std::ranges::for_each(columns_, [capacity](std::vector<double>& column) { column.reserve(capacity); });
    }
    steps_.push_back(step);
    times_.push_back(time);
    for (std::size_t index = 0; index < columns(); ++index) {
        columns_[index].push_back(values[index]);
    }
}

void SeriesTable::add(const SeriesTable& later) {
    std::vector<double> values(columns());
    for (std::size_t row = 0; row < later.rows(); ++row) {
        std::ranges::transform(later.columns_, values.begin(), [row](const auto& column) { return column[row]; });
        add(later.steps_[row], later.times_[row], values);
    }
    merged_steps_ = std::max(merged_steps_, later.merged_steps_);
}

void SeriesTable::thin() {
    // Two rows for each group of steps are to fill at most half the table.
    while (merged_steps_ * static_cast<Step>(most_rows_) / 4 <= steps_.back() - steps_.front()) {
        merged_steps_ *= 2;
    }
    std::size_t kept = 0;
    for (std::size_t first = 0, end = 0; first < rows(); first = end) {
        const Step next_group = ((steps_[first] / merged_steps_) + 1) * merged_steps_;
        while (end < rows() && steps_[end] < next_group) {
            ++end;
        }
        const std::size_t last_kept = end - first == 1 ? kept : kept + 1;
        for (std::vector<double>& column : columns_) {
            const auto group = std::span{column}.subspan(first, end - first);
            const auto extremes = extremesOf(group);
            const double earlier = extremes ? group[extremes->front()] : kGap;
            column[last_kept] = extremes ? group[extremes->back()] : kGap;
            column[kept] = earlier;
        }
        steps_[kept] = steps_[first];
        times_[kept] = times_[first];
        steps_[last_kept] = steps_[end - 1];
        times_[last_kept] = times_[end - 1];
        kept = last_kept + 1;
    }
    steps_.resize(kept);
    times_.resize(kept);
    std::ranges::for_each(columns_, [kept](std::vector<double>& column) { column.resize(kept); });
}

std::size_t SeriesTable::rowNear(double time) const {
    const std::size_t after =
        std::min<std::size_t>(std::ranges::lower_bound(times_, time) - times_.begin(), rows() - 1);
    return after > 0 && time - times_[after - 1] < times_[after] - time ? after - 1 : after;
}

std::vector<Stroke> reduced(const SeriesTable& table, std::size_t column, double from, double to, int pixels) {
    const std::span<const double> values = table.column(column);
    StrokeMaker maker{table.times(), values};
    const double last_time = table.rows() > 0 ? std::min(to, table.times().back()) : to;
    forEachPixel(table.times(), from, to, pixels, [&](std::size_t first, std::size_t end) {
        const auto extremes = extremesOf(values.subspan(first, end - first));
        if (!extremes) {
            maker.lift();
            return;
        }
        // A pixel's first and last rows matter only where a stroke begins or ends.
        if (!maker.isDrawing() || !std::isfinite(values[first])) {
            maker.take(first);
        }
        maker.take(first + extremes->front());
        maker.take(first + extremes->back());
        if (table.times()[end - 1] >= last_time || !std::isfinite(values[end - 1]) || !std::isfinite(values[end])) {
            maker.take(end - 1);
        }
    });
    return maker.finish();
}

Stroke clipped(const Stroke& stroke, double from, double to) {
    const auto first = std::ranges::lower_bound(stroke, from, {}, &Sample::time);
    const auto end = std::ranges::upper_bound(stroke, to, {}, &Sample::time);
    if (first == stroke.end() || end == stroke.begin()) {
        return {};
    }
    const auto crossing = [](Stroke::const_iterator after, double time) {
        const Sample& before = *std::prev(after);
        return Sample{time, std::lerp(before.value, after->value, (time - before.time) / (after->time - before.time))};
    };
    Stroke inside;
    if (first != stroke.begin()) {
        inside.push_back(crossing(first, from));
    }
    inside.insert(inside.end(), first, end);
    if (end != stroke.end()) {
        inside.push_back(crossing(end, to));
    }
    return inside;
}

Stroke simplified(const Stroke& stroke, double tolerance) {
    constexpr double kAny = std::numeric_limits<double>::infinity();
    Stroke kept;
    // The slopes from the last kept sample that pass near enough to all samples since.
    double flattest = -kAny;
    double steepest = kAny;
    for (std::size_t index = 0; index < stroke.size(); ++index) {
        const Sample& sample = stroke[index];
        const auto slope = [&](const Sample& to, double offset) {
            return (to.value + offset - kept.back().value) / (to.time - kept.back().time);
        };
        if (index > 0 && index + 1 < stroke.size()) {
            flattest = std::max(flattest, slope(sample, -tolerance));
            steepest = std::min(steepest, slope(sample, tolerance));
            if (const double onward = slope(stroke[index + 1], 0); onward >= flattest && onward <= steepest) {
                continue;
            }
        }
        kept.push_back(sample);
        flattest = -kAny;
        steepest = kAny;
    }
    return kept;
}

}  // namespace jostle
