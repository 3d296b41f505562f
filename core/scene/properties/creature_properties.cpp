#include "core/scene/checks/checks.hpp"
#include "core/scene/prefab.hpp"
#include "core/scene/properties/descriptions.hpp"

namespace jostle {
namespace {

constexpr double kSmallestPart = 1e-4;
constexpr double kLargestPart = 1e4;
constexpr double kFastestNode = 1e4;
constexpr double kHighestRate = 1e4;
constexpr std::size_t kMostNodes = 100'000;

bool isPath(MotionMode mode) {
    return mode == MotionMode::Ellipse || mode == MotionMode::FigureEight;
}

}  // namespace

static std::vector<Choice> choicesOf(NodeType /*tag*/) {
    return {{"normal", "Normal"_tr}, {"anchor", "Anchor"_tr}, {"limb", "Limb"_tr}};
}

static std::vector<Choice> choicesOf(MotionMode /*tag*/) {
    return {{"still", "Still"_tr},
            {"wander", "Wander"_tr},
            {"follow", "Follow"_tr},
            {"ellipse", "Ellipse"_tr},
            {"figure_eight", "Figure eight"_tr}};
}

static std::vector<Choice> choicesOf(Preset /*tag*/) {
    return {{"lizard", "Lizard"_tr}, {"snake", "Snake"_tr}, {"fish", "Fish"_tr}};
}

static std::vector<Choice> choicesOf(BendSide /*tag*/) {
    return {{"as_drawn", "As drawn"_tr}, {"left", "Left"_tr}, {"right", "Right"_tr}};
}

static std::vector<Choice> choicesOf(Fin /*tag*/) {
    return {{"none", "None"_tr}, {"side", "Side fins"_tr}, {"back", "Back fin"_tr}, {"tail", "Tail fin"_tr}};
}

static std::vector<Choice> choicesOf(Skin /*tag*/) {
    return {{"none", "None"_tr},
            {"plain", "Plain"_tr},
            {"spotted", "Spotted"_tr},
            {"banded", "Banded"_tr},
            {"scaled", "Scaled"_tr}};
}

static void describe(Fields& fields, WanderSettings& wander) {
    fields.add(wander.look_ahead, "look_ahead", "Look ahead"_tr, "How far it scans, as time of travel."_tr)
        .unit("s")
        .range(0, 60);
    fields.add(wander.turn_rate, "turn_rate", "Turn rate"_tr, "The fastest that it turns."_tr)
        .unit("rad/s")
        .range(0.01, 100);
    fields.add(wander.restlessness, "restlessness", "Restlessness"_tr, "The usual size of its random turning."_tr)
        .unit("rad/s")
        .range(0, 100);
    fields
        .add(wander.horizontal_bias, "horizontal_bias", "Horizontal bias"_tr,
             "How fast it drifts toward travel along x."_tr)
        .unit("rad/s")
        .range(0, 100);
}

static void describe(Fields& fields, PathSettings& path) {
    fields.add(path.radii, "radii", "Radii"_tr, "Half the path's length and half its width."_tr)
        .unit("m")
        .range(0, kLargestPart);
    fields.add(path.angle, "angle", "Angle"_tr, "From the x axis to the first radius."_tr).unit("rad");
    fields.add(path.clockwise, "clockwise", "Clockwise"_tr, "Walks the path the other way round."_tr);
}

static void describe(Fields& fields, Motion& motion) {
    fields.add(motion.mode, "mode", "Mode"_tr, "Where the anchor wants to go."_tr).alwaysWritten();
    fields.add(motion.speed, "speed", "Speed"_tr, "Of its walk. A still anchor returns to its place no faster."_tr)
        .unit("m/s")
        .range(0, kFastestNode);
    fields
        .add(
            motion.target, "target", "Target"_tr,
            "A follower's goal; without one it follows the pointer. For a path, its centre; without one, where the anchor is drawn."_tr)
        .unit("m")
        .appliesIf(motion.mode, [](MotionMode mode) { return mode == MotionMode::Follow || isPath(mode); });
    fields
        .add(motion.max_force, "max_force", "Strength"_tr,
             "The greatest force of its drive. Without it, enough to beat the drag and gain 6 m/s²."_tr)
        .unit("N")
        .range(0, 1e15);
    fields.add(motion.wander, "wander", "Wandering"_tr, "How it steers."_tr)
        .advanced()
        .appliesIf(motion.mode, [](MotionMode mode) { return mode == MotionMode::Wander; });
    fields.add(motion.path, "path", "Path"_tr, "The size and direction of its round."_tr)
        .appliesIf(motion.mode, isPath);
}

static void describe(Fields& fields, Sway& sway) {
    fields.add(sway.angle, "angle", "Angle"_tr, "The most that it weaves off its course."_tr)
        .unit("rad")
        .range(0, kPi / 2);
    fields.add(sway.wavelength, "wavelength", "Wavelength"_tr, "The distance walked in one weave to and fro."_tr)
        .unit("m")
        .range(kSmallestPart, kLargestPart);
}

static void describe(Fields& fields, FootSettings& foot) {
    fields.add(foot.bend, "bend", "Bend side"_tr, "Where the joints lie, looking from the limb's root to its foot."_tr);
    fields
        .add(foot.gait_group, "gait_group", "Gait group"_tr,
             "Feet of one group step together, and the groups take turns."_tr)
        .range(0, 1000);
    fields
        .add(foot.stride, "stride", "Stride"_tr,
             "How far the body travels over the planted foot. Without it, what suits the limb."_tr)
        .unit("m")
        .range(kSmallestPart, kLargestPart);
}

void describe(Fields& fields, Node& node) {
    const auto in_body = [](NodeType type) { return type != NodeType::Limb; };
    const auto is_anchor = [](NodeType type) { return type == NodeType::Anchor; };
    fields.name({"node", "Node"_tr});
    fields.add(node.name, "name", "Name"_tr, "Unique in its creature. Links and tables refer to it."_tr)
        .required()
        .internal();
    fields.add(node.type, "type", "Type"_tr,
               "An anchor drives itself, a normal node is pulled along, and a limb node is part of a leg."_tr);
    fields.add(node.position, "position", "Position"_tr, "On the floor, at the start."_tr).unit("m").alwaysWritten();
    fields.add(node.velocity, "velocity", "Velocity"_tr, "At the start."_tr)
        .unit("m/s")
        .range(-kFastestNode, kFastestNode)
        .appliesIf(node.type, in_body);
    fields.add(node.radius, "radius", "Radius"_tr, "Of the ball that collides, and of the skin."_tr)
        .unit("m")
        .range(kSmallestPart, kLargestPart);
    fields.add(node.mass, "mass", "Mass"_tr, "Of this node alone."_tr)
        .unit("kg")
        .range(1e-9, 1e9)
        .appliesIf(node.type, in_body);
    fields.add(node.drag, "drag", "Drag"_tr, "The rate at which it loses speed."_tr)
        .unit("1/s")
        .range(0, kHighestRate)
        .appliesIf(node.type, in_body);
    fields
        .add(node.grip, "grip", "Grip"_tr, "More drag across the spine, so that a body follows in its head's track."_tr)
        .unit("1/s")
        .range(0, kHighestRate)
        .appliesIf(node.type, [](NodeType type) { return type == NodeType::Normal; });
    fields
        .add(node.collision_damping, "collision_damping", "Bounce"_tr,
             "Two nodes part at the mean of theirs times their closing speed."_tr)
        .range(0, 1)
        .appliesIf(node.type, in_body);
    fields
        .add(node.max_bend, "max_bend", "Angle limit"_tr,
             "How far the joint may bend either way from the angle at which it is drawn."_tr)
        .unit("rad")
        .range(0, kPi)
        .appliesIf(node.type, in_body);
    fields.add(node.motion, "motion", "Motion"_tr, "How the anchor drives itself."_tr).appliesIf(node.type, is_anchor);
    fields.add(node.sway, "sway", "Sway"_tr, "How the anchor weaves from side to side as it moves."_tr)
        .appliesIf(node.type, is_anchor);
    fields.add(node.foot, "foot", "Foot"_tr, "How the limb walks, if this is its last node."_tr)
        .appliesIf(node.type, [](NodeType type) { return type == NodeType::Limb; });
    fields.add(node.eyes, "eyes", "Eyes"_tr, "Draws a pair of eyes here."_tr).appliesIf(node.type, in_body);
    fields.add(node.tongue, "tongue", "Tongue"_tr, "Draws a forked tongue here."_tr).appliesIf(node.type, in_body);
    fields.add(node.fin, "fin", "Fin"_tr, "Drawn only: it touches nothing."_tr).appliesIf(node.type, in_body);
    fields.add(node.fin_size, "fin_size", "Fin size"_tr, "A multiple of the size that suits the node."_tr)
        .range(0.05, 20)
        .appliesIf(node.fin, [](Fin fin) { return fin != Fin::None; });
}

static void describe(Fields& fields, Link& link) {
    fields.add(link.a, "a", "From"_tr, "The name of one node."_tr).required();
    fields.add(link.b, "b", "To"_tr, "The name of the other."_tr).required();
    fields.add(link.length, "length", "Length"_tr, "Without it, the distance at which the two are drawn."_tr)
        .unit("m")
        .range(kSmallestPart, kLargestPart);
}

static std::vector<Prefab> creaturePrefabs() {
    const auto animal = [](Preset preset) {
        Creature creature;
        creature.preset = preset;
        return creature;
    };
    return {{"lizard", "Lizard"_tr, "Wanders about on four legs."_tr, animal(Preset::Lizard)},
            {"snake", "Snake"_tr, "A long, winding wanderer."_tr, animal(Preset::Snake)},
            {"fish", "Fish"_tr, "Swims across the floor."_tr, animal(Preset::Fish)}};
}

const ItemKind Creature::kKind({"creature", "Creature"_tr}, {"creatures", "Creatures"_tr},
                               "Animals made of nodes and links."_tr, Contacts::Possible, checkCreatures,
                               PaletteGroup::Creatures, creaturePrefabs);

void describe(Fields& fields, Creature& creature) {
    const auto is_preset = [](const std::optional<Preset>& preset) { return preset.has_value(); };
    describeItem(fields, creature);
    fields.add(creature.preset, "preset", "Preset"_tr, "A ready-made animal, in place of nodes and links."_tr)
        .appliesIf(creature.preset, is_preset);
    fields.add(creature.position, "position", "Position"_tr, "Of a preset's head."_tr)
        .unit("m")
        .appliesIf(creature.preset, is_preset);
    fields.add(creature.heading, "heading", "Heading"_tr, "Where a preset faces, from the x axis."_tr)
        .unit("rad")
        .appliesIf(creature.preset, is_preset);
    fields.add(creature.scale, "scale", "Scale"_tr, "Multiplies a preset's lengths. Its mass grows with the cube."_tr)
        .range(0.02, 50)
        .appliesIf(creature.preset, is_preset);
    fields
        .add(creature.motion, "motion", "Motion"_tr,
             "How a preset's head drives itself. It wanders unless told otherwise."_tr)
        .appliesIf(creature.preset, is_preset);
    fields.add(creature.nodes, "nodes", "Nodes"_tr, "The balls that a creature of your own is made of."_tr)
        .count(0, kMostNodes)
        .internal();
    fields.add(creature.links, "links", "Links"_tr, "Rods that keep two nodes at a distance."_tr)
        .count(0, kMostNodes)
        .internal();
    fields.add(creature.skin, "skin", "Skin"_tr,
               "The pattern that it is drawn with. Without it, the preset's, or plain."_tr);
    describeColour(fields, creature.colour);
}

}  // namespace jostle
