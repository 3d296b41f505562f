#include "core/analysis/sweep.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "core/analysis/findings.hpp"
#include "core/analysis/series/sampler.hpp"
#include "core/scene/properties/spelling.hpp"
#include "core/simulation/threads.hpp"
#include "core/simulation/world.hpp"

namespace jostle {
namespace {

/// At each separator that is outside brackets and quotes.
std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (quoted) {
            at += letter == '\\' ? 1 : 0;
            quoted = letter != '"';
        } else if (letter == separator && depth == 0) {
            parts.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        } else {
            quoted = letter == '"';
            depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        }
    }
    parts.push_back(trimmed(text.substr(start)));
    return parts;
}

[[noreturn]] void refuseSize() {
    throw InputError{{"a sweep can have at most %1 runs"_tr, kMostSweepRuns}};
}

/// False if the text is not two or three numbers joined by colons.
bool appendRange(std::string_view text, std::vector<std::string>& values) {
    std::vector<double> numbers =
        mapped(split(text, ':'), [&](const std::string_view part) { return parseNumber(part).value_or(kGap); });
    if (numbers.size() < 2 || numbers.size() > 3 ||
        std::ranges::any_of(numbers, [](double n) { return std::isnan(n); })) {
        return false;
    }
    const double stride = numbers.size() == 3 ? numbers[2] : 1;
    // The margin keeps the last value of a range such as 0:0.3:0.1.
    constexpr double kMargin = 1e-9;
    const double strides = std::floor(((numbers[1] - numbers[0]) / stride) + kMargin);
    if (stride == 0 || strides < 0 || (strides == 0 && numbers[0] != numbers[1])) {
        throw InputError{
            {"steps of %1 do not lead through the range %2; write FROM:TO:STEP"_tr, stride, excerpt(text)}};
    }
    if (static_cast<double>(values.size()) + strides >= kMostSweepRuns) {
        refuseSize();
    }
    for (int index = 0; index <= static_cast<int>(strides); ++index) {
        const double value = numbers[0] + (index * stride);
        const bool is_zero = std::abs(value) < kMargin * std::abs(stride);
        values.push_back(is_zero                      ? "0"
                         : value == std::floor(value) ? fmt::format("{:.0f}", value)
                                                      : fmt::format("{:.13g}", value));
    }
    return true;
}

}  // namespace

std::vector<std::string> parseValues(std::string_view text) {
    std::vector<std::string> values;
    for (const std::string_view part : split(text, ',')) {
        if (part.empty()) {
            throw InputError{{R"(a value is missing in "%1")"_tr, excerpt(text)}};
        }
        if (!appendRange(part, values)) {
            values.emplace_back(part);
        }
    }
    return values;
}

SweepGrid::SweepGrid(std::vector<Variation> variations) : variations_{std::move(variations)} {
    for (const Variation& variation : variations_) {
        if (std::ranges::count(variations_, variation.path, &Variation::path) > 1) {
            throw InputError{{"%1 is varied twice"_tr, excerpt(variation.path)}};
        }
        size_ *= variation.values.size();
        if (size_ > kMostSweepRuns) {
            refuseSize();
        }
    }
}

std::vector<std::string_view> SweepGrid::valuesOf(std::size_t run) const {
    std::vector<std::string_view> values;
    std::size_t runs_per_value = size_;
    for (const Variation& variation : variations_) {
        runs_per_value /= variation.values.size();
        values.emplace_back(variation.values[((run - 1) / runs_per_value) % variation.values.size()]);
    }
    return values;
}

std::vector<std::size_t> SweepGrid::shard(std::size_t index, std::size_t count) const {
    std::vector<std::size_t> runs;
    for (std::size_t run = index == 0 ? count : index; run <= size_; run += count) {
        runs.push_back(run);
    }
    return runs;
}

Step stepsCovering(double duration, double dt) {
    // 0.3 / 0.1 and its like must not gain a step from rounding.
    constexpr double kRounding = 1e-6;
    return static_cast<Step>(std::ceil(duration / dt - kRounding));
}

std::optional<RunSummary> summariseRun(std::shared_ptr<const Scene> scene, Step steps,
                                       std::span<const RunMeasure> measures, const std::function<bool()>& going_on) {
    std::vector<Probe> probes;
    std::vector<MeasureTally> tallies;
    for (const RunMeasure& measure : measures) {
        const std::optional<Probe> probe = probeFor(measure.series, *scene);
        if (!probe) {
            throw InputError{{"With these values, the scene has no %1."_tr, seriesName(measure.series)}};
        }
        probes.push_back(*probe);
        tallies.emplace_back(measure);
    }
    World world{std::move(scene)};
    Sampler sampler{std::move(probes)};
    Findings findings;
    RunSummary summary;
    for (Frame frame; going_on(); world.step()) {
        const Frame before = std::exchange(frame, world.frame());
        const std::span<const double> values = sampler.sample(frame);
        for (std::size_t index = 0; index < values.size(); ++index) {
            tallies[index].add(frame.step, values[index]);
        }
        findings.add(frame, &before);
        summary.unconverged_steps += frame.solver.converged ? 0 : 1;
        for (const ContactRecord& contact : frame.contacts) {
            summary.deepest_overlap = std::max(summary.deepest_overlap, contact.depth);
        }
        if (frame.step >= steps) {
            summary.steps = frame.step;
            summary.time = frame.time;
            summary.state_hash = world.stateHash();
            std::ranges::transform(tallies, std::back_inserter(summary.measures), &MeasureTally::result);
            for (const Finding& finding : findings.list()) {
                if (finding.kind == FindingKind::Impact || finding.kind == FindingKind::Crash) {
                    summary.hardest_impact = std::max(summary.hardest_impact, finding.size);
                }
            }
            return summary;
        }
    }
    return std::nullopt;
}

void forEachInParallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    // A thread that waits inside one run's step must not take up another run.
    const auto run_alone = [&](std::size_t index) { tbb::task_arena{1}.execute([&] { work(index); }); };
    withThreads(threads, [&] { tbb::parallel_for(std::size_t{0}, count, run_alone, tbb::simple_partitioner{}); });
}

}  // namespace jostle
