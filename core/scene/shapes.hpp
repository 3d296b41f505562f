#pragma once

#include <optional>
#include <vector>

#include "core/geometry/shape.hpp"
#include "core/scene/item_kind.hpp"

// What a scene knows of a body's shape. Each function goes through every alternative of Shape.

namespace jostle {

/// m. The range of a solid's sizes.
inline constexpr double kSmallestSolid = 1e-6;
inline constexpr double kLargestSolid = 1e6;

void describeShape(Fields& fields, Shape& shape);
/// Why the shape is no solid, though its values are in range.
std::optional<Message> faultOfShape(const Shape& shape);
/// A measure of what questions of distance cost.
std::size_t pointCount(const Shape& shape);
/// Gives a shape that has just been chosen the size of the one that it replaces.
void takeSize(Shape& shape, const Shape& old);
std::vector<Prefab> bodyPrefabs();

}  // namespace jostle
