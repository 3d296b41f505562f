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
/// The side of the line from a limb's root to its foot on which its joints lie.
enum class BendSide : std::uint8_t { AsDrawn, Left, Right };
enum class Fin : std::uint8_t { None, Side, Back, Tail };
enum class Skin : std::uint8_t { None, Plain, Spotted, Banded, Scaled };

struct WanderSettings {
    double look_ahead{2};         ///< s of travel.
    double turn_rate{2.5};        ///< rad/s at most.
    double restlessness{0.6};     ///< rad/s. The deviation of the random turning.
    double horizontal_bias{0.1};  ///< rad/s at most, toward travel along x.

    bool operator==(const WanderSettings&) const = default;
};

/// An ellipse, or a figure eight that fills the same rectangle.
struct PathSettings {
    Vec2 radii{3, 2};
    double angle{0};        ///< Of the first radius.
    bool clockwise{false};  ///< For a figure eight, in the lobe that the first radius points to.

    bool operator==(const PathSettings&) const = default;
};

/// How an anchor drives itself.
struct Motion {
    MotionMode mode{MotionMode::Still};
    double speed{1.5};
    /// A follower's goal, else the pointer; or a path's centre, else the place where the anchor is drawn.
    std::optional<Vec2> target;
    std::optional<double> max_force;  ///< N. Without it, enough to beat the drag and gain 6 m/s² with all it pulls.
    WanderSettings wander;
    PathSettings path;

    bool operator==(const Motion&) const = default;
};

/// How a moving anchor weaves from side to side.
struct Sway {
    double angle{0};       ///< The most that it turns off its course.
    double wavelength{2};  ///< m of travel.

    bool operator==(const Sway&) const = default;
};

/// How a limb walks. A limb is a chain of linked limb nodes that hangs from another node, and its last node, the foot,
/// holds these settings.
struct FootSettings {
    BendSide bend{BendSide::AsDrawn};
    int gait_group{0};             ///< Feet of one group step together, and the groups take turns.
    std::optional<double> stride;  ///< m that the body travels over a planted foot. Without it, what the limb allows.

    bool operator==(const FootSettings&) const = default;
};

struct Node {
    std::string name;
    NodeType type{NodeType::Normal};
    Vec2 position{Vec2::Zero()};
    Vec2 velocity{Vec2::Zero()};
    double radius{0.2};
    double mass{1};
    double drag{1.2};  ///< 1/s
    double grip{0};    ///< 1/s. More drag, across the spine only, so that a body follows in its head's track.
    double collision_damping{0.5};
    /// How far the joint at this node may bend either way from the angle at which it is drawn.
    std::optional<double> max_bend;
    Motion motion;      ///< Anchors only.
    Sway sway;          ///< Anchors only.
    FootSettings foot;  ///< The last node of a limb only.

    bool eyes{false};
    bool tongue{false};
    Fin fin{Fin::None};
    double fin_size{1};  ///< A multiple of the size that suits the node.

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
    // A preset only.
    std::optional<Preset> preset;
    Vec2 position{Vec2::Zero()};
    double heading{0};
    double scale{1};
    Motion motion{.mode = MotionMode::Wander};  ///< Of its head.

    // Without a preset only.
    std::vector<Node> nodes;
    std::vector<Link> links;

    std::optional<Skin> skin;  ///< Without it, the preset's, or plain.
    std::optional<Colour> colour;

    static const ItemKind kKind;
    static constexpr auto kPlace = &Creature::position;

    bool operator==(const Creature&) const = default;
};

void describe(Fields& fields, Creature& creature);

/// The same creature as nodes and links. A node's place in that list is its `part` in contacts and frames.
Creature expanded(const Creature& creature);

/// Turns the creature about the origin and then shifts it, with its velocities, targets and paths.
void moveCreature(Creature& creature, double turn, const Vec2& shift);

}  // namespace jostle
