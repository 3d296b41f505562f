#include "core/analysis/approaches.hpp"

#include <array>
#include <map>

#include "core/network/compass.hpp"
#include "core/network/turning_movements.hpp"
#include "core/scene/road_network.hpp"

namespace jostle {
namespace {

/// By CompassPoint.
constexpr std::array kSides{"north"_tr, "north-east"_tr, "east"_tr, "south-east"_tr,
                            "south"_tr, "south-west"_tr, "west"_tr, "north-west"_tr};

std::vector<SignalledWay> waysOf(const SignalHead& head, const Scene& scene, const Network& network) {
    const Lane& lane = network.lanes[head.lane];
    const RoadLink& link = network.links[lane.link];
    return mapped(head.connections, [&](const ConnectionId id) {
        return SignalledWay{scene.roads[link.road].id, link.direction, lane.index, network.connections[id].turn};
    });
}

std::vector<Approach> approachesTo(const Signal& signal, const Scene& scene, const Network& network) {
    std::map<std::size_t, std::map<LinkId, decltype(Approach::heads)>> sides;
    for (const SignalHead& head : signal.heads) {
        const LinkId link = network.lanes[head.lane].link;
        sides[static_cast<std::size_t>(sideBehind(headingAtEndOf(network, link)))][link].push_back(
            waysOf(head, scene, network));
    }
    std::vector<Approach> approaches;
    for (const auto& [side, links] : sides) {
        int number = 0;
        for (const auto& [link, heads] : links) {
            approaches.push_back(
                {links.size() == 1 ? Message{kSides[side]} : Message{{"%1 %2"}, kSides[side], ++number}, heads});
        }
    }
    return approaches;
}

}  // namespace

Text nameOf(CompassPoint side) {
    return kSides.at(static_cast<std::size_t>(side));
}

std::vector<LightApproaches> approachesOf(const Scene& scene) {
    std::vector<LightApproaches> lights;
    const Network network = scene.lights.empty() ? Network{} : networkOf(scene);
    for (std::size_t index = 0; index < scene.lights.size(); ++index) {
        if (const Signal& signal = network.signal_plans[index]; !signal.heads.empty()) {
            lights.push_back({scene.lights[index].id, scene.lights[index].name, approachesTo(signal, scene, network)});
        }
    }
    return lights;
}

std::vector<std::uint32_t> headsShowing(std::span<const SignalledWay> ways, ItemId light, const Scene& scene,
                                        const Network& network) {
    std::vector<std::uint32_t> showing;
    if (const auto* found = scene.find<Light>(light)) {
        const std::vector<SignalHead>& heads = network.signal_plans[found - scene.lights.data()].heads;
        for (std::uint32_t head = 0; head < heads.size(); ++head) {
            if (std::ranges::find_first_of(ways, waysOf(heads[head], scene, network)) != ways.end()) {
                showing.push_back(head);
            }
        }
    }
    return showing;
}

}  // namespace jostle
