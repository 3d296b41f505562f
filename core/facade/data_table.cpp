#include <algorithm>

#include <fmt/core.h>

#include "core/facade/jostle/simulation.hpp"

namespace jostle {

const TableCell& DataTable::cell(std::size_t row, std::string_view column) const {
    const auto found = std::ranges::find(columns, column);
    if (found == columns.end()) {
        throw SimulationError{fmt::format("The table has no column \"{}\".", column)};
    }
    if (row >= rows.size()) {
        throw SimulationError{fmt::format("The table has {} rows, so there is no row {}.", rows.size(), row)};
    }
    return rows[row].at(static_cast<std::size_t>(found - columns.begin()));
}

double DataTable::number(std::size_t row, std::string_view column) const {
    const TableCell& found = cell(row, column);
    if (const auto* count = std::get_if<std::int64_t>(&found)) {
        return static_cast<double>(*count);
    }
    if (const auto* measure = std::get_if<double>(&found)) {
        return *measure;
    }
    throw SimulationError{fmt::format("Row {} has no number under \"{}\".", row, column)};
}

const std::string& DataTable::text(std::size_t row, std::string_view column) const {
    if (const auto* words = std::get_if<std::string>(&cell(row, column))) {
        return *words;
    }
    throw SimulationError{fmt::format("Row {} has no text under \"{}\".", row, column)};
}

}  // namespace jostle
