#pragma once

#include <compare>
#include <cstdint>

#include "core/scene/item.hpp"

namespace jostle {

enum class ParticipantKind : std::uint8_t { Body, Node, Vehicle, Wall, Floor, Playground };

/// Anything that can be one side of a contact.
struct Participant {
    ParticipantKind kind{ParticipantKind::Floor};
    ItemId item{ItemId::None};  ///< The body, the wall, a node's creature, or the item that sent a vehicle.
    std::uint32_t part{0};      ///< A node's index in its creature, or a vehicle's number among those of its item.

    static Participant body(ItemId body) { return {ParticipantKind::Body, body}; }
    static Participant node(ItemId creature, std::uint32_t index) { return {ParticipantKind::Node, creature, index}; }
    static Participant vehicle(ItemId sender, std::uint32_t number) {
        return {ParticipantKind::Vehicle, sender, number};
    }
    static Participant wall(ItemId wall) { return {ParticipantKind::Wall, wall}; }
    static Participant floor() { return {ParticipantKind::Floor}; }
    static Participant playground() { return {ParticipantKind::Playground}; }

    auto operator<=>(const Participant&) const = default;
};

}  // namespace jostle
