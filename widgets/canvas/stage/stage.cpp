#include "widgets/canvas/stage/stage.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/anatomy.hpp"
#include "core/scene/body_geometry.hpp"
#include "core/scene/road_network.hpp"

namespace jostle {
namespace {

/// "box", "box 2" and "box 3" get successive numbers, and keep them whatever else is added or removed.
std::size_t tintOf(const std::string& name) {
    std::size_t letters = 0;
    std::size_t number = 0;
    for (const unsigned char character : name) {
        if (character >= '0' && character <= '9') {
            number = 10 * number + (character - '0');
        } else if (character != ' ') {
            letters += character;
        }
    }
    return letters + std::max<std::size_t>(number, 1) + 6;
}

bool samePlace(const Creature& a, const Creature& b) {
    return a.preset == b.preset && a.position == b.position && a.heading == b.heading && a.scale == b.scale &&
           std::ranges::equal(a.nodes, b.nodes, {}, &Node::position, &Node::position);
}

}  // namespace

Stage::Stage() : Stage{Scene{}} {}

Stage::Stage(Scene scene) {
    show(std::make_shared<const Scene>(std::move(scene)), nullptr);
}

void Stage::show(std::shared_ptr<const Scene> scene, SharedFrame frame) {
    const SharedFrame before = std::exchange(frame_, std::move(frame));
    const bool new_scene = scene != scene_;
    if (new_scene) {
        takeScene(std::move(scene));
    }
    if (new_scene || !before || !frame_ || before->scene != frame_->scene) {
        takeRevision();
    }
    figures_.erase(figures_.begin() + static_cast<std::ptrdiff_t>(lasting_figures_), figures_.end());
    poseBodies();
    poseCreatures();
    addVehicles();
}

const Figure* Stage::figureOfBody(ItemId body) const {
    const auto found = bodies_.find(body);
    return found == bodies_.end() ? nullptr : &figures_[found->second.figure];
}

const CreaturePose* Stage::poseOfCreature(ItemId creature) const {
    const auto found = std::ranges::find(creatures_, creature, [](const auto& pose) { return pose.authored->id; });
    return found == creatures_.end() ? nullptr : &*found;
}

void Stage::takeScene(std::shared_ptr<const Scene> scene) {
    std::vector<Figure> figures;
    figures.reserve(scene->bodies.size());
    addBodies(*scene, figures);
    addWalls(*scene, figures);
    takeCreatures(*scene);
    if (!scene_ || scene->roads != scene_->roads || scene->junctions != scene_->junctions ||
        scene->lights != scene_->lights) {
        network_ = std::make_shared<const Network>(networkOf(*scene));
    }
    figures_ = std::move(figures);
    lasting_figures_ = figures_.size();
    scene_ = std::move(scene);
}

void Stage::addBodies(const Scene& scene, std::vector<Figure>& figures) {
    std::unordered_map<ItemId, Slot> slots_by_id;
    slots_by_id.reserve(scene.bodies.size());
    const Body* last = nullptr;
    for (const Body& body : scene.bodies) {
        if (body.hidden) {
            continue;
        }
        // Building a hull is slow, and a drag brings a new scene with each move of the mouse.
        const auto known = bodies_.find(body.id);
        if (known != bodies_.end() && known->second.body->shape == body.shape) {
            figures.push_back(figures_[known->second.figure]);
        } else if (last != nullptr && last->shape == body.shape) {
            figures.push_back(figures.back());
        } else if (std::optional<Figure> made = figureOf(body)) {
            figures.push_back(std::move(*made));
        } else {
            continue;
        }
        Figure& figure = figures.back();
        figure.who = Participant::body(body.id);
        figure.is_static = body.is_static;
        figure.locked = body.locked;
        figure.colour = body.colour;
        figure.tint = tintOf(body.name);
        slots_by_id.emplace(body.id, Slot{&body, figures.size() - 1, true});
        last = &body;
    }
    bodies_ = std::move(slots_by_id);
}

void Stage::addWalls(const Scene& scene, std::vector<Figure>& figures) const {
    for (const Wall& wall : scene.walls) {
        const Wall* known = scene_ ? scene_->find<Wall>(wall.id) : nullptr;
        if (known != nullptr && *known == wall) {
            std::ranges::copy_if(figures_, std::back_inserter(figures),
                                 [&](const Figure& figure) { return figure.who == Participant::wall(wall.id); });
        } else if (!wall.hidden) {
            for (Figure& figure : figuresOf(wall)) {
                figure.is_static = true;
                figure.locked = wall.locked;
                figure.colour = wall.colour;
                figures.push_back(std::move(figure));
            }
        }
    }
}

void Stage::takeCreatures(const Scene& scene) {
    std::vector<CreaturePose> poses;
    for (const Creature& creature : scene.creatures) {
        if (!creature.hidden) {
            const CreaturePose* known = poseOfCreature(creature.id);
            CreaturePose& pose = poses.emplace_back();
            if (known != nullptr && *known->authored == creature) {
                pose = *known;
            } else {
                pose.plan = std::make_shared<const Creature>(expanded(creature));
                pose.anatomy = std::make_shared<const std::vector<Anatomy>>(anatomyOf(*pose.plan));
            }
            pose.authored = &creature;
        }
    }
    creatures_ = std::move(poses);
}

void Stage::takeRevision() {
    creatures_following_frame_.clear();
    for (auto& [id, slot] : bodies_) {
        slot.follows_frame = false;
        figures_[slot.figure].solid.pose = poseOf(*slot.body);
    }
    if (!frame_) {
        return;
    }
    for (const Body& body : frame_->scene->bodies) {
        if (const auto shown = bodies_.find(body.id); shown != bodies_.end()) {
            Slot& slot = shown->second;
            slot.follows_frame = slot.body->position == body.position && slot.body->orientation == body.orientation;
        }
    }
    for (std::size_t index = 0; index < creatures_.size(); ++index) {
        const Creature& shown = *creatures_[index].authored;
        const auto* running = frame_->scene->find<Creature>(shown.id);
        if (running != nullptr && samePlace(shown, *running)) {
            creatures_following_frame_.emplace(shown.id, index);
        }
    }
}

void Stage::poseBodies() {
    if (!frame_) {
        return;
    }
    for (const BodyState& state : frame_->bodies) {
        const auto found = bodies_.find(state.id);
        if (found != bodies_.end() && found->second.follows_frame) {
            Figure& figure = figures_[found->second.figure];
            const Mat3 axes = state.orientation.toRotationMatrix();
            figure.solid.pose = {state.centre - axes * figure.local_centre_of_mass, axes};
        }
    }
}

void Stage::poseCreatures() {
    for (CreaturePose& pose : creatures_) {
        pose.nodes.clear();
        for (const Node& node : pose.plan->nodes) {
            pose.nodes.push_back({pose.authored->id, static_cast<std::uint32_t>(pose.nodes.size()), node.type,
                                  node.position, node.velocity, node.radius, node.mass});
        }
    }
    for (const NodeState& state : frame_ ? std::span{frame_->nodes} : std::span<const NodeState>{}) {
        const auto found = creatures_following_frame_.find(state.creature);
        if (found != creatures_following_frame_.end() && state.index < creatures_[found->second].nodes.size()) {
            creatures_[found->second].nodes[state.index] = state;
        }
    }
    for (const CreaturePose& pose : creatures_) {
        for (const NodeState& node : pose.nodes) {
            Figure& figure =
                figures_.emplace_back(Participant::node(node.creature, node.index), SphereShape{node.radius},
                                      Pose{atHeight(node.position, node.radius)});
            figure.locked = pose.authored->locked;
            figure.colour = pose.plan->colour;
        }
    }
}

void Stage::addVehicles() {
    if (!frame_) {
        return;
    }
    const std::size_t first = figures_.size();
    for (const VehicleState& vehicle : frame_->vehicles) {
        const Vec3 size{vehicle.length, vehicle.width, vehicle.height};
        if (figures_.size() > first && figures_.back().local_bounds.sizes() == size) {
            figures_.push_back(figures_.back());
        } else {
            figures_.emplace_back(vehicle.who, BoxShape{size}, Pose{});
        }
        Figure& figure = figures_.back();
        figure.who = vehicle.who;
        figure.colour = vehicle.colour;
        figure.solid.pose = {atHeight(vehicle.centre, vehicle.height / 2),
                             Eigen::AngleAxisd{vehicle.heading, Vec3::UnitZ()}.toRotationMatrix()};
    }
}

}  // namespace jostle
