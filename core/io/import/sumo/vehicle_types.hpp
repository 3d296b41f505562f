#pragma once

#include <string>
#include <unordered_map>

#include "core/io/import/draft.hpp"
#include "core/io/import/sumo/values.hpp"

namespace jostle::importing {

/// The classes that a <lane>'s `allow` or `disallow` lets in, in the order of the enumeration.
std::vector<VehicleClass> classesAllowedOn(Element lane);

/// SUMO's <vType> and <vTypeDistribution> elements, as the scene's vehicle types.
class VehicleTypes {
public:
    /// Makes the world's vehicle SUMO's default car.
    explicit VehicleTypes(Draft& draft);

    /// Returns the type's name in the scene, which is empty for the world's vehicle.
    std::string addType(const XmlFile& file, Element type);
    void addDistribution(const XmlFile& file, Element distribution);

    /// The names that a vehicle's or flow's `type` stands for.
    const Distribution<std::string>& typesOf(const XmlFile& file, Element traveller);

private:
    std::string add(std::string_view id, const VehicleModel& model, std::optional<Colour> colour);

    Draft& draft_;
    std::unordered_map<std::string_view, Distribution<std::string>> known_;
    std::unordered_map<std::string_view, double> probabilities_;
};

}  // namespace jostle::importing
