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
Element optionOf(const TrackedFile& file, std::initializer_list<const char*> names) {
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

/// Configurations travel between machines, so a Windows path is also tried with slashes.
std::filesystem::path fileNamed(std::string name, const std::filesystem::path& folder, const TrackedFile& file,
                                Element option) {
    const std::filesystem::path as_written = folder / name;
    std::ranges::replace(name, '\\', '/');
    for (std::size_t at = name.find("%20"); at != std::string::npos; at = name.find("%20", at)) {
        name.replace(at, 3, " ");
    }
    for (const std::filesystem::path& path : {as_written, folder / name, folder / (name + ".gz")}) {
        if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
            return path;
        }
    }
    file.fail(option, {"names %1, but there is no such file"_tr, as_written.string()});
}

std::vector<std::filesystem::path> filesOf(const TrackedFile& file, Element option,
                                           const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const std::string_view name : wordsOf(file.optionalText(option, valueKeyOf(option)), ",;")) {
        if (files.size() == kMostFiles) {
            file.fail(option, {"names more than the limit of %1 files"_tr, kMostFiles});
        }
        if (!trimmed(name).empty()) {
            files.push_back(fileNamed(std::string{trimmed(name)}, folder, file, option));
        }
    }
    return files;
}

/// Whether the option, or the whole section, tells only what SUMO writes or shows, or how it reads.
bool isAboutSumoItself(std::string_view name) {
    static const std::vector<std::string_view> names = wordsOf(
        "output report gui_only verbose no-step-log no-warnings gui-settings-file "
        "junction-taz route-steps ignore-route-errors threads");
    return std::ranges::count(names, name) > 0 || name.ends_with("-output") || name.starts_with("xml-validation");
}

void listUnusedOptions(const TrackedFile& file, Tally& left_out) {
    const auto consider = [&file](Element element) {
        if (isAboutSumoItself(element.name())) {
            file.dismiss(element);
        } else if (!element.first_attribute()) {
            file.use(element);
        }
    };
    for (const Element section : file.root().children()) {
        consider(section);
        std::ranges::for_each(section.children(), consider);
    }
    file.listUnused(left_out);
}

double beginOf(const Scenario& scenario, const std::list<TrackedFile>& files, Draft& draft) {
    if (scenario.begin) {
        return *scenario.begin;
    }
    double first = std::numeric_limits<double>::infinity();
    for (const TrackedFile& file : files) {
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
    const TrackedFile configuration{file};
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
    listUnusedOptions(configuration, draft.left_out);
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
    const TrackedFile network{scenario.network};
    network.requireRoot("net", "a SUMO network"_tr);
    // Ids point into the files, so all stay open to the end.
    const std::list<TrackedFile> others{scenario.others.begin(), scenario.others.end()};
    const ClassPermissions classes{others};
    NetworkIndex index = addEdges(network, classes, draft);
    addConnections(network, classes, index, draft);
    SignalPrograms programs;
    for (const Element program : network.root().children("tlLogic")) {
        programs.add(network, program, draft);
    }

    const Period period{beginOf(scenario, others, draft), scenario.end};
    Demand demand{index, period, draft};
    for (const TrackedFile& file : others) {
        for (const Element element : file.root().children()) {
            if (element.name() == std::string_view{"tlLogic"}) {
                programs.add(file, element, draft);
            } else {
                demand.add(file, element);
            }
        }
    }
    demand.finish();
    programs.addLights(index, period.begin, draft);
    network.listUnused(draft.left_out);
    for (const TrackedFile& file : others) {
        file.listUnused(draft.left_out);
    }
    if (draft.scene.flows.empty()) {
        draft.warnings.emplace_back(
            "The scene has no traffic yet. Add a flow, or import a configuration or route file that has some."_tr);
    }
}

}  // namespace jostle::importing
