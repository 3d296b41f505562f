#include "core/analysis/moment.hpp"

#include <unordered_map>

#include "core/scene/body_geometry.hpp"

namespace jostle {
namespace {

template <class Kind>
std::unordered_map<ItemId, Kind*> byId(std::vector<Kind>& items) {
    std::unordered_map<ItemId, Kind*> found;
    for (Kind& item : items) {
        found[item.id] = &item;
    }
    return found;
}

void placeBodies(Scene& scene, const Frame& frame) {
    const auto bodies = byId(scene.bodies);
    for (const BodyState& state : frame.bodies) {
        if (const auto found = bodies.find(state.id); found != bodies.end()) {
            Body& body = *found->second;
            body.position = state.centre - state.orientation * massProperties(body).centre;
            body.orientation = state.orientation;
            body.velocity = state.velocity;
            body.angular_velocity = state.angular_velocity;
        }
    }
}

/// As nodes and links that keep their lengths wherever the nodes are put.
Creature loosened(const Creature& creature) {
    Creature whole = expanded(creature);
    std::unordered_map<std::string, Vec2> drawn;
    for (const Node& node : whole.nodes) {
        drawn.emplace(node.name, node.position);
    }
    for (Link& link : whole.links) {
        if (!link.length && drawn.contains(link.a) && drawn.contains(link.b)) {
            link.length = (drawn.at(link.a) - drawn.at(link.b)).norm();
        }
    }
    return whole;
}

void poseCreatures(Scene& scene, const Frame& frame) {
    std::ranges::transform(scene.creatures, scene.creatures.begin(), loosened);
    const auto creatures = byId(scene.creatures);
    for (const NodeState& state : frame.nodes) {
        const auto found = creatures.find(state.creature);
        if (found != creatures.end() && state.index < found->second->nodes.size()) {
            found->second->nodes[state.index].position = state.position;
            found->second->nodes[state.index].velocity = state.velocity;
        }
    }
}

template <class Kind>
void dress(std::vector<Kind>& items, const Scene& authored) {
    const auto by_id = byId(items);
    for (const Kind& model : authored.all<Kind>()) {
        if (const auto found = by_id.find(model.id); found != by_id.end()) {
            found->second->hidden = model.hidden;
            found->second->locked = model.locked;
            if constexpr (std::is_same_v<Kind, Body> || std::is_same_v<Kind, Wall> || std::is_same_v<Kind, Creature>) {
                found->second->colour = model.colour;
            }
        }
    }
}

}  // namespace

Scene sceneAt(const Frame& frame, const Scene& authored) {
    Scene scene = *frame.scene;
    scene.title = authored.title;
    scene.note.clear();  // It tells what to expect from the start that is left behind.
    scene.charts = authored.charts;
    std::apply([&](auto&... lists) { (dress(lists, authored), ...); }, scene.lists());
    placeBodies(scene, frame);
    poseCreatures(scene, frame);
    return scene;
}

}  // namespace jostle
