#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"

namespace jostle {

enum class NodeType : std::uint8_t { Normal, Anchor, Limb };
enum class MotionMode : std::uint8_t { Still, Wander, Follow, Ellipse, FigureEight };
enum class Preset : std::uint8_t { Lizard, Snake, Fish };

/// How an anchor drives itself.
struct Motion {
    MotionMode mode{MotionMode::Still};
    double speed{1.5};
    std::optional<Vec2> target;  ///< Without one, a follower follows the pointer.

    bool operator==(const Motion&) const = default;
};

struct Node {
    std::string name;
    NodeType type{NodeType::Normal};
    Vec2 position{Vec2::Zero()};
    Vec2 velocity{Vec2::Zero()};
    double radius{0.2};
    double mass{1};
    double drag{1.2};  ///< 1/s
    double collision_damping{0.5};
    Motion motion;

    bool operator==(const Node&) const = default;
};

struct Link {
    std::string a;
    std::string b;
    std::optional<double> length;  ///< Without it, the drawn distance.

    bool operator==(const Link&) const = default;
};

/// Either a preset at a position, or nodes and links in world coordinates.
struct Creature : Item {
    std::optional<Preset> preset;
    Vec2 position{Vec2::Zero()};
    double heading{0};
    double scale{1};
    std::vector<Node> nodes;
    std::vector<Link> links;
    std::optional<Colour> colour;

    bool operator==(const Creature&) const = default;
};

/// The same creature as nodes and links. A node's place in that list is its `part` in contacts and frames.
Creature expanded(const Creature& creature);

}  // namespace jostle
