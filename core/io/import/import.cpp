#include "core/io/import/import.hpp"

#include <algorithm>
#include <array>

#include "core/io/import/draft.hpp"
#include "core/io/import/mesh/mesh.hpp"
#include "core/io/import/osm/street_map.hpp"
#include "core/io/import/sumo/scenario.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

struct Ending {
    std::string_view text;
    ImportFormat format;
};

constexpr std::array kEndings{
    Ending{".sumocfg", ImportFormat::SumoConfiguration},
    Ending{".sumo.cfg", ImportFormat::SumoConfiguration},
    Ending{".net.xml", ImportFormat::SumoNetwork},
    Ending{".rou.xml", ImportFormat::SumoRoutes},
    Ending{".trips.xml", ImportFormat::SumoRoutes},
    Ending{".flows.xml", ImportFormat::SumoRoutes},
    Ending{".osm", ImportFormat::OpenStreetMap},
    Ending{".osm.xml", ImportFormat::OpenStreetMap},
    Ending{".obj", ImportFormat::Obj},
    Ending{".stl", ImportFormat::Stl},
};

bool endsWith(std::string_view name, std::string_view ending) {
    return name.size() >= ending.size() && sameKey(name.substr(name.size() - ending.size()), ending);
}

ImportFormat requireFormat(const std::filesystem::path& file) {
    if (const std::optional<ImportFormat> format = importFormatOf(file)) {
        return *format;
    }
    if (endsWith(file.native(), ".pbf") || endsWith(file.native(), ".bz2")) {
        throw InputError{
            {"%1 cannot be imported in this form. Convert it to XML first, as with \"osmium cat\"."_tr, file.string()}};
    }
    throw InputError{
        {"%1 is of no known kind. Its name must end in .sumocfg, .net.xml, .rou.xml, .osm, .obj or .stl, which .gz may follow."_tr,
         file.string()}};
}

}  // namespace

std::optional<ImportFormat> importFormatOf(const std::filesystem::path& file) {
    const std::string name = (endsWith(file.native(), ".gz") ? file.stem() : file.filename()).string();
    const auto* const found =
        std::ranges::find_if(kEndings, [&](const Ending& ending) { return endsWith(name, ending.text); });
    return found == kEndings.end() ? std::nullopt : std::optional{found->format};
}

std::vector<std::string_view> endingsOf(ImportFormat format) {
    std::vector<std::string_view> endings;
    for (const Ending& ending : kEndings) {
        if (ending.format == format) {
            endings.push_back(ending.text);
        }
    }
    return endings;
}

ImportedScene importScene(const std::filesystem::path& file, const ImportOptions& options) {
    using namespace importing;
    Draft draft;
    switch (requireFormat(file)) {
    case ImportFormat::SumoConfiguration:
        addScenario(configuredScenario(file, draft), draft);
        break;
    case ImportFormat::SumoNetwork:
        addScenario({file}, draft);
        break;
    case ImportFormat::SumoRoutes:
        addScenario({options.network.empty() ? networkBeside(file) : options.network, {file}}, draft);
        break;
    case ImportFormat::OpenStreetMap:
        addStreetMap(file, options, draft);
        break;
    case ImportFormat::Obj:
        addMesh(readObj(file, draft.left_out), file, options.up.value_or(UpAxis::Y), options, draft);
        break;
    case ImportFormat::Stl:
        addMesh(readStl(file), file, options.up.value_or(UpAxis::Z), options, draft);
        break;
    }
    return finished(std::move(draft), file);
}

}  // namespace jostle
