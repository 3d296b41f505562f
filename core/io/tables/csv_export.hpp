#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/io/tables/tables.hpp"

namespace jostle {

/// Appends one line of CSV. Numbers take their shortest exact form, and a name that a spreadsheet would run as a
/// formula gets a leading apostrophe.
void appendCsvRow(std::string& text, std::span<const Cell> cells);

struct CsvOptions {
    std::filesystem::path folder;  ///< Made if it is missing.
    std::vector<Table> tables{kAllTables.begin(), kAllTables.end()};
    Step every{1};  ///< Keeps the steps that this divides.
};

/// Writes a run's tables as <folder>/<table>.csv. Files that are already there stay until finish(). Any failure to
/// write throws an Error.
class CsvExport {
public:
    explicit CsvExport(CsvOptions options);
    CsvExport(const CsvExport&) = delete;
    CsvExport& operator=(const CsvExport&) = delete;
    CsvExport(CsvExport&&) = delete;
    CsvExport& operator=(CsvExport&&) = delete;
    ~CsvExport();

    /// Give it every frame in order, starting with step 0. It leaves out the steps that are not kept.
    void add(const Frame& frame);
    /// Where this is false, addTrips() can stand in for add().
    bool needsFrame(Step step) const;
    void addTrips(std::span<const Trip> changed_trips);

    /// Writes the trips, and puts all files in place.
    void finish();

private:
    class File;

    CsvOptions options_;
    TableRows rows_;
    std::vector<std::unique_ptr<File>> files_;
};

}  // namespace jostle
