#pragma once

#include <span>
#include <vector>

#include "core/io/measured/data_file.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// What a column of a data file stands for.
struct ColumnRole {
    enum class Kind : std::uint8_t { Unused, Time, Series };

    Kind kind{Kind::Unused};
    SeriesSetup series;
};

/// From "time", a series' name in any letter case, or nothing for an unused column. Throws an InputError.
ColumnRole roleNamed(std::string_view name, const Scene& scene);
/// What the headings say. One for each column.
std::vector<ColumnRole> rolesOf(const DataFile& file, const Scene& scene);

/// In SI units and in the order of time. Throws an InputError unless there is one column of times and a series, each
/// in a unit that fits it.
std::vector<Measurement> measurementsOf(const DataFile& file, std::span<const ColumnRole> roles, const Scene& scene);

}  // namespace jostle
