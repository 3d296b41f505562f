#pragma once

#include <span>
#include <vector>

#include "core/creatures/group.hpp"
#include "core/scene/world_settings.hpp"

namespace jostle {

/// The groups of an expanded creature, as they are drawn.
std::vector<Group> groupsOf(const Creature& creature, const WorldSettings& world);

/// Lets the fresh groups of an edited creature go on from where the old ones are, unless the edit moved a node or
/// changed what is linked to what. Both creatures are expanded.
void carryOver(std::span<const Group> old_groups, const Creature& before, std::span<Group> new_groups,
               const Creature& after);

}  // namespace jostle
