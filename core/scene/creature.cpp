#include "core/scene/creature.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace jostle {
namespace {

// The radii are from argonautcode/animal-proc-anim (MIT), in 64ths of a link.
constexpr double kUnitsInALink = 64;
constexpr std::array<double, 14> kLizardRadii{52, 58, 40, 60, 68, 71, 65, 50, 28, 15, 11, 9, 7, 7};
constexpr std::array<double, 10> kFishRadii{68, 81, 84, 83, 77, 64, 51, 38, 32, 19};
constexpr std::size_t kSnakeJoints = 48;

constexpr double kSpineBend = kPi / 8;
/// A tail's tip is no lighter than this share of a node one link in radius. A lighter one would crack like a whip.
constexpr double kLeastMassShare = 0.2;

struct Spine {
    std::span<const double> radii;
    double link;  ///< m
    double mass;  ///< kg, of a node one link in radius.
    double grip;
};

/// Lays the spine from the origin along -x.
void addSpine(Creature& creature, const Spine& spine) {
    for (std::size_t joint = 0; joint < spine.radii.size(); ++joint) {
        const double girth = spine.radii[joint] / kUnitsInALink;
        creature.nodes.push_back({.name = joint == 0 ? "head" : "spine" + std::to_string(joint),
                                  .position = {-spine.link * static_cast<double>(joint), 0},
                                  .radius = spine.link * girth,
                                  .mass = spine.mass * std::max(girth * girth, kLeastMassShare),
                                  .grip = spine.grip,
                                  .max_bend = kSpineBend});
        if (joint > 0) {
            creature.links.push_back({creature.nodes[joint - 1].name, creature.nodes[joint].name});
        }
    }
    creature.nodes.front().type = NodeType::Anchor;
    creature.nodes.front().eyes = true;
}

/// The offsets are those of the left leg from its root. `left_group` is the gait group of the left foot.
void addLegs(Creature& creature, std::size_t root, std::string_view pair, const Vec2& knee, const Vec2& foot,
             int left_group) {
    const Node hip = creature.nodes[root];
    for (const bool left : {true, false}) {
        const std::string name = std::string{pair} + (left ? "_left" : "_right");
        const Vec2 mirror{1, left ? 1 : -1};
        creature.nodes.push_back({.name = name + "_knee",
                                  .type = NodeType::Limb,
                                  .position = hip.position + knee.cwiseProduct(mirror),
                                  .radius = 0.065});
        creature.nodes.push_back({.name = name + "_foot",
                                  .type = NodeType::Limb,
                                  .position = hip.position + foot.cwiseProduct(mirror),
                                  .radius = 0.05,
                                  .foot = {.gait_group = left ? left_group : 1 - left_group}});
        creature.links.push_back({hip.name, name + "_knee"});
        creature.links.push_back({name + "_knee", name + "_foot"});
    }
}

Creature lizard() {
    Creature creature{.skin = Skin::Spotted, .colour = Colour{88, 158, 96}};
    addSpine(creature, {.radii = kLizardRadii, .link = 0.22, .mass = 3, .grip = 20});
    creature.nodes.front().sway = {.angle = 0.14, .wavelength = 1.9};
    addLegs(creature, 3, "front", {-0.11, 0.33}, {0.11, 0.46}, 0);
    addLegs(creature, 7, "hind", {0.14, 0.32}, {-0.08, 0.46}, 1);
    return creature;
}

Creature snake() {
    std::array<double, kSnakeJoints> radii{76, 80};
    for (std::size_t joint = 2; joint < radii.size(); ++joint) {
        radii[joint] = kUnitsInALink - static_cast<double>(joint);
    }
    Creature creature{.skin = Skin::Banded, .colour = Colour{204, 84, 62}};
    addSpine(creature, {.radii = radii, .link = 0.095, .mass = 0.8, .grip = 80});
    creature.nodes.front().sway = {.angle = 0.7, .wavelength = 2.1};
    creature.nodes.front().tongue = true;
    return creature;
}

Creature fish() {
    Creature creature{.skin = Skin::Scaled, .colour = Colour{62, 134, 188}};
    addSpine(creature, {.radii = kFishRadii, .link = 0.23, .mass = 2, .grip = 20});
    creature.nodes.front().sway = {.angle = 0.3, .wavelength = 2.2};
    creature.nodes[2].fin = Fin::Side;
    creature.nodes[4].fin = Fin::Back;
    creature.nodes[6].fin = Fin::Side;
    creature.nodes[6].fin_size = 0.9;
    creature.nodes.back().fin = Fin::Tail;
    return creature;
}

/// At scale 1, with its head at the origin and facing along x.
Creature shapeOf(Preset preset) {
    switch (preset) {
    case Preset::Snake:
        return snake();
    case Preset::Fish:
        return fish();
    case Preset::Lizard:
        break;
    }
    return lizard();
}

void moveMotion(Motion& motion, double turn, const Vec2& shift) {
    if (motion.target) {
        motion.target = Eigen::Rotation2Dd{turn} * *motion.target + shift;
    }
    if (motion.mode == MotionMode::Ellipse || motion.mode == MotionMode::FigureEight) {
        motion.path.angle = wrapAngle(motion.path.angle + turn);
    }
}

}  // namespace

Creature expanded(const Creature& creature) {
    if (!creature.preset) {
        return creature;
    }
    Creature result = shapeOf(*creature.preset);
    static_cast<Item&>(result) = creature;
    result.skin = creature.skin ? creature.skin : result.skin;
    result.colour = creature.colour ? creature.colour : result.colour;
    for (Node& node : result.nodes) {
        node.position *= creature.scale;
        node.radius *= creature.scale;
        node.mass *= creature.scale * creature.scale * creature.scale;
    }
    moveCreature(result, creature.heading, creature.position);
    result.nodes.front().sway.wavelength *= creature.scale;
    result.nodes.front().motion = creature.motion;
    return result;
}

void moveCreature(Creature& creature, double turn, const Vec2& shift) {
    const Eigen::Matrix2d rotation = Eigen::Rotation2Dd{turn}.toRotationMatrix();
    if (creature.preset) {
        creature.position = rotation * creature.position + shift;
        creature.heading = turn == 0 ? creature.heading : wrapAngle(creature.heading + turn);
        moveMotion(creature.motion, turn, shift);
    }
    for (Node& node : creature.nodes) {
        node.position = rotation * node.position + shift;
        if (!node.velocity.isZero(0)) {  // Turning a zero can give -0, which a file would show.
            node.velocity = rotation * node.velocity;
        }
        moveMotion(node.motion, turn, shift);
    }
}

}  // namespace jostle
