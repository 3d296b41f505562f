#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "core/analysis/series/probe.hpp"
#include "core/io/recording/recording_file.hpp"
#include "core/io/tables/csv_export.hpp"

// Both exports throw an Error if they cannot write. Then, or if they return false for being cancelled, the files that
// were there before are still there.

namespace jostle {

/// The same files as a run writes while it goes.
bool exportTables(const Recording& recording, const CsvOptions& options, const Progress& progress = {});

struct NamedProbe {
    std::string name;
    std::string unit;
    Probe probe;
};

enum class SeriesLayout : std::uint8_t {
    Wide,  ///< step,time and a column for each series, empty in a gap.
    Long,  ///< step,time,series,value,unit, with no row in a gap.
};

struct SeriesFile {
    std::filesystem::path path;
    SeriesLayout layout{SeriesLayout::Wide};
    Step every{1};  ///< Keeps the steps that this divides.
};

bool exportSeries(const Recording& recording, std::span<const NamedProbe> series, const SeriesFile& file,
                  const Progress& progress = {});

}  // namespace jostle
