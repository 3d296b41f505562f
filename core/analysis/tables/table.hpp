#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <variant>
#include <vector>

#include "core/analysis/chunks/row_coder.hpp"
#include "core/simulation/frame.hpp"
#include "core/simulation/names.hpp"

namespace jostle {

class World;
struct SeriesSubject;

/// Empty, a count, a measure or a name. A name is as the user wrote it.
using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;
using RowVisitor = std::function<void(std::span<const Cell>)>;

/// By Table::index.
using TableSet = std::bitset<32>;

/// Where a column stands in its table's description.
struct ColumnIndex {
    std::size_t group{0};
    std::size_t field{0};
};

/// One kind of row that frames hold. All of it is made from the table's description in tables.cpp.
class Table {
public:
    enum class Kind : std::uint8_t {
        Totals,      ///< One row a step. These are small, and every reader of a recording gets them.
        List,        ///< Any number of rows a step.
        Cumulative,  ///< A step holds the rows that it changed, and the table the latest of each.
    };

    /// Where each key's row stands in a cumulative table.
    using RowPlaces = std::map<Word, std::size_t>;

    virtual ~Table() = default;

    virtual void visitRows(const Frame& frame, const Names& names, const RowVisitor& visit) const = 0;
    /// From the first row that is about the subject.
    virtual std::optional<double> valueOf(ColumnIndex column, const SeriesSubject& about, const Frame& frame) const = 0;

    // For cumulative tables.
    virtual void takeChanges(const World& world, Frame& changes) const = 0;
    virtual void mergeChanges(const Frame& changes, Frame& latest, RowPlaces& places) const = 0;

    /// Appends the frames' rows, unless they have none.
    virtual void encode(std::span<const SharedFrame> frames, Bytes& bytes) const = 0;
    /// Skips the columns that it does not know, and leaves those that are missing at their defaults.
    virtual void decode(std::span<const std::uint8_t> bytes, std::span<Frame> frames) const = 0;
    /// What its rows take in memory, beyond the frame itself.
    virtual std::size_t bytesIn(const Frame& frame) const = 0;

    std::size_t index{0};  ///< In allTables(). No file holds it.
    std::string_view name;
    Kind kind{Kind::List};
    const std::type_info* row_type{nullptr};
    /// Of its CSV file. Empty for a table that is only recorded.
    std::vector<std::string> header;
    /// The row type of another table, if the exported columns draw on one.
    const std::type_info* also_reads{nullptr};
    /// What each row is about, if a series can ask for it.
    std::optional<ParticipantKind> subject;
    std::map<std::string_view, ColumnIndex> columns;

protected:
    void addColumns(std::size_t group, std::string_view names, bool are_exported);
};

const std::vector<const Table*>& allTables();
/// Those that have a CSV file.
std::vector<const Table*> exportedTables();
/// "bodies, contacts, …"
std::string exportedTableNames();
/// Throws an InputError that lists the exported tables if none of them has the name.
const Table& tableNamed(std::string_view name);
const Table& tableOf(const std::type_info& row_type);

/// Turns the frames of one run into the rows of its exported tables.
class TableRows {
public:
    /// Notes the frame's names and changes. Give it the run's frames in order, starting with step 0.
    void learn(const Frame& frame);
    /// Enough for a step whose frame is not needed otherwise.
    void learn(const World& world);

    /// The rows of a frame that was learnt. For a cumulative table, all rows so far, in the order of their first
    /// change.
    void visit(const Table& table, const Frame& frame, const RowVisitor& visitor) const;

private:
    Names names_;
    Frame latest_;
    std::vector<Table::RowPlaces> places_{allTables().size()};
};

}  // namespace jostle
