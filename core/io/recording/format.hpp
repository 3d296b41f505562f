#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/analysis/chunks/chunk_store.hpp"
#include "core/io/recording/database.hpp"
#include "core/simulation/intervention.hpp"

// What the reader and the writer of *.jostlerec agree on. docs/recordings.md describes it.

namespace jostle::recording_format {

constexpr std::int64_t kApplicationId = 0x4a4f5354;  // "JOST"
constexpr std::int64_t kVersion = 2;

/// A new table or column of a run is new rows of `blobs`, or new bytes in them, and never changes this.
constexpr std::string_view kSchema =
    "CREATE TABLE run (finished INTEGER, interventions BLOB, last_step INTEGER, checksum INTEGER);"
    "CREATE TABLE scenes (revision INTEGER PRIMARY KEY, ids BLOB, text TEXT, checksum INTEGER);"
    "CREATE TABLE chunks (first_step INTEGER PRIMARY KEY, revision INTEGER, summary BLOB, tables TEXT, "
    "checksum INTEGER);"
    "CREATE TABLE blobs (first_step INTEGER, name TEXT, data BLOB, checksum INTEGER, PRIMARY KEY (first_step, name))";

/// Of a row's other columns.
std::int64_t checksumOf(SqlValues values);

using SharedScene = std::shared_ptr<const Scene>;

/// Frames name items by their ids, which a scene's text does not hold.
Bytes packIds(const Scene& scene);
void restoreIds(Scene& scene, std::span<const std::uint8_t> bytes);

Bytes packLog(std::span<const LoggedIntervention> log, const std::function<std::int64_t(const SharedScene&)>& number);
std::vector<LoggedIntervention> unpackLog(std::span<const std::uint8_t> bytes, std::span<const SharedScene> revisions);

}  // namespace jostle::recording_format
