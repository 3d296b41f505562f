#include "core/scene/junctions/counts.hpp"

#include <map>
#include <numeric>

#include "core/network/phases.hpp"
#include "core/scene/item_names.hpp"
#include "core/scene/message.hpp"

namespace jostle {
namespace {

/// Vehicles an hour that a lane passes while it is green.
constexpr double kSaturationFlow = 1800;
/// s of each phase and its amber in which nobody drives.
constexpr double kLostTime = 4;
constexpr double kLongestCycle = 120;
constexpr double kShortestGreen = 5;

/// The open end from which a link is reached without a junction, or null.
const OpenEnd* openEndBefore(const Network& network, LinkId link) {
    for (std::size_t passed = 0; passed < network.links.size() && network.links[link].from != kNoId; ++passed) {
        const std::vector<Arm>& arms = network.nodes[network.links[link].from].arms;
        if (arms.size() != 2) {
            return nullptr;
        }
        if (link = arms[arms[0].out == link ? 1 : 0].in; link == kNoId) {
            return nullptr;
        }
    }
    return findBy(network.open_ends, link, &OpenEnd::entry);
}

auto sourceAt(auto& sources, const Network& network, const OpenEnd* end) {
    return std::ranges::find_if(
        sources, [&](const Source& source) { return end != nullptr && entryAt(network, source.position) == end; });
}

double sumOf(const TurnShares& shares) {
    return shares.left + shares.straight + shares.right;
}

/// Vehicles an hour on each connection of the site.
std::map<ConnectionId, double> flowsThrough(const Scene& scene, const JunctionSite& site) {
    std::map<ConnectionId, double> flows;
    for (const LinkId approach : site.approaches()) {
        TurnShares counts = countsOf(scene, site, approach).value_or(TurnShares{0, 0, 0});
        const std::vector<ConnectionId>& ways = site.network.links[approach].out;
        const auto turn_of = [&](ConnectionId way) { return site.network.connections[way].turn; };
        for (const ConnectionId way : ways) {
            if (turn_of(way) != Turn::Back) {
                flows[way] = shareOf(counts, turn_of(way)) /
                             static_cast<double>(std::ranges::count(ways, turn_of(way), turn_of));
            }
        }
    }
    return flows;
}

/// For each stage, the share of the time that its busiest lane needs. A way that is green in several is shared out.
std::vector<double> flowRatios(const Network& network, const Signal& signal, std::map<ConnectionId, double> flows) {
    std::vector<double> ratios;
    for (const SignalStage& stage : signal.stages) {
        std::map<LaneId, double> lanes;
        for (std::size_t way = 0; way < signal.connections.size(); ++way) {
            const auto opens = [way](const SignalStage& any) { return any.aspects[way] >= Aspect::GreenYielding; };
            if (const ConnectionId id = signal.connections[way]; opens(stage)) {
                lanes[network.connections[id].from] +=
                    flows[id] / static_cast<double>(std::ranges::count_if(signal.stages, opens));
            }
        }
        double busiest = 0;
        for (const auto& [lane, flow] : lanes) {
            busiest = std::max(busiest, flow);
        }
        ratios.push_back(std::ranges::count(stage.aspects, Aspect::Amber) > 0 ? 0 : busiest / kSaturationFlow);
    }
    return ratios;
}

}  // namespace

double& shareOf(TurnShares& shares, Turn turn) {
    return turn == Turn::Left ? shares.left : turn == Turn::Right ? shares.right : shares.straight;
}

std::unordered_map<LinkId, TurnShares> statedCounts(const Scene& scene, const Network& network) {
    std::unordered_map<LinkId, TurnShares> by_link;
    if (std::ranges::all_of(scene.junctions, [](const Junction& junction) { return junction.counts.empty(); })) {
        return by_link;
    }
    for (const Intersection& intersection : intersectionsOf(network)) {
        std::vector<TurningCount> counts;
        for (const RoadNodeId node : intersection.nodes) {
            for (const std::uint32_t stated : network.nodes[node].stated) {
                std::ranges::copy(scene.junctions[stated].counts, std::back_inserter(counts));
            }
        }
        for (const TurningMovement& way : intersection.movements) {
            if (const auto count =
                    std::ranges::find(counts, sideBehind(headingAtEndOf(network, way.in)), &TurningCount::side);
                count != counts.end()) {
                by_link[way.in] = {count->left, count->straight, count->right};
            }
        }
    }
    return by_link;
}

std::optional<TurnShares> countsOf(const Scene& scene, const JunctionSite& site, LinkId approach) {
    const auto stated = statedCounts(scene, site.network);
    const auto source = sourceAt(scene.sources, site.network, openEndBefore(site.network, approach));
    if (source == scene.sources.end() || source->arrivals) {
        return stated.contains(approach) ? std::optional{stated.at(approach)} : std::nullopt;
    }
    TurnShares shares = stated.contains(approach) ? stated.at(approach) : source->turns;
    TurnShares counts{0, 0, 0};
    for (const TurningMovement& way : site.turnsFrom(approach)) {
        if (way.turn != Turn::Back && site.allows(way)) {
            shareOf(counts, way.turn) = shareOf(shares, way.turn);
        }
    }
    const double factor = sumOf(counts) > 0 ? source->rate / sumOf(counts) : 0;
    return TurnShares{tidied(factor * counts.left), tidied(factor * counts.straight), tidied(factor * counts.right)};
}

void setCounts(Scene& scene, const JunctionSite& site, LinkId approach, const TurnShares& counts) {
    std::vector<TurningCount>& stated = site.stated(scene).counts;
    std::erase_if(stated, [&](const TurningCount& count) { return count.side == site.sideOf(approach); });
    stated.push_back({site.sideOf(approach), counts.left, counts.straight, counts.right});
    std::ranges::sort(stated, {}, &TurningCount::side);

    const OpenEnd* end = openEndBefore(site.network, approach);
    if (const auto source = sourceAt(scene.sources, site.network, end); source != scene.sources.end()) {
        source->rate = sumOf(counts);
    } else if (end != nullptr && scene.flows.empty()) {
        Source added{.position = tidied(end->position), .rate = sumOf(counts)};
        added.name = UniqueNames{scene}.claim("source");
        scene.add(std::move(added));
    }
}

void applyWebster(Scene& scene, const JunctionSite& site) {
    const std::size_t index = site.light().value();
    const Signal& signal = site.network.signal_plans[index];
    Light& light = scene.lights[index];
    const std::vector<double> ratios = flowRatios(site.network, signal, flowsThrough(scene, site));
    const double load = std::reduce(ratios.begin(), ratios.end());
    if (load <= 0) {
        throw InputError{"Enter the junction's turning counts first."_tr};
    }
    // Each green that is timed here gives up some seconds to starting, and gets back what drivers use of the amber.
    const double idle = kLostTime - light.amber;
    double lost = cycleOf(signal, light);
    for (std::size_t stage = 0; stage < ratios.size(); ++stage) {
        lost -= ratios[stage] > 0 ? signal.stages[stage].duration - idle : 0;
    }
    const double cycle = load < 1 ? std::min((1.5 * lost + 5) / (1 - load), kLongestCycle) : kLongestCycle;
    if (light.phases.empty()) {
        light.phases = defaultPhases(site.network, signal.nodes, light.control);
    }
    for (std::size_t stage = 0; stage < light.phases.size(); ++stage) {
        if (ratios[stage] > 0) {
            light.phases[stage].duration =
                std::max(std::round((cycle - lost) * ratios[stage] / load + idle), kShortestGreen);
        }
    }
}

}  // namespace jostle
