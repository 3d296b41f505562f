#include "tests/creatures/pen.hpp"

#include "core/geometry/polyline.hpp"

namespace jostle::test {

Pen::Pen(const Scene& start)
    : scene{start}, system{start}, nodes{system.nodeStates()}, first_energy_{system.energy().total()} {
    for (const Wall& wall : scene.walls) {
        for (const Footprint& slab : slabsOf(wall)) {
            show({.who = Participant::wall(wall.id), .footprint = slab, .top = wall.height});
        }
    }
}

void Pen::run(double seconds, const std::function<void()>& watch) {
    for (long left = std::lround(seconds / scene.world.dt); left > 0; --left) {
        step();
        if (watch) {
            watch();
        }
    }
}

void Pen::step() {
    system.propose(others, ledger);
    system.finish({}, ledger);
    nodes = system.nodeStates();
    contacts.clear();
    system.appendContacts(contacts);
    for (const ContactRecord& contact : contacts) {
        impulse += contact.lambda.x();
    }
}

void Pen::edit(const std::function<void(Scene&)>& change) {
    const Scene before = scene;
    change(scene);
    ledger.exchange -= system.energy().total();
    system.revise(before, scene);
    ledger.exchange += system.energy().total();
    nodes = system.nodeStates();
}

void Pen::show(const Obstacle& obstacle) {
    std::vector<Obstacle> all{others.all().begin(), others.all().end()};
    all.push_back(obstacle);
    others = ObstacleMap{std::move(all), scene.world.dt};
}

double Pen::bend(std::size_t a, std::size_t joint, std::size_t b) const {
    return angleBetween(nodes[joint].position - nodes[a].position, nodes[b].position - nodes[joint].position);
}

Vec2 Pen::momentum() const {
    Vec2 sum = Vec2::Zero();
    for (const NodeState& state : nodes) {
        sum += state.mass * state.velocity;
    }
    return sum;
}

double Pen::ledgerError() const {
    const double energy = system.energy().total();
    return std::abs(energy - first_energy_ - ledger.sum()) /
           std::max({energy, first_energy_, std::abs(ledger.drive), -ledger.damping});
}

std::uint64_t Pen::hash() const {
    StateHash state;
    system.addTo(state);
    return state.value();
}

Node ball(const Vec2& position, double radius, const Vec2& velocity, double mass) {
    return {.position = position, .velocity = velocity, .radius = radius, .mass = mass, .drag = 0};
}

Node anchor(const Vec2& position, const Motion& motion, double radius) {
    return {.type = NodeType::Anchor, .position = position, .radius = radius, .motion = motion};
}

Creature& addCreature(Scene& scene, std::vector<Node> nodes, const std::vector<std::pair<int, int>>& links) {
    Creature creature{.nodes = std::move(nodes)};
    creature.name = "creature" + std::to_string(scene.creatures.size());
    for (std::size_t index = 0; index < creature.nodes.size(); ++index) {
        creature.nodes[index].name = std::to_string(index);
    }
    for (const auto& [a, b] : links) {
        creature.links.push_back({std::to_string(a), std::to_string(b)});
    }
    return scene.add(std::move(creature));
}

Creature& addPreset(Scene& scene, Preset preset, const Vec2& position, double heading) {
    Creature& creature = addCreature(scene, {});
    creature.preset = preset;
    creature.position = position;
    creature.heading = heading;
    return creature;
}

void addWall(Scene& scene, std::vector<Vec2> points, double thickness) {
    scene.add(Wall{.points = std::move(points), .thickness = thickness});
}

Scene walledScene(double half_width, double half_height, std::uint64_t seed) {
    Scene scene;
    scene.world.seed = seed;
    scene.world.playground = Playground{{-half_width, -half_height}, {half_width, half_height}};
    return scene;
}

}  // namespace jostle::test
