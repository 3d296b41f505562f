#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/scene/creature.hpp"

// Edits that keep a creature sound. Each first turns a preset into nodes, which keep their indices.

namespace jostle {

bool isLegalNodeName(std::string_view name);

/// Appends the node, with a number on its name if that is taken. Returns its index.
std::uint32_t addNode(Creature& creature, Node node);

/// Removes the node with its links and the limbs that hang from it. A chain that it was in the middle of is closed
/// again. The creature may be left with no nodes.
void removeNode(Creature& creature, std::uint32_t node);

/// Throws an InputError if the name is illegal or another node's.
void renameNode(Creature& creature, std::uint32_t node, const std::string& name);

bool areLinked(const Creature& expanded_creature, std::uint32_t a, std::uint32_t b);
void setLinked(Creature& creature, std::uint32_t a, std::uint32_t b, bool linked);

/// Takes in the other's nodes and links. Returns the index that the other's first node now has.
std::uint32_t absorb(Creature& creature, const Creature& other);

/// Hangs a limb from a node, through the joints, of which the last is the foot. Its gait group is chosen so that legs
/// step in diagonal pairs.
void addLimb(Creature& creature, std::uint32_t root, std::span<const Vec2> joints);

/// The drawn direction of the spine at a node, toward its group's root. For a lone node, x.
Vec2 spineDirectionAt(const Creature& expanded_creature, std::uint32_t node);

}  // namespace jostle
