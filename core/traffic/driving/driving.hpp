#pragma once

#include <utility>
#include <vector>

#include "core/contact/obstacles.hpp"
#include "core/traffic/streets.hpp"

// The stages of a step, in their order.

namespace jostle::traffic {

/// What drivers found, in choosing their speeds, that changes more than their own state.
struct Intentions {
    std::vector<VehicleId> requests;                                 ///< For a reservation.
    std::vector<std::pair<VehicleId, std::uint32_t>> cancellations;  ///< Of reservations, from that leg on.
    std::vector<VehicleId> touching;                                 ///< About to run into each other.

    void clear() {
        requests.clear();
        cancellations.clear();
        touching.clear();
    }
};

void clearObstructions(Streets& streets);
/// Marks the parts of tracks that the obstacle takes up.
void addObstructions(Streets& streets, const Obstacle& obstacle);

void changeLanes(Streets& streets);

/// Sets each vehicle's next speed.
void chooseSpeeds(Streets& streets, Intentions& intentions);

/// Takes back the reservations that were cancelled, and gives those that can be given.
void settleReservations(Streets& streets, Intentions& intentions);
/// For one who is past the stop line already.
void forceReservation(Streets& streets, VehicleId id);

/// Brings a vehicle's legs, claims and track up to where its odometer has got.
void catchUp(Streets& streets, VehicleId id);
/// Moves every vehicle, and takes off those that arrive or must be towed. Returns the work of engines and brakes.
double advance(Streets& streets, std::vector<std::pair<Identity, double>>& gone_at_speed);

}  // namespace jostle::traffic
