#pragma once

#include <vector>

#include "core/traffic/demand/demand.hpp"

namespace jostle::traffic {

/// Carries vehicles over an edit of the roads, from one set of streets to another that is still empty. Those under
/// which no lane runs any more are returned.
std::vector<Identity> matchVehicles(Streets before, Streets& after, Random& random);

/// The pending vehicle's route over the new roads. Empty if its first road is gone.
Route carriedOver(const Roadmap& before, const Roadmap& after, const PendingVehicle& pending, Random& random);

}  // namespace jostle::traffic
