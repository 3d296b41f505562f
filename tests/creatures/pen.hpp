#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/creatures/creature_system.hpp"

namespace jostle::test {

/// Steps a scene's creatures among its walls, without the other systems.
class Pen {
public:
    explicit Pen(const Scene& start);

    /// Lasts for that many seconds, and calls `watch` after each step.
    void run(double seconds, const std::function<void()>& watch = {});
    void step();
    void edit(const std::function<void(Scene&)>& change);
    /// Something that anchors see but that nothing collides with.
    void show(const Obstacle& obstacle);

    /// In the scene's order, over all creatures.
    const NodeState& node(std::size_t index) const { return nodes[index]; }
    double distance(std::size_t a, std::size_t b) const { return (nodes[a].position - nodes[b].position).norm(); }
    /// The angle by which the way from a through the joint to b turns left.
    double bend(std::size_t a, std::size_t joint, std::size_t b) const;
    Vec2 momentum() const;
    SteeringState steering() const { return system.steeringStates().front(); }
    /// The share of the energy that the ledger leaves unexplained.
    double ledgerError() const;
    std::uint64_t hash() const;

    Scene scene;
    CreatureSystem system;
    Ledger ledger;
    ObstacleMap others;
    std::vector<NodeState> nodes;
    std::vector<ContactRecord> contacts;  ///< Of the last step.
    double impulse{0};                    ///< Of all contacts so far.

private:
    double first_energy_;
};

/// A node without drag.
Node ball(const Vec2& position, double radius = 0.5, const Vec2& velocity = Vec2::Zero(), double mass = 1);
Node anchor(const Vec2& position, const Motion& motion, double radius = 0.2);

/// Adds a creature whose nodes are called "0", "1" and so on.
Creature& addCreature(Scene& scene, std::vector<Node> nodes, const std::vector<std::pair<int, int>>& links = {});
Creature& addPreset(Scene& scene, Preset preset, const Vec2& position = Vec2::Zero(), double heading = 0);
void addWall(Scene& scene, std::vector<Vec2> points, double thickness = 0.05);
Scene walledScene(double half_width, double half_height, std::uint64_t seed = 1);

}  // namespace jostle::test
