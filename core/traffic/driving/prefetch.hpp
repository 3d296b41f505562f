#pragma once

#include <span>
#include <utility>

#include "core/traffic/streets.hpp"

// A large network does not fit the cache. These functions must be inlined: GCC takes one that only prefetches to have
// no effect, and drops its calls.

namespace jostle::traffic {

template <class Object>
[[gnu::always_inline]] inline void prefetch(const Object* first, std::size_t count = 1) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t offset = 0; offset < count * sizeof(Object); offset += kCacheLine) {
        __builtin_prefetch(reinterpret_cast<const char*>(first) + offset);
    }
}

/// Asks for what the vehicles to come will read. Each address is found in what the stage before it has fetched.
[[gnu::always_inline]] inline void prefetchAhead(const Streets& streets,
                                                 std::span<const std::pair<TrackId, VehicleId>> coming) {
    constexpr std::size_t kStage = 5;
    if (coming.size() <= 5 * kStage) {
        return;
    }
    const auto [track, id] = coming[5 * kStage];
    prefetch(&streets.vehicles[id]);
    if (track != coming[5 * kStage - 1].first) {
        prefetch(&streets.map->tracks[track]);
        prefetch(&streets.tracks[track]);
    }
    const auto plan_at_junction = [&](std::size_t stage) {
        const VehicleId other = coming[stage * kStage].second;
        return streets.vehicles[other].at_junction ? &streets.itineraries[other] : nullptr;
    };
    const auto legs_in_view = [](const Itinerary& plan) {
        return std::span{plan.path}.subspan(plan.tail, std::min<std::size_t>(plan.path.size() - plan.tail, 4));
    };
    if (const Itinerary* plan = plan_at_junction(4)) {
        prefetch(plan);
    }
    if (const Itinerary* plan = plan_at_junction(3)) {
        prefetch(legs_in_view(*plan).data(), legs_in_view(*plan).size());
    }
    if (const Itinerary* plan = plan_at_junction(2)) {
        for (const Leg& leg : legs_in_view(*plan)) {
            prefetch(&streets.tracks[leg.track]);
            prefetch(&streets.map->tracks[leg.track]);
        }
    }
    if (const Itinerary* plan = plan_at_junction(1)) {
        for (const Leg& leg : legs_in_view(*plan).first(std::min<std::size_t>(legs_in_view(*plan).size(), 3))) {
            const Track& way = streets.map->tracks[leg.track];
            prefetch(way.conflicts.data(), way.conflicts.size());
            prefetch(way.bend_speeds.data());
            prefetch(streets.tracks[leg.track].claims.data());
        }
    }
}

}  // namespace jostle::traffic
