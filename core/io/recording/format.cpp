#include "core/io/recording/format.hpp"

#include <unordered_set>

#include <zlib.h>

#include "core/analysis/tables/columns.hpp"
#include "core/scene/properties/type.hpp"

namespace jostle {
namespace {

enum class Act : std::uint8_t { Revise, Hold, Release, MovePointer, SpawnVehicle };

/// Any intervention, as one row.
struct LogRow {
    Step after{0};
    Act act{Act::Revise};
    std::uint64_t revision{0};
    Participant who;
    bool has_vector{false};
    Vec3 vector{Vec3::Zero()};

    using Row = LogRow;
    static void describe(auto& row, const auto& columns) {
        columns("after,act,revision,who", row.after, row.act, row.revision, row.who);
        columns("has_vector,x,y,z", row.has_vector, row.vector);
    }
};

struct RowMaker {
    Step after;
    const std::function<std::int64_t(const recording_format::SharedScene&)>& number;

    LogRow operator()(const Revise& revise) const {
        return {after, Act::Revise, static_cast<std::uint64_t>(number(revise.scene))};
    }
    LogRow operator()(const Hold& hold) const { return {after, Act::Hold, 0, hold.who, true, hold.target}; }
    LogRow operator()(const Release& release) const {
        return {
            after, Act::Release, 0, release.who, release.velocity.has_value(), release.velocity.value_or(Vec3::Zero())};
    }
    LogRow operator()(const MovePointer& move) const {
        return {after, Act::MovePointer, 0, {}, true, atHeight(move.position, 0)};
    }
    LogRow operator()(const SpawnVehicle& spawn) const {
        const Vec3 direction = atHeight(spawn.direction.value_or(Vec2::Zero()), 0);
        return {after, Act::SpawnVehicle, 0, {}, spawn.direction.has_value(), direction};
    }
};

Intervention interventionOf(const LogRow& row, std::span<const recording_format::SharedScene> revisions) {
    if (row.revision >= revisions.size() || !row.vector.allFinite()) {
        refuseDamagedChunk();
    }
    switch (row.act) {
    case Act::Revise:
        return Revise{revisions[row.revision]};
    case Act::Hold:
        return Hold{row.who, row.vector};
    case Act::Release:
        return Release{row.who, row.has_vector ? std::optional{row.vector} : std::nullopt};
    case Act::MovePointer:
        return MovePointer{inPlan(row.vector)};
    case Act::SpawnVehicle:
        break;
    }
    return SpawnVehicle{row.has_vector ? std::optional{inPlan(row.vector)} : std::nullopt};
}

}  // namespace

template <>
inline constexpr auto kLastValue<Act> = Act::SpawnVehicle;

namespace recording_format {

std::int64_t checksumOf(SqlValues values) {
    uLong crc = 0;
    const auto add = [&]<class Value>(const Value& value) {
        std::int64_t number = 0;
        if constexpr (std::is_integral_v<Value>) {
            number = value;
        } else if (!value.empty()) {
            number = std::ssize(value);
            crc = crc32_z(crc, reinterpret_cast<const Bytef*>(value.data()), value.size());
        }
        crc = crc32_z(crc, reinterpret_cast<const Bytef*>(&number), sizeof number);
    };
    for (const SqlValue& value : values) {
        std::visit(add, value);
    }
    return static_cast<std::int64_t>(crc);
}

Bytes packIds(const Scene& scene) {
    Bytes bytes;
    appendNumber(bytes, scene.ids_used);
    forEachItem(scene, [&](const Item& item) { appendNumber(bytes, static_cast<std::uint64_t>(item.id)); });
    return compressed(bytes);
}

void restoreIds(Scene& scene, std::span<const std::uint8_t> bytes) {
    // Far more than any editing uses, and it leaves room for new items.
    constexpr std::uint64_t kMostIds = 100 * kLongestList;
    const Bytes plain = decompressed(bytes);
    ByteReader reader{plain};
    const std::uint64_t used = reader.number();
    if (used > kMostIds) {
        refuseDamagedChunk();
    }
    scene.ids_used = static_cast<std::uint32_t>(used);
    std::unordered_set<std::uint64_t> taken;
    forEachItem(scene, [&](Item& item) {
        const std::uint64_t id = reader.number();
        if (id == 0 || id > used || !taken.insert(id).second) {
            refuseDamagedChunk();
        }
        item.id = static_cast<ItemId>(id);
    });
}

Bytes packLog(std::span<const LoggedIntervention> log, const std::function<std::int64_t(const SharedScene&)>& number) {
    const auto rows = mapped(log, [&](const LoggedIntervention& entry) {
        return std::visit(RowMaker{entry.after, number}, entry.intervention);
    });
    Bytes bytes;
    appendRows<LogRow>(bytes, rows);
    return compressed(bytes);
}

std::vector<LoggedIntervention> unpackLog(std::span<const std::uint8_t> bytes, std::span<const SharedScene> revisions) {
    const Bytes plain = decompressed(bytes);
    ByteReader reader{plain};
    std::vector<LoggedIntervention> log;
    for (const LogRow& row : readRows<LogRow>(reader)) {
        if (row.after < (log.empty() ? 0 : log.back().after)) {
            refuseDamagedChunk();
        }
        log.push_back({row.after, interventionOf(row, revisions)});
    }
    return log;
}

}  // namespace recording_format
}  // namespace jostle
