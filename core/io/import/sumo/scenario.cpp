#include "core/io/import/sumo/scenario.hpp"

#include <algorithm>
#include <list>

#include "core/io/import/sumo/demand.hpp"
#include "core/io/import/sumo/programs.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr std::size_t kMostFiles = 100;

/// An option stands in a section such as <input>, or straight under the root.
Element optionOf(const XmlFile& file, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        for (const Element section : file.root().children()) {
            const Element option = section.name() == std::string_view{name} ? section : section.child(name);
            if (option.attribute("value") || option.attribute("v")) {
                return option;
            }
        }
    }
    return {};
}

const char* valueKeyOf(Element option) {
    return option.attribute("value") ? "value" : "v";
}

/// Configurations travel between machines, so a Windows path is also tried with slashes, and by its last part.
std::filesystem::path fileNamed(std::string name, const std::filesystem::path& folder, const XmlFile& file,
                                Element option) {
    const std::filesystem::path as_written = folder / name;
    std::ranges::replace(name, '\\', '/');
    for (std::size_t at = name.find("%20"); at != std::string::npos; at = name.find("%20", at)) {
        name.replace(at, 3, " ");
    }
    for (const std::filesystem::path& path :
         {as_written, folder / name, folder / std::filesystem::path{name}.filename(), folder / (name + ".gz")}) {
        if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
            return path;
        }
    }
    file.fail(option, {"names %1, but there is no such file"_tr, as_written.string()});
}

std::vector<std::filesystem::path> filesOf(const XmlFile& file, Element option, const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const std::string_view name : wordsOf(attributeOf(option, valueKeyOf(option)), ",;")) {
        if (files.size() == kMostFiles) {
            file.fail(option, {"names more than the limit of %1 files"_tr, kMostFiles});
        }
        if (!trimmed(name).empty()) {
            files.push_back(fileNamed(std::string{trimmed(name)}, folder, file, option));
        }
    }
    return files;
}

double beginOf(const Scenario& scenario, const std::list<XmlFile>& files, Draft& draft) {
    if (scenario.begin) {
        return *scenario.begin;
    }
    double first = std::numeric_limits<double>::infinity();
    for (const XmlFile& file : files) {
        first = std::min(first, firstDeparture(file));
    }
    const double minute = std::isfinite(first) ? std::max(0.0, 60 * std::floor(first / 60)) : 0;
    if (minute > 0) {
        draft.warnings.emplace_back("The clock starts at SUMO's %1 s, the minute of the first departure."_tr, minute);
    }
    return minute;
}

}  // namespace

Scenario configuredScenario(const std::filesystem::path& file, Draft& draft) {
    const XmlFile configuration{file};
    const auto files = [&](std::initializer_list<const char*> names) {
        return filesOf(configuration, optionOf(configuration, names), file.parent_path());
    };
    const auto time = [&](std::initializer_list<const char*> names) {
        const Element option = optionOf(configuration, names);
        return timeOf(configuration, option, valueKeyOf(option));
    };
    const std::vector<std::filesystem::path> networks = files({"net-file", "net", "n"});
    if (networks.size() != 1) {
        configuration.fail(configuration.root(), "must name one network, as <net-file value=\"…\"/> does"_tr);
    }
    Scenario scenario{networks.front(), files({"additional-files", "additional", "a"}),
                      time({"begin", "b"}).value_or(0), time({"end", "e"})};
    std::ranges::copy(files({"route-files", "routes", "r"}), std::back_inserter(scenario.others));
    if (scenario.end && *scenario.end < 0) {
        scenario.end.reset();  // SUMO writes -1 for no end.
    }
    for (const char* name :
         {"scale", "max-num-vehicles", "max-depart-delay", "load-state", "tls.all-off", "lateral-resolution"}) {
        if (optionOf(configuration, {name})) {
            draft.left_out.add("Options that change how SUMO runs"_tr, name);
        }
    }
    return scenario;
}

std::filesystem::path networkBeside(const std::filesystem::path& routes) {
    std::vector<std::filesystem::path> networks;
    std::error_code error;
    for (const auto& entry :
         std::filesystem::directory_iterator{routes.has_parent_path() ? routes.parent_path() : ".", error}) {
        if (importFormatOf(entry.path()) == ImportFormat::SumoNetwork) {
            networks.push_back(entry.path());
        }
    }
    std::ranges::sort(networks);
    const auto namesake = std::ranges::find(networks, stemOf(routes), stemOf);
    if (namesake == networks.end() && networks.size() != 1) {
        throw InputError{{"%1 needs its network, and its folder holds %2. Name the network, or import the .sumocfg."_tr,
                          routes.string(), networks.size()}};
    }
    return namesake == networks.end() ? networks.front() : *namesake;
}

void addScenario(const Scenario& scenario, Draft& draft) {
    const XmlFile network{scenario.network};
    network.requireRoot("net", "a SUMO network"_tr);
    NetworkIndex index = addEdges(network, draft);
    addConnections(network, index, draft);
    SignalPrograms programs;
    for (const Element program : network.root().children("tlLogic")) {
        programs.add(network, program, draft);
    }

    // Ids point into the files, so all stay open to the end.
    const std::list<XmlFile> others{scenario.others.begin(), scenario.others.end()};
    const Period period{beginOf(scenario, others, draft), scenario.end};
    Demand demand{index, period, draft};
    for (const XmlFile& file : others) {
        for (const Element element : file.root().children()) {
            if (element.name() == std::string_view{"tlLogic"}) {
                programs.add(file, element, draft);
            } else if (element.type() == pugi::node_element && !demand.add(file, element)) {
                draft.left_out.add({"Elements <%1>"_tr, excerpt(element.name())}, attributeOf(element, "id"));
            }
        }
    }
    demand.finish();
    programs.addLights(index, period.begin, draft);
    simplifyLanes(draft.scene);
    if (draft.scene.flows.empty()) {
        draft.warnings.emplace_back(
            "The scene has no traffic yet. Add a flow, or import a configuration or route file that has some."_tr);
    }
}

}  // namespace jostle::importing
