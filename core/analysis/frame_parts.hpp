#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "core/contact/participant.hpp"

namespace jostle {

/// The parts of a frame that are stored apart, so that a reader unpacks only what it needs. Recording files hold
/// these numbers.
enum class FramePart : std::uint8_t {
    Totals,  ///< Time, energy, ledger, solver, stage times and traffic totals. Every reader gets them.
    Bodies,
    Nodes,  ///< With their steering.
    Vehicles,
    Signals,
    Contacts,
    Trips,
};

constexpr std::size_t kFramePartCount = 7;

/// Two things that touch, in either order.
struct Pair {
    Participant a;
    Participant b;

    Pair sorted() const { return b < a ? Pair{b, a} : *this; }

    auto operator<=>(const Pair&) const = default;
};

/// The least that a reader's frames must hold. They may hold more.
struct FrameNeeds {
    std::bitset<kFramePartCount> parts;
    /// The contacts of these pairs are needed, even if `parts` leaves contacts out.
    std::vector<Pair> pairs;

    static FrameNeeds everything() { return {std::bitset<kFramePartCount>{}.set()}; }

    FrameNeeds& add(FramePart part) {
        parts.set(static_cast<std::size_t>(part));
        return *this;
    }
};

}  // namespace jostle
