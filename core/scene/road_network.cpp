#include "core/scene/road_network.hpp"

namespace jostle {

Network networkOf(const Scene& scene) {
    NetworkDescription description{.side = scene.world.traffic.side};
    for (const Road& road : scene.roads) {
        description.roads.push_back({road.name, &road});
    }
    for (const Junction& junction : scene.junctions) {
        description.junctions.push_back({junction.name, &junction});
    }
    for (const Light& light : scene.lights) {
        description.lights.push_back(&light);
    }
    return compileNetwork(description);
}

}  // namespace jostle
