#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "core/simulation/frame.hpp"
#include "core/simulation/names.hpp"

namespace jostle {

enum class Table : std::uint8_t { Bodies, Contacts, Energy, Nodes, Vehicles, Solver, Trips };

inline constexpr std::array kAllTables{Table::Bodies,   Table::Contacts, Table::Energy, Table::Nodes,
                                       Table::Vehicles, Table::Solver,   Table::Trips};

/// "bodies", as in bodies.csv.
std::string_view nameOf(Table table);
/// Throws an InputError that lists the tables if none has the name.
Table tableNamed(std::string_view name);
std::span<const std::string_view> columnsOf(Table table);

/// Empty, a count, a measure or a name. A name is as the user wrote it, and is valid only while its row is visited.
using Cell = std::variant<std::monostate, std::int64_t, double, std::string_view>;
using RowVisitor = std::function<void(std::span<const Cell>)>;

/// Turns the frames of one run into the rows of its tables.
class TableRows {
public:
    /// Notes the frame's names and trips. Give it the run's frames in order, starting with step 0.
    void learn(const Frame& frame);
    /// Enough for a step whose frame is not needed otherwise.
    void learn(std::span<const Trip> changed_trips);

    /// The rows of a frame that was learnt. Trips belong to no step: for that table, all trips so far.
    void visit(Table table, const Frame& frame, const RowVisitor& visitor) const;
    /// In the order in which they fell due.
    void visitTrips(const RowVisitor& visitor) const;

private:
    Names names_;
    std::vector<Trip> trips_;
    std::map<Participant, std::size_t> trip_places_;
};

}  // namespace jostle
