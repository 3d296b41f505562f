#include <algorithm>
#include <unordered_map>

#include "core/network/compile/layout.hpp"
#include "core/network/phases.hpp"

namespace jostle::layout {
namespace {

using NodesByName = std::unordered_map<std::string_view, RoadNodeId>;

std::vector<RoadNodeId> nodesOf(const LightDescription& light, const NodesByName& named, const Network& network) {
    std::vector<RoadNodeId> nodes;
    for (const std::string& name : light.junctions) {
        if (const auto node = named.find(name); node != named.end() && std::ranges::count(nodes, node->second) == 0) {
            nodes.push_back(node->second);
        }
    }
    if (const RoadNodeId node = nodes.empty() ? nodeAt(network, light.position) : kNoId; node != kNoId) {
        nodes.push_back(node);
    }
    return nodes;
}

void noteUnmatched(std::span<const Phase> phases, std::uint32_t light, Network& network) {
    const std::vector<ConnectionId>& connections = network.signal_plans[light].connections;
    for (const Phase& phase : phases) {
        for (const auto* list : {&phase.green, &phase.yielding, &phase.amber, &phase.stop_first}) {
            for (const Movement& movement : *list) {
                if (std::ranges::none_of(connections,
                                         [&](ConnectionId id) { return matches(network, movement, id); })) {
                    network.flaws.push_back({Flaw::Kind::PhaseMatchesNothing, light, movement.from});
                    return;
                }
            }
        }
    }
}

void resolvePhases(std::span<const Phase> phases, std::uint32_t light, Network& network) {
    Signal& signal = network.signal_plans[light];
    for (const RoadNodeId node : signal.nodes) {
        for (const ConnectionId id : network.nodes[node].connections) {
            const auto names_it = [&](const Phase& phase) { return aspectIn(network, phase, id) != Aspect::Red; };
            if (network.connections[id].signal == kNoId && std::ranges::any_of(phases, names_it)) {
                network.connections[id].signal = light;
                signal.connections.push_back(id);
            }
        }
    }
    for (const Phase& phase : phases) {
        SignalStage& stage = signal.stages.emplace_back(SignalStage{phase.duration});
        for (const ConnectionId id : signal.connections) {
            stage.aspects.push_back(aspectIn(network, phase, id));
            stage.stop_first.push_back(stage.aspects.back() == Aspect::GreenYielding &&
                                       matchesAny(network, phase.stop_first, id));
        }
    }
}

void addHeads(Signal& signal, Network& network) {
    std::vector<std::size_t> founders;  // Each head's first connection, as a place in the signal's list.
    for (std::size_t index = 0; index < signal.connections.size(); ++index) {
        Connection& connection = network.connections[signal.connections[index]];
        const auto shares_head = [&](std::size_t other) {
            return network.connections[signal.connections[other]].from == connection.from &&
                   std::ranges::all_of(signal.stages, [&](const SignalStage& stage) {
                       return std::min(stage.aspects[index], Aspect::GreenYielding) ==
                              std::min(stage.aspects[other], Aspect::GreenYielding);
                   });
        };
        connection.head = static_cast<std::uint32_t>(std::ranges::find_if(founders, shares_head) - founders.begin());
        if (connection.head == founders.size()) {
            founders.push_back(index);
            signal.heads.push_back({connection.from});
        }
        signal.heads[connection.head].connections.push_back(signal.connections[index]);
    }
}

}  // namespace

void addSignals(const NetworkDescription& description, Network& network) {
    NodesByName named;
    for (RoadNodeId node = 0; node < network.nodes.size(); ++node) {
        for (const std::uint32_t stated : network.nodes[node].stated) {
            named.emplace(description.junctions[stated].name, node);
        }
    }
    std::vector<bool> taken(network.nodes.size());
    network.signal_plans.resize(description.lights.size());
    for (std::uint32_t index = 0; index < description.lights.size(); ++index) {
        const LightDescription& light = *description.lights[index];
        std::vector<RoadNodeId> nodes = nodesOf(light, named, network);
        const bool found = !nodes.empty();
        // Lights with tables of their own may share a junction, each ruling the movements that it names.
        std::erase_if(nodes, [&](RoadNodeId node) { return taken[node] && light.phases.empty(); });
        if (nodes.empty()) {
            network.flaws.push_back(
                {found ? Flaw::Kind::LightOnTakenJunction : Flaw::Kind::LightWithoutJunction, index});
            continue;
        }
        for (const RoadNodeId node : nodes) {
            taken[node] = true;
        }
        network.signal_plans[index].nodes = nodes;
        resolvePhases(light.phases.empty() ? defaultPhases(network, nodes, light.control) : light.phases, index,
                      network);
        noteUnmatched(light.phases, index, network);
        addHeads(network.signal_plans[index], network);
    }
}

}  // namespace jostle::layout
