#pragma once

#include "core/contact/guests.hpp"
#include "core/contact/ledger.hpp"
#include "core/contact/obstacles.hpp"
#include "core/traffic/vehicle.hpp"

namespace jostle::traffic {

/// A vehicle as a planar body, at rest.
Guest guestOf(const Identity& identity, const Footprint& body);
Footprint footprintOf(const Guest& vehicle);
Obstacle obstacleOf(const Guest& vehicle);
Energy energyOf(const Guest& vehicle);

/// Whether the tyres keep a vehicle on its lane through a step in which contacts changed its motion like this.
bool tyresHold(const Guest& before, const Guest& after, double dt);

/// A vehicle that was knocked off its lane. It slides on locked wheels until it is towed.
struct Wreck {
    Identity identity;
    Guest body;
    double since{0};

    /// Slows it for one step. Returns the work of its tyres.
    double skid(double dt);
};

}  // namespace jostle::traffic
