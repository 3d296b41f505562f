#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/analysis/chunks/chunk_store.hpp"
#include "core/analysis/frame_parts.hpp"
#include "core/simulation/intervention.hpp"

// What the reader and the writer of *.jostlerec agree on. docs/recordings.md describes it.

namespace jostle::recording_format {

constexpr std::int64_t kApplicationId = 0x4a4f5354;  // "JOST"
constexpr std::int64_t kVersion = 1;

/// Large columns stand last, since SQLite reads through all that stands before a column.
constexpr std::array<std::string_view, 3> kTables{
    "CREATE TABLE run (finished INTEGER, interventions BLOB)",
    "CREATE TABLE scenes (revision INTEGER PRIMARY KEY, ids BLOB, text TEXT)",
    "CREATE TABLE chunks (first_step INTEGER PRIMARY KEY, revision INTEGER, summary BLOB, totals BLOB, trips BLOB, "
    "signals BLOB, vehicles BLOB, nodes BLOB, bodies BLOB, contacts BLOB)",
};

/// By FramePart.
constexpr std::array<std::string_view, kFramePartCount> kPartColumns{"totals",  "bodies",   "nodes", "vehicles",
                                                                     "signals", "contacts", "trips"};

using SharedScene = std::shared_ptr<const Scene>;

/// Frames name items by their ids, which a scene's text does not hold.
Bytes packIds(const Scene& scene);
void restoreIds(Scene& scene, std::span<const std::uint8_t> bytes);

Bytes packLog(std::span<const LoggedIntervention> log, const std::function<std::int64_t(const SharedScene&)>& number);
std::vector<LoggedIntervention> unpackLog(std::span<const std::uint8_t> bytes, std::span<const SharedScene> revisions);

}  // namespace jostle::recording_format
