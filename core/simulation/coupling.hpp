#pragma once

#include <span>
#include <vector>

#include "core/contact/obstacles.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// Every slab of the scene's walls.
std::vector<Obstacle> wallObstacles(const Scene& scene);

/// Finds the nodes and vehicles that may touch something in this step that their own system cannot push back on.
/// The rigid stage then moves them as its proxies.
class ProxySelection {
public:
    explicit ProxySelection(const WorldSettings& settings);

    /// Nodes that may touch a body or a vehicle, with that vehicle. Walls they handle themselves.
    void considerNodes(std::span<const Obstacle> nodes, const ObstacleMap& others);
    /// Vehicles that may touch a body or a wall.
    void considerVehicles(std::span<const Obstacle> vehicles, const ObstacleMap& others);

    /// Sorted, and each once.
    std::vector<Participant> selected() const;

private:
    bool mayTouch(const Obstacle& proxy, const Obstacle& other) const;
    Box2 reachOf(const Obstacle& proxy) const;

    double dt_;
    double margin_;
    std::vector<Participant> selected_;
};

}  // namespace jostle
