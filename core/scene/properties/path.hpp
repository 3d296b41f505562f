#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/properties/value.hpp"

namespace jostle {

struct Scene;

// A path leads to a property through keys, names and indices that are joined by dots:
//     world.dt    bodies.crate.position.z    bodies."crate 1.5".mass    walls.fence.points.0    bodies.*.friction

/// The values that the path leads to: one, unless it has a `*`. Optionals on the way are given their defaults if
/// they are empty. Throws an InputError that names the step that leads nowhere.
std::vector<Slot> slotsAt(Scene& scene, std::string_view path);

/// Sets a leaf from its text, empties an optional with "null", or chooses a variant's alternative by its key.
/// Throws an InputError if the path or the text is wrong, or the value is out of range.
void setProperty(Scene& scene, std::string_view path, std::string_view text);

/// A name as a step of a path, in quotes if it needs them.
std::string pathStep(std::string_view name);

/// What a path calls an entry of a list: its name if it has one, and else its index.
std::string entryWord(std::string_view name, std::size_t index);

struct Assignment {
    std::string path;
    std::string text;
};

/// Splits PATH=VALUE at the first "=" outside quotes. Throws an InputError if there is none.
Assignment parseAssignment(std::string_view text);

}  // namespace jostle
