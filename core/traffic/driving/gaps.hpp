#pragma once

#include "core/traffic/streets.hpp"

namespace jostle::traffic {

/// Gap acceptance, for a vehicle that asks to pass the connections from one leg of its path to another. Gives
/// kNoReservation if it can go after all who have reservations, a number among theirs if it is out of the way before
/// some of them come, and nothing if it must wait.
std::optional<Reservation> findGap(const Streets& streets, VehicleId id, std::uint32_t first, std::uint32_t last);

}  // namespace jostle::traffic
