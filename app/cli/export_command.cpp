#include <algorithm>

#include "app/cli/common_options.hpp"
#include "app/cli/console.hpp"
#include "core/analysis/series/property_series.hpp"
#include "core/io/recording/recording_export.hpp"

namespace jostle::cli {
namespace {

using Revisions = std::span<const std::shared_ptr<const Scene>>;

/// The scene's own charts; or else its energy and ledger, how each body moves and what each joint bears.
std::vector<SeriesSetup> usualSeries(const Scene& scene) {
    std::vector<SeriesSetup> series;
    for (const ChartSetup& chart : scene.charts) {
        std::ranges::copy_if(chart.series, std::back_inserter(series), [&](const SeriesSetup& one) {
            return std::ranges::find(series, one) == series.end() && probeFor(one, scene);
        });
    }
    if (!series.empty()) {
        return series;
    }
    constexpr std::size_t kMostBodies = 100;
    for (const QuantityInfo& info : allQuantities()) {
        if (info.quantity <= Quantity::Residual) {
            series.push_back({info.quantity});
        }
    }
    for (const Body& body : scene.bodies) {
        if (!body.is_static && scene.bodies.size() <= kMostBodies) {
            using enum Quantity;
            for (const Quantity quantity : {X, Y, Z, Vx, Vy, Vz, NormalImpulse, FrictionImpulse}) {
                series.push_back({quantity, body.name});
            }
        }
    }
    if (scene.joints.size() <= kMostBodies) {
        for (const Joint& joint : scene.joints) {
            using enum Quantity;
            for (const Quantity quantity : {JointForce, JointTorque, Coordinate}) {
                series.push_back({quantity, joint.name});
            }
        }
    }
    return series;
}

NamedProbe namedProbe(const SeriesSetup& series, const Scene& scene) {
    const Probe probe = *probeFor(series, scene);
    return {seriesName(series), std::string{unitOf(probe, scene)}, probe};
}

/// From the latest revision that has what the name asks for.
NamedProbe probeNamed(const std::string& name, Revisions revisions) {
    for (;; revisions = revisions.first(revisions.size() - 1)) {
        try {
            return namedProbe(seriesNamed(name, *revisions.back()), *revisions.back());
        } catch (const InputError&) {
            if (revisions.size() == 1) {
                throw;
            }
        }
    }
}

std::vector<NamedProbe> wantedSeries(const std::vector<std::string>& names, Revisions revisions) {
    std::vector<NamedProbe> series =
        mapped(names, [&](const std::string& name) { return probeNamed(name, revisions); });
    if (names.empty()) {
        for (const SeriesSetup& usual : usualSeries(*revisions.back())) {
            series.push_back(namedProbe(usual, *revisions.back()));
        }
    }
    return series;
}

}  // namespace

void exportCommand(Arguments& arguments) {
    std::filesystem::path file;
    CsvOptions csv;
    std::filesystem::path wide_file;
    std::filesystem::path long_file;
    std::vector<std::string> names;
    arguments.positional("RECORDING", file, "A *.jostlerec file");
    declareCsvOptions(arguments, csv);
    arguments.path("--wide", "FILE", "Write series as one CSV file with a column for each", wide_file);
    arguments.path("--long", "FILE", "Write series as one CSV file with a row for each value", long_file);
    arguments.option(
        "--series", "SERIES", "Such as total, z(ball) or lambda_n(ball,floor); by default the scene's charts",
        [&](std::string_view name) { names.emplace_back(name); }, Occurs::AnyNumber);
    arguments.parse();

    if (csv.folder.empty() && wide_file.empty() && long_file.empty()) {
        throw InputError{"Say what to write, with --csv DIR, --wide FILE or --long FILE."_tr};
    }
    if (!names.empty() && wide_file.empty() && long_file.empty()) {
        throw InputError{"--series needs --wide FILE or --long FILE."_tr};
    }
    const OpenedRecording opened = readRecording(file);
    const Recording& recording = *opened.recording;
    tellEach("warning", opened.warnings);
    if (opened.version == 1) {
        tell("note", {"%1 has version 1, from an earlier solver. Its steps are exported as recorded, but running "
                      "on from it may not continue bit for bit; \"jostle-cli check\" finds out."_tr,
                      file.string()});
    }
    catchInterrupts();

    ProgressLine line{"step", recording.lastStep()};
    const Progress progress = [&](double share) {
        line.show(static_cast<Step>(share * static_cast<double>(recording.lastStep())));
        return !interrupted();
    };
    const std::vector<NamedProbe> wanted = wantedSeries(names, recording.run()->revisions());
    const auto write_series = [&](const std::filesystem::path& path, SeriesLayout layout) {
        requireDistinct(file, path);
        return path.empty() || exportSeries(recording, wanted, {path, layout, csv.every}, progress);
    };
    if ((!csv.folder.empty() && !exportTables(recording, csv, progress)) ||
        !write_series(wide_file, SeriesLayout::Wide) || !write_series(long_file, SeriesLayout::Long)) {
        throw Error{"Interrupted. No file was left half written."_tr};
    }
}

}  // namespace jostle::cli
