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

std::vector<Approach> approachesTo(const Signal& signal, const Network& network) {
    std::map<std::size_t, std::map<LinkId, std::vector<std::uint32_t>>> sides;
    for (std::uint32_t head = 0; head < signal.heads.size(); ++head) {
        const LinkId link = network.lanes[signal.heads[head].lane].link;
        sides[static_cast<std::size_t>(sideBehind(headingAtEndOf(network, link)))][link].push_back(head);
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

std::vector<LightApproaches> approachesOf(const Scene& scene) {
    std::vector<LightApproaches> lights;
    const Network network = scene.lights.empty() ? Network{} : networkOf(scene);
    for (std::size_t index = 0; index < scene.lights.size(); ++index) {
        if (const Signal& signal = network.signal_plans[index]; !signal.heads.empty()) {
            lights.push_back({scene.lights[index].id, scene.lights[index].name, approachesTo(signal, network)});
        }
    }
    return lights;
}

}  // namespace jostle
