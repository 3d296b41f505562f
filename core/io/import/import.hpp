#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "core/scene/message.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

enum class ImportFormat : std::uint8_t {
    SumoConfiguration,  ///< .sumocfg
    SumoNetwork,        ///< .net.xml
    SumoRoutes,         ///< .rou.xml
    OpenStreetMap,      ///< .osm
    Obj,
    Stl,
};

/// By the file's name, in any letter case and with or without ".gz".
std::optional<ImportFormat> importFormatOf(const std::filesystem::path& file);

/// Such as ".rou.xml". ".gz" may follow each.
std::vector<std::string_view> endingsOf(ImportFormat format);

enum class UpAxis : std::uint8_t { Y, Z };

struct ImportOptions {
    double metres_per_unit{1};        ///< Of a mesh.
    std::optional<UpAxis> up;         ///< Of a mesh. Without it, y for OBJ and z for STL.
    double density{500};              ///< Of a mesh, in kg/m³.
    double demand{60};                ///< Vehicles an hour for each lane that enters a street map.
    double walkers{30};               ///< People an hour at each crossing of a street map.
    std::optional<DrivingSide> side;  ///< Of a street map. Without it, as its tags or its roundabouts tell.
    int minute_of_week{8 * 60};       ///< From Monday 00:00. Of a street map's timed rules, those hold that do so then.
    /// The network of a SUMO route file. Without it, the network of the same name beside the file, or the only one.
    std::filesystem::path network;
};

/// From a day and a time as OpenStreetMap writes them, such as "Tu 17:30".
std::optional<int> minuteOfWeekIn(std::string_view text);

struct ImportedScene {
    Scene scene;                    ///< Self-contained and able to run.
    std::vector<Message> left_out;  ///< What the file holds and the scene does not, one line for each kind.
    std::vector<Message> warnings;  ///< What the scene holds in another form, such as a mesh that is not convex.
};

/// Throws an InputError with the file, the line and the cause.
ImportedScene importScene(const std::filesystem::path& file, const ImportOptions& options = {});

}  // namespace jostle
