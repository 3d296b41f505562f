#include <array>

#include <fmt/core.h>

#include "app/cli/common_options.hpp"
#include "app/cli/console.hpp"
#include "core/io/import/import.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::cli {
namespace {

double metresIn(std::string_view unit) {
    constexpr std::array<std::pair<std::string_view, double>, 5> kUnits{
        {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}}};
    for (const auto& [name, metres] : kUnits) {
        if (sameKey(name, unit)) {
            return metres;
        }
    }
    if (!parseNumber(unit)) {
        throw InputError{{"must be m, cm, mm, in, ft or a number of metres, but is \"%1\""_tr, excerpt(unit)}};
    }
    return numberIn(unit, 1e-9, 1e6);
}

UpAxis axisNamed(std::string_view name) {
    if (!sameKey(name, "y") && !sameKey(name, "z")) {
        throw InputError{{"must be y or z, but is \"%1\""_tr, excerpt(name)}};
    }
    return sameKey(name, "y") ? UpAxis::Y : UpAxis::Z;
}

DrivingSide sideNamed(std::string_view name) {
    if (!sameKey(name, "left") && !sameKey(name, "right")) {
        throw InputError{{"must be left or right, but is \"%1\""_tr, excerpt(name)}};
    }
    return sameKey(name, "left") ? DrivingSide::Left : DrivingSide::Right;
}

int minuteNamed(std::string_view text) {
    if (const std::optional<int> minute = minuteOfWeekIn(text)) {
        return *minute;
    }
    throw InputError{{R"(must be a day and a time such as "Tu 17:30", but is "%1")"_tr, excerpt(text)}};
}

}  // namespace

void importCommand(Arguments& arguments) {
    std::filesystem::path input;
    std::filesystem::path output;
    ImportOptions options;
    arguments.positional("FILE", input, "A .sumocfg, .net.xml, .rou.xml, .osm, .obj or .stl file, gzipped or not");
    arguments.path("-o,--output", "SCENE", "The scene file to write", output, Occurs::Once);
    arguments.path("--network", "FILE", "The network of a SUMO route file (default: the one beside it)",
                   options.network);
    arguments.option("--demand", "RATE", "Vehicles an hour for each lane into a street map (default: 60)",
                     [&](std::string_view text) { options.demand = numberIn(text, 0, 3600); });
    arguments.option("--walkers", "RATE", "People an hour at each crossing of a street map (default: 30)",
                     [&](std::string_view text) { options.walkers = numberIn(text, 0, 3600); });
    arguments.option("--side", "SIDE",
                     "The side that a street map's traffic keeps to: left or right (default: as the map tells)",
                     [&](std::string_view text) { options.side = sideNamed(text); });
    arguments.option("--at", "TIME", "The time of the week whose rules hold on a street map (default: \"Mo 08:00\")",
                     [&](std::string_view text) { options.minute_of_week = minuteNamed(text); });
    arguments.option("--units", "UNIT", "A mesh's unit: m (default), cm, mm, in, ft or a number of metres",
                     [&](std::string_view text) { options.metres_per_unit = metresIn(text); });
    arguments.option("--up", "AXIS", "A mesh's up axis: y (default for OBJ) or z (default for STL)",
                     [&](std::string_view text) { options.up = axisNamed(text); });
    arguments.option("--density", "KG/M3", "A mesh's density (default: 500)",
                     [&](std::string_view text) { options.density = numberIn(text, 1e-6, 1e6); });
    arguments.parse();

    requireDistinct(input, output);
    if (importFormatOf(output)) {
        throw InputError{
            {"%1 is named like a file to import. Give the scene a name that ends in .jostle."_tr, output.string()}};
    }
    const ImportedScene imported = importScene(input, options);
    tellEach("left out", imported.left_out);
    tellEach("warning", imported.warnings);
    saveScene(imported.scene, output);
    tell("done", Message::verbatim(fmt::format("{} holds {}", output.string(), contentsOf(imported.scene))));
}

}  // namespace jostle::cli
