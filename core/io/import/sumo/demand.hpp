#pragma once

#include "core/io/import/sumo/journeys.hpp"
#include "core/io/import/sumo/vehicle_types.hpp"

namespace jostle::importing {

/// The seconds on SUMO's clock between which vehicles depart. The scene's clock starts at `begin`.
struct Period {
    double begin{0};
    std::optional<double> end;
};

/// Reads SUMO's vehicle types, routes, vehicles, trips and flows.
class Demand {
public:
    Demand(const NetworkIndex& index, Period period, Draft& draft);

    /// Passes over any other element.
    void add(const TrackedFile& file, Element element);
    /// Adds the flows that hold the single vehicles and trips.
    void finish();

private:
    void leaveOut(const TrackedFile& file, Element traveller, Text reason);
    Distribution<SharedRoute> routesOf(const TrackedFile& file, Element traveller);
    void addVehicle(const TrackedFile& file, Element vehicle);
    void addFlow(const TrackedFile& file, Element element);
    void addDeparture(const TrackedFile& file, Element traveller, double time, const Distribution<SharedRoute>& routes);

    Period period_;
    Draft& draft_;
    VehicleTypes types_;
    Journeys journeys_;
    Random random_{1};
    std::vector<Departure> from_rest_;
    std::vector<Departure> at_speed_;
};

/// The earliest time at which anything under the root is due, or infinity.
double firstDeparture(const TrackedFile& file);

}  // namespace jostle::importing
