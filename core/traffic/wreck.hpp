#pragma once

#include "core/contact/ledger.hpp"
#include "core/contact/obstacles.hpp"
#include "core/contact/proxies.hpp"
#include "core/traffic/vehicle.hpp"

namespace jostle::traffic {

/// A vehicle as a planar body, at rest.
Proxy proxyOf(const Identity& identity, const Footprint& body);
Footprint footprintOf(const Proxy& vehicle);
Obstacle obstacleOf(const Proxy& vehicle);
Energy energyOf(const Proxy& vehicle);

/// Whether the tyres keep a vehicle on its lane through a step in which contacts changed its motion like this.
bool tyresHold(const Proxy& before, const Proxy& after, double dt);

/// A vehicle that was knocked off its lane. It slides on locked wheels until it is towed.
struct Wreck {
    Identity identity;
    Proxy body;
    double since{0};

    /// Slows it for one step. Returns the work of its tyres.
    double skid(double dt);
};

}  // namespace jostle::traffic
