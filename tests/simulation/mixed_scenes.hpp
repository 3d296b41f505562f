#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/simulation/world.hpp"

namespace jostle::test {

Body& addCrate(Scene& scene, const std::string& name, const Vec3& position, double mass);
/// A creature of one node, of radius 0.3, with no drag.
Node& addLoneNode(Scene& scene, const std::string& name, const Vec2& position, double mass);
/// A road along x, and one car that enters it at x = -60 and drives in the lane at y = kLaneY.
void addStreet(Scene& scene);
inline constexpr double kLaneY = -1.6;

/// Falling crates and creatures in a playground that a signalled crossing runs through.
Scene busyTown(std::uint64_t seed);

std::shared_ptr<const Scene> shared(Scene scene);

/// Steps the world, shows each frame to the visitor if there is one, and returns the last.
Frame advance(World& world, Step steps, const std::function<void(const Frame&)>& visit = {});

/// The residual, as a share of the largest energy or ledger column.
double unexplainedShare(const Frame& frame);

}  // namespace jostle::test
