#include "core/analysis/moment.hpp"

#include <unordered_map>
#include <unordered_set>

#include "core/scene/body_geometry.hpp"
#include "core/scene/item_edits.hpp"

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

/// A drawing also says how long links are, where paths lie and about which angle joints bend. This states those of the
/// old drawing outright. A joint has no rest angle to state, so its limit is widened to hold its whole old range.
void keepWhatWasDrawn(const Creature& drawn, Creature& posed) {
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < drawn.nodes.size(); ++index) {
        places.emplace(drawn.nodes[index].name, index);
        Motion& motion = posed.nodes[index].motion;
        if (!motion.target && (motion.mode == MotionMode::Ellipse || motion.mode == MotionMode::FigureEight)) {
            motion.target = drawn.nodes[index].position;
        }
    }
    std::vector<std::vector<double>> link_turns(drawn.nodes.size());
    for (Link& link : posed.links) {
        if (!places.contains(link.a) || !places.contains(link.b)) {
            continue;
        }
        const std::size_t a = places.at(link.a);
        const std::size_t b = places.at(link.b);
        const Vec2 before = drawn.nodes[b].position - drawn.nodes[a].position;
        link.length = link.length.value_or(before.norm());
        if (drawn.nodes[a].type != NodeType::Limb && drawn.nodes[b].type != NodeType::Limb) {
            const double turn = headingOf(posed.nodes[b].position - posed.nodes[a].position) - headingOf(before);
            link_turns[a].push_back(turn);
            link_turns[b].push_back(turn);
        }
    }
    for (std::size_t index = 0; index < drawn.nodes.size(); ++index) {
        const double bent = largestOf(
            link_turns[index], 0, [&](double turn) { return std::abs(wrapAngle(turn - link_turns[index].front())); });
        if (std::optional<double>& limit = posed.nodes[index].max_bend) {
            limit = std::min(*limit + bent, kPi);
        }
    }
}

void poseCreatures(Scene& scene, const Frame& frame) {
    std::ranges::transform(scene.creatures, scene.creatures.begin(), expanded);
    const std::vector<Creature> drawn = scene.creatures;
    const auto creatures = byId(scene.creatures);
    for (const NodeState& state : frame.nodes) {
        const auto found = creatures.find(state.creature);
        if (found != creatures.end() && state.index < found->second->nodes.size()) {
            found->second->nodes[state.index].position = state.position;
            found->second->nodes[state.index].velocity = state.velocity;
        }
    }
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        keepWhatWasDrawn(drawn[index], scene.creatures[index]);
    }
}

/// The same signal on a clock that starts at that time, and lower by that much.
void restart(TimeSignal& signal, double time, double drop = 0) {
    if (auto* sine = std::get_if<SineSignal>(&signal)) {
        sine->phase = waveOf(signal, time).phase;
        sine->offset -= drop;
    } else if (auto* line = std::get_if<PointsSignal>(&signal)) {
        std::ranges::for_each(line->points, [&](Vec2& point) { point -= Vec2{time, drop}; });
    } else {
        std::get<ConstantSignal>(signal).value -= drop;
    }
}

/// A hinge's or slider's coordinate counts from where the scene is loaded, so all that is given in it moves along.
void recount(Joint& joint, double coordinate, double time) {
    if (joint.limits) {
        joint.limits->array() -= coordinate;
    }
    if (joint.stiffnessOrDefault() > 0) {
        joint.rest -= coordinate;
    }
    if (joint.motor && joint.motor->speed) {
        restart(*joint.motor->speed, time);
    }
    if (joint.motor && joint.motor->position) {
        restart(*joint.motor->position, time, coordinate);
    }
}

/// Call it while the bodies still stand as they were drawn, which is what gives a rope or a spring its length.
void carryJointsOver(Scene& scene, const Frame& frame) {
    std::unordered_map<std::string, Pose> drawn;
    for (const Body& body : scene.bodies) {
        drawn[body.name] = poseOf(body);
    }
    const auto joints = byId(scene.joints);
    std::unordered_set<std::string> broken;
    for (const JointRecord& record : frame.joints) {
        const auto found = joints.find(record.joint);
        if (found == joints.end()) {
            continue;
        }
        Joint& joint = *found->second;
        if (record.state == JointStatus::Broken) {
            broken.insert(joint.name);
        } else if (hasAxis(joint.type)) {
            recount(joint, record.coordinate, frame.time);
        } else if (isTie(joint.type) && joint.type != JointType::Rod && !joint.length) {
            joint.length = joint.span(drawn[joint.a], joint.b ? drawn[*joint.b] : Pose{});
        }
    }
    std::erase_if(scene.joints, [&](const Joint& joint) {
        return broken.contains(joint.name) || broken.contains(joint.a) || (joint.b && broken.contains(*joint.b));
    });
    for (Force& force : scene.forces) {
        restart(force.scale, frame.time);
    }
}

template <class Kind>
void dress(std::vector<Kind>& items, const Scene& authored) {
    const auto by_id = byId(items);
    for (const Kind& model : authored.all<Kind>()) {
        if (const auto found = by_id.find(model.id); found != by_id.end()) {
            takeAppearance(*found->second, model);
        }
    }
}

}  // namespace

Scene restyledAs(const Scene& authored, Scene revision) {
    revision.title = authored.title;
    revision.note = authored.note;
    revision.charts = authored.charts;
    revision.sliders = authored.sliders;
    revision.pictures = authored.pictures;
    std::apply([&](auto&... lists) { (dress(lists, authored), ...); }, revision.lists());
    return revision;
}

Scene sceneAt(const Frame& frame, const Scene& authored) {
    Scene scene = restyledAs(authored, *frame.scene);
    scene.note.clear();  // It tells what to expect from the start that is left behind.
    carryJointsOver(scene, frame);
    placeBodies(scene, frame);
    poseCreatures(scene, frame);
    return scene;
}

}  // namespace jostle
