#include "core/scene/checks/checks.hpp"

namespace jostle {

void checkSolids(const Scene& scene, std::vector<Problem>& problems) {
    if (const auto& playground = scene.world.playground;
        playground && (playground->min.array() >= playground->max.array()).any()) {
        problems.push_back({Severity::Error,
                            {},
                            {},
                            "The playground has no area."_tr,
                            "Make its min less than its max in both x and y."_tr});
    }
}

}  // namespace jostle
