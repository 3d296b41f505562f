#pragma once

#include <list>
#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "core/io/import/draft.hpp"
#include "core/io/import/sumo/values.hpp"

namespace jostle::importing {

/// Turns SUMO's `allow` and `disallow` into lists of the scene's classes, some of which stand for several of SUMO's.
class ClassPermissions {
public:
    /// It goes by the classes that the vehicle types in these files have.
    explicit ClassPermissions(const std::list<TrackedFile>& files);

    /// Absent if the list would say no more than its absence does.
    std::optional<std::vector<VehicleClass>> ofLane(const TrackedFile& file, Element lane, Tally& changed) const;
    std::optional<std::vector<VehicleClass>> ofConnection(const TrackedFile& file, Element way, Tally& changed) const;

private:
    std::vector<VehicleClass> allowedOn(const TrackedFile& file, Element element, Tally& changed) const;

    std::map<VehicleClass, std::set<std::string_view>> members_;  ///< The classes of SUMO's that decide for each.
    std::set<VehicleClass> in_use_;
};

/// SUMO's <vType> and <vTypeDistribution> elements, as the scene's vehicle types.
class VehicleTypes {
public:
    /// Makes the world's vehicle SUMO's default car.
    explicit VehicleTypes(Draft& draft);

    /// Returns the type's name in the scene, which is empty for the world's vehicle.
    std::string addType(const TrackedFile& file, Element type);
    void addDistribution(const TrackedFile& file, Element distribution);

    /// The names that a vehicle's or flow's `type` stands for.
    const Distribution<std::string>& typesOf(const TrackedFile& file, Element traveller);
    /// Of the first of those types.
    VehicleClass classOf(const Distribution<std::string>& types) const;

private:
    std::string add(std::string_view id, const VehicleModel& model, std::optional<Colour> colour);

    Draft& draft_;
    std::unordered_map<std::string_view, Distribution<std::string>> known_;
    std::unordered_map<std::string_view, double> probabilities_;
};

}  // namespace jostle::importing
