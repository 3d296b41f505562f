#include "core/scene/prefab.hpp"
#include "core/scene/properties/descriptions.hpp"

namespace jostle {
namespace {

constexpr double kFastestVehicle = 150;
constexpr double kHighestFlow = 1e5;

void describeTypeShares(Fields& fields, std::vector<TypeShare>& types) {
    fields.add(types, "vehicle_types", "Vehicle types"_tr, "Drawn by their shares. Empty: the world's vehicle."_tr)
        .advanced();
}

void describeJourney(Fields& fields, Journey& journey) {
    fields
        .add(journey.route, "route", "Route"_tr,
             "Roads to drive, in order. The fastest way fills each gap, so the first and the last are enough."_tr)
        .namesItem();
    fields
        .add(journey.depart_position, "depart_position", "Start position"_tr,
             "Of the vehicle's front on the first road; from the end if negative."_tr)
        .unit("m")
        .advanced();
    fields
        .add(journey.arrive_position, "arrive_position", "End position"_tr,
             "On the last road; from the end if negative. Without it, the road's end."_tr)
        .unit("m")
        .advanced();
    fields.add(journey.depart_speed, "depart_speed", "Start speed"_tr, "Without it, the highest that is safe."_tr)
        .unit("m/s")
        .range(0, kFastestVehicle)
        .advanced();
    fields
        .add(journey.depart_lane, "depart_lane", "Start lane"_tr,
             "From 0 at the kerb. Without it, the best for the route."_tr)
        .range(0, kMostLanes - 1)
        .advanced();
}

}  // namespace

static std::vector<Choice> choicesOf(DrivingSide /*tag*/) {
    return {{"right", "Right"_tr}, {"left", "Left"_tr}};
}

static std::vector<Choice> choicesOf(Spacing /*tag*/) {
    return {{"random", "Random"_tr}, {"even", "Even"_tr}};
}

void describe(Fields& fields, VehicleModel& model) {
    fields.add(model.length, "length", "Length"_tr, "From bumper to bumper."_tr).unit("m").range(0.1, 1000);
    fields.add(model.width, "width", "Width"_tr, "From side to side."_tr).unit("m").range(0.1, 20);
    fields.add(model.height, "height", "Height"_tr, "Above the road."_tr).unit("m").range(0.1, 20);
    fields.add(model.mass, "mass", "Mass"_tr, "Counts in a crash and in the energy."_tr).unit("kg").range(0.1, 1e8);
    fields.add(model.acceleration, "acceleration", "Acceleration"_tr, "From a standstill on a free road."_tr)
        .unit("m/s²")
        .range(0.01, 100);
    fields.add(model.deceleration, "deceleration", "Deceleration"_tr, "The braking that the driver plans for."_tr)
        .unit("m/s²")
        .range(0.01, 100);
    fields.add(model.headway, "headway", "Headway"_tr, "The time gap that the driver keeps."_tr)
        .unit("s")
        .range(0, 100);
    fields.add(model.min_gap, "min_gap", "Standing gap"_tr, "To whatever stands ahead."_tr).unit("m").range(0, 100);
    fields.add(model.max_speed, "max_speed", "Top speed"_tr, "Whatever the limit."_tr)
        .unit("m/s")
        .range(0.1, kFastestVehicle);
    fields.add(model.speed_factor, "speed_factor", "Speed factor"_tr, "The share of the limit that drivers aim for."_tr)
        .range(0.1, 10);
    fields
        .add(model.speed_spread, "speed_spread", "Speed spread"_tr,
             "The standard deviation of that share among drivers."_tr)
        .range(0, 1);
    fields.add(model.vehicle_class, "class", "Class"_tr, "Decides which lanes it may use."_tr);
}

void describe(Fields& fields, TrafficSettings& traffic) {
    fields.add(traffic.side, "side", "Driving side"_tr, "The side of the road that traffic keeps to."_tr).since(2);
    fields.add(traffic.tow_time, "tow_time", "Tow time"_tr, "From a crash until the wreck is taken away."_tr)
        .unit("s")
        .range(0);
    fields
        .add(traffic.patience, "patience", "Patience"_tr,
             "How long a driver waits at a junction before forcing a gap or looking for another way."_tr)
        .unit("s")
        .range(1);
}

static std::vector<Prefab> vehicleTypePrefabs() {
    VehicleType bus;
    static_cast<VehicleModel&>(bus) = {.length = 12,
                                       .width = 2.5,
                                       .height = 3.2,
                                       .mass = 12'000,
                                       .acceleration = 1.2,
                                       .max_speed = 25,
                                       .vehicle_class = VehicleClass::Bus};
    return {{"vehicle", "Bus"_tr, "A vehicle type for sources and flows. Change it into any other."_tr, bus}};
}

const ItemKind VehicleType::kKind({"vehicle_type", "Vehicle type"_tr, "vehicle"}, {"vehicle_types", "Vehicle types"_tr},
                                  "For sources and flows."_tr, Contacts::Never, nullptr, PaletteGroup::Ground,
                                  vehicleTypePrefabs);

void describe(Fields& fields, VehicleType& type) {
    describeItem(fields, type);
    describe(fields, static_cast<VehicleModel&>(type));
    describeColour(fields, type.colour);
}

static void describe(Fields& fields, TypeShare& share) {
    fields.add(share.type, "type", "Type"_tr, "A vehicle type's name. Empty: the world's vehicle."_tr).namesItem();
    fields.add(share.share, "share", "Share"_tr, "Relative to the others in the list."_tr).range(0);
}

static void describe(Fields& fields, TurnShares& turns) {
    fields.add(turns.left, "left", "Left"_tr, "The share that turns left."_tr).range(0);
    fields.add(turns.straight, "straight", "Straight"_tr, "The share that goes straight on."_tr).range(0);
    fields.add(turns.right, "right", "Right"_tr, "The share that turns right."_tr).range(0);
}

static void describe(Fields& fields, Arrival& arrival) {
    fields.add(arrival.time, "time", "Time"_tr, "When the vehicle is due."_tr).unit("s").range(0).required();
    fields.add(arrival.turn, "turn", "Turn"_tr, "At the first junction. Without it, drawn from the shares."_tr);
}

static std::vector<Prefab> sourcePrefabs() {
    return {{"source", "Source"_tr, "Sends vehicles in. Drop it on the open end of a road."_tr, Source{}}};
}

const ItemKind Source::kKind({"source", "Traffic source"_tr}, {"sources", "Sources"_tr},
                             "They send vehicles in at open road ends."_tr, Contacts::Possible, nullptr,
                             PaletteGroup::Ground, sourcePrefabs);

void describe(Fields& fields, Source& source) {
    describeItem(fields, source);
    fields.add(source.position, "position", "Position"_tr, "At an open end of a road."_tr).unit("m").required();
    fields.add(source.rate, "rate", "Rate"_tr, "Vehicles an hour, at random times."_tr)
        .unit("1/h")
        .range(0, kHighestFlow)
        .appliesIf(source.arrivals, [](const auto& arrivals) { return !arrivals; });
    fields.add(source.turns, "turns", "Turns"_tr, "How its vehicles choose at each junction."_tr);
    fields.add(source.arrivals, "arrivals", "Arrivals"_tr, "A list of vehicles, in place of the rate."_tr);
    describeTypeShares(fields, source.vehicle_types);
}

static void describe(Fields& fields, Departure& departure) {
    fields.add(departure.time, "time", "Time"_tr, "When the vehicle is due."_tr).unit("s").range(0).required();
    fields.add(departure.vehicle_type, "vehicle_type", "Vehicle type"_tr, "Empty: as the flow has it."_tr).namesItem();
    describeJourney(fields, departure);
}

static std::vector<Prefab> flowPrefabs() {
    return {{"flow", "Flow"_tr, "Vehicles that drive from one road to another."_tr, Flow{}}};
}

const ItemKind Flow::kKind({"flow", "Flow"_tr}, {"flows", "Flows"_tr}, "They send vehicles along routes."_tr,
                           Contacts::Possible, nullptr, PaletteGroup::Ground, flowPrefabs);

void describe(Fields& fields, Flow& flow) {
    const auto by_rate = [](const auto& departures) { return !departures; };
    describeItem(fields, flow);
    describeJourney(fields, flow);
    fields
        .add(
            flow.avoids_queues, "avoids_queues", "Avoids queues"_tr,
            "Each vehicle takes the way that is fastest in the traffic of the last minutes, and not on empty roads."_tr)
        .since(2);
    fields.add(flow.rate, "rate", "Rate"_tr, "Vehicles an hour."_tr)
        .unit("1/h")
        .range(0, kHighestFlow)
        .appliesIf(flow.departures, by_rate);
    fields.add(flow.spacing, "spacing", "Spacing"_tr, "At random times, or at equal intervals."_tr)
        .appliesIf(flow.departures, by_rate);
    fields.add(flow.begin, "begin", "Begin"_tr, "None is due before this."_tr)
        .unit("s")
        .range(0)
        .appliesIf(flow.departures, by_rate);
    fields.add(flow.end, "end", "End"_tr, "None is due at or after this."_tr)
        .unit("s")
        .range(0)
        .appliesIf(flow.departures, by_rate);
    fields.add(flow.number, "number", "Number"_tr, "The most vehicles that it sends."_tr)
        .range(0)
        .since(2)
        .appliesIf(flow.departures, by_rate);
    fields
        .add(flow.departures, "departures", "Departures"_tr,
             "A list of trips, in place of the rate. What a trip leaves out is as the flow has it."_tr)
        .advanced();
    describeTypeShares(fields, flow.vehicle_types);
}

}  // namespace jostle
