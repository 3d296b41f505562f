#include "core/io/import/sumo/programs.hpp"

#include <algorithm>
#include <set>

#include "core/io/import/sumo/values.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

/// A light's phases times its links, which bounds the size of its table.
constexpr std::size_t kLargestTable = 100'000;

Aspect aspectOf(const TrackedFile& file, Element phase, const SignalLink& link) {
    const std::string_view state = attributeOf(phase, "state");
    if (link.index >= state.size()) {
        file.fail(phase, {"has %1 signals in its state, but a connection uses signal %2"_tr, state.size(), link.index});
    }
    switch (state[link.index]) {
    case 'G':
    case 'O':
        return Aspect::Green;
    case 'g':
    case 's':
    case 'o':
        return Aspect::GreenYielding;
    case 'y':
    case 'Y':
        return Aspect::Amber;
    case 'r':
    case 'R':
    case 'u':
        return Aspect::Red;
    default:
        file.fail(phase, {"has the state \"%1\", with a letter that is no signal"_tr, excerpt(state)});
    }
}

/// Names each link as briefly as it can: by its roads alone, if all lanes between them are ruled and show the same.
class TableWriter {
public:
    TableWriter(const std::vector<SignalLink>& links, const Scene& scene) : links_{links} {
        for (const SignalLink& link : links) {
            const auto joins_same_roads = [&link](const Movement& way) {
                return roadsOf(way) == roadsOf(link.movement);
            };
            lanes_[roadsOf(link.movement)] =
                std::ranges::count_if(*scene.junctions[link.junction].connections, joins_same_roads);
        }
    }

    Phase phaseOf(const TrackedFile& file, Element element) const {
        file.text(element, "state");
        std::map<std::pair<Aspect, Roads>, std::vector<Movement>> groups;
        for (const SignalLink& link : links_) {
            groups[{aspectOf(file, element, link), roadsOf(link.movement)}].push_back(link.movement);
        }
        file.text(element, "duration");
        Phase phase{*timeOf(file, element, "duration")};
        for (const SignalLink& link : links_) {
            if (attributeOf(element, "state")[link.index] == 's') {
                phase.stop_first.push_back(link.movement);
            }
        }
        for (const auto& [key, movements] : groups) {
            const auto& [aspect, roads] = key;
            std::vector<Movement>& list = aspect == Aspect::Green   ? phase.green
                                          : aspect == Aspect::Amber ? phase.amber
                                                                    : phase.yielding;
            if (aspect != Aspect::Red && std::ssize(movements) == lanes_.at(roads)) {
                list.push_back({movements.front().from, movements.front().to});
            } else if (aspect != Aspect::Red) {
                list.insert(list.end(), movements.begin(), movements.end());
            }
        }
        return phase;
    }

private:
    using Roads = std::pair<std::string_view, std::string_view>;

    static Roads roadsOf(const Movement& movement) { return {movement.from, movement.to}; }

    const std::vector<SignalLink>& links_;
    std::map<Roads, std::ptrdiff_t> lanes_;
};

void placeLight(Light& light, const std::vector<SignalLink>& links, const Scene& scene) {
    std::set<std::size_t> junctions;
    std::ranges::transform(links, std::inserter(junctions, junctions.end()), &SignalLink::junction);
    Box2 bounds;
    for (const std::size_t junction : junctions) {
        light.junctions.push_back(scene.junctions[junction].name);
        bounds.extend(scene.junctions[junction].position);
    }
    light.position = tidied(bounds.center());
}

/// An adaptive light has one shortest and one longest green, where SUMO has them for each phase.
void takeBoundsOfGreens(const TrackedFile& file, Element program, Light& light) {
    std::vector<double> bounds;
    for (const Element phase : program.children("phase")) {
        for (const char* attribute : {"minDur", "maxDur"}) {
            if (const std::optional<double> seconds = timeOf(file, phase, attribute); seconds > 0) {
                bounds.push_back(*seconds);
            }
        }
    }
    if (bounds.size() >= 2) {
        light.min_green = std::ranges::min(bounds);
        light.max_green = std::ranges::max(bounds);
    }
    const auto amber_time = [](const Phase& phase) { return phase.amber.empty() ? 0 : phase.duration; };
    if (const double amber = amber_time(std::ranges::max(light.phases, {}, amber_time)); amber > 0) {
        light.amber = amber;
    }
}

/// An adaptive light has one all-red time. It shares a cycle's among the changes, so that as much time is lost.
double allRedOf(const std::vector<Phase>& phases) {
    const auto has_green = [](const Phase& phase) {
        return !phase.green.empty() || phase.yielding.size() > phase.stop_first.size();
    };
    const auto is_stage = [&](const Phase& phase) { return has_green(phase) && phase.amber.empty(); };
    double seconds = 0;
    int changes = 0;
    for (std::size_t index = 0; index < phases.size(); ++index) {
        const Phase& phase = phases[index];
        seconds += has_green(phase) || !phase.amber.empty() ? 0 : phase.duration;
        changes += is_stage(phase) && !is_stage(phases[(index + 1) % phases.size()]) ? 1 : 0;
    }
    return tidied(seconds / std::max(changes, 1));
}

void fillTable(const TrackedFile& file, Element program, const std::vector<SignalLink>& links, Light& light,
               const Scene& scene) {
    const TableWriter writer{links, scene};
    for (const Element phase : program.children("phase")) {
        if (light.phases.size() * links.size() > kLargestTable) {
            file.fail(program, {"has more than the limit of %1 phases times connections"_tr, kLargestTable});
        }
        light.phases.push_back(writer.phaseOf(file, phase));
    }
}

}  // namespace

void SignalPrograms::add(const TrackedFile& file, Element program, Draft& draft) {
    const std::string_view id = file.text(program, "id");
    Program& kept = programs_[id];
    const std::string_view name = file.optionalText(program, "programID");
    // One without phases only shifts the program of its name, or switches the light off.
    if (program.child("phase") || name == "off") {
        if (kept.element) {
            draft.left_out.add("Signal programs that a later one replaces"_tr, id);
            kept.file->dismiss(kept.element);
        }
        kept = {&file, program};
    } else if (name != attributeOf(kept.element, "programID")) {
        draft.left_out.add("Offsets for a signal program that does not run"_tr, id);
        file.dismiss(program);
        return;
    }
    file.optionalText(program, "type");
    kept.offset = file.optionalText(program, "offset") == "begin"
                      ? std::nullopt
                      : std::optional{timeOf(file, program, "offset").value_or(0)};
}

void SignalPrograms::addLights(const NetworkIndex& index, double begin, Draft& draft) const {
    for (const auto& [id, program] : programs_) {
        const auto links = index.signal_links.find(id);
        const std::string_view type = attributeOf(program.element, "type");
        if (links == index.signal_links.end() || !program.element.child("phase") || type == "off") {
            draft.left_out.add("Lights that are off or rule no road"_tr, id);
            if (program.file != nullptr) {
                program.file->dismiss(program.element);
            }
            continue;
        }
        Light light;
        light.name = draft.names.claim("light " + std::string{id});
        light.control = type.empty() || type == "static" ? LightControl::Fixed : LightControl::Adaptive;
        placeLight(light, links->second, draft.scene);
        if (type == "NEMA") {
            draft.changed.add("NEMA controllers that became adaptive lights with inferred phases"_tr, id);
            program.file->dismiss(program.element);
        } else if (light.control == LightControl::Adaptive) {
            fillTable(*program.file, program.element, links->second, light, draft.scene);
            takeBoundsOfGreens(*program.file, program.element, light);
            light.all_red = allRedOf(light.phases);
            draft.changed.add("Actuated lights that became adaptive lights with the same phases"_tr, id);
        } else {
            fillTable(*program.file, program.element, links->second, light, draft.scene);
            double cycle = 0;
            std::ranges::for_each(light.phases, [&cycle](const Phase& phase) { cycle += phase.duration; });
            const double start = program.offset.value_or(begin) - begin;
            light.offset = cycle > 0 ? tidied(start - cycle * std::floor(start / cycle)) : 0;
            light.amber = 0;  // The table has its own amber rows.
        }
        draft.scene.add(std::move(light));
    }
}

}  // namespace jostle::importing
