#pragma once

// Jostle for other programs: load a scene, step it, read its tables. This is the only installed header, and a program
// that is written against it keeps working in every later release. It gives the same bits as jostle-cli.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#define JOSTLE_EXPORT __attribute__((visibility("default")))

namespace jostle {

/// Bad input, or a run that is no longer finite. what() names the cause in English.
class JOSTLE_EXPORT SimulationError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The first seven tables of `jostle-cli run --csv`, with the same columns. Any table can be asked for by its name.
enum class TableKind : std::uint8_t { Bodies, Contacts, Energy, Nodes, Vehicles, Solver, Trips };

/// Empty, a count, a measure or a name.
using TableCell = std::variant<std::monostate, std::int64_t, double, std::string>;

/// Later releases may add columns, so find them by name.
struct JOSTLE_EXPORT DataTable {
    std::vector<std::string> columns;
    std::vector<std::vector<TableCell>> rows;

    // Each throws a SimulationError if there is no such cell, or if it holds something else.
    const TableCell& cell(std::size_t row, std::string_view column) const;
    /// A count or a measure.
    double number(std::size_t row, std::string_view column) const;
    const std::string& text(std::size_t row, std::string_view column) const;
};

/// One run of a scene. A copy continues bit for bit. Use each from one thread at a time.
class JOSTLE_EXPORT Simulation {
public:
    /// Each setting is a PATH=VALUE, as for `jostle-cli run --set`.
    static Simulation load(const std::filesystem::path& scene_file, const std::vector<std::string>& settings = {});
    static Simulation parse(std::string_view scene_text, const std::vector<std::string>& settings = {});

    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// What is wrong with the scene but does not stop it from running.
    const std::vector<std::string>& warnings() const;

    /// One by default. The count never changes a result.
    void setThreads(int count);
    void step(std::int64_t count = 1);

    std::int64_t steps() const;
    double time() const;
    /// Of every bit of the state.
    std::uint64_t stateHash() const;
    /// The rows of the current step; for trips, all that were due so far.
    DataTable table(TableKind kind) const;
    /// The same for any table that `--csv` writes, such as "bodies".
    DataTable tableNamed(std::string_view name) const;

private:
    struct State;
    explicit Simulation(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace jostle
