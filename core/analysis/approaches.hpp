#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/scene/message.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// The lanes on which traffic comes to a light from one side.
struct Approach {
    Message name;  ///< The side, such as "west", with a number if two share it.
    std::vector<std::uint32_t> heads;
};

struct LightApproaches {
    ItemId light{ItemId::None};
    std::string name;
    std::vector<Approach> approaches;  ///< Clockwise from the north.
};

/// For each light that rules a junction.
std::vector<LightApproaches> approachesOf(const Scene& scene);

}  // namespace jostle
