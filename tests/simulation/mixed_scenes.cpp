#include "tests/simulation/mixed_scenes.hpp"

#include "core/geometry/random.hpp"

namespace jostle::test {
namespace {

template <class Kind>
Kind& addNamed(Scene& scene, const std::string& name) {
    Kind& item = scene.add(Kind{});
    item.name = name;
    return item;
}

}  // namespace

Body& addCrate(Scene& scene, const std::string& name, const Vec3& position, double mass) {
    auto& crate = addNamed<Body>(scene, name);
    crate.position = position;
    crate.mass = mass;
    return crate;
}

Node& addLoneNode(Scene& scene, const std::string& name, const Vec2& position, double mass) {
    return addNamed<Creature>(scene, name)
        .nodes.emplace_back(Node{.name = "head", .position = position, .radius = 0.3, .mass = mass, .drag = 0});
}

void addStreet(Scene& scene) {
    addNamed<Road>(scene, "street").points = {{-60, 0}, {60, 0}};
    auto& source = addNamed<Source>(scene, "west");
    source.position = {-60, 0};
    source.arrivals = std::vector{Arrival{}};
}

Scene busyTown(std::uint64_t seed) {
    Random random{seed};
    Scene scene;
    scene.world.seed = seed;
    scene.world.playground = Playground{};
    for (int index = 0; index < 12; ++index) {
        Body& crate = addCrate(scene, "crate " + std::to_string(index), {3.0 * index - 18, 6, random.uniform(1, 3)}, 4);
        crate.velocity = {0, random.uniform(-9, 0), 0};
        crate.angular_velocity = {random.normal(), random.normal(), random.normal()};
        crate.material.restitution = 0.3;
    }
    for (int index = 0; index < 4; ++index) {
        auto& creature = addNamed<Creature>(scene, "creature " + std::to_string(index));
        creature.preset = index == 0 ? Preset::Snake : Preset::Lizard;
        creature.position = {7.0 * index - 12, 2};
    }
    addNamed<Wall>(scene, "fence").points = {{-15, -3}, {-5, -3}, {-5, -1}};
    addNamed<Road>(scene, "high street").points = {{-50, -8}, {50, -8}};
    addNamed<Road>(scene, "cross street").points = {{16, -50}, {16, 50}};
    addNamed<Source>(scene, "west").position = {-50, -8};
    addNamed<Source>(scene, "north").position = {16, 50};
    for (Source& source : scene.sources) {
        source.rate = 1200;
    }
    addNamed<Light>(scene, "signal").position = {16, -8};
    return scene;
}

std::shared_ptr<const Scene> shared(Scene scene) {
    return std::make_shared<const Scene>(std::move(scene));
}

Frame advance(World& world, Step steps, const std::function<void(const Frame&)>& visit) {
    for (Step step = 0; step < steps; ++step) {
        world.step();
        if (visit) {
            visit(world.frame());
        }
    }
    return world.frame();
}

double unexplainedShare(const Frame& frame) {
    const Ledger& ledger = frame.ledger;
    double largest = 1;
    for (const double joules : {frame.energy.total(), ledger.impact, ledger.friction, ledger.damping, ledger.links,
                                ledger.drive, ledger.exchange}) {
        largest = std::max(largest, std::abs(joules));
    }
    return std::abs(frame.residual) / largest;
}

}  // namespace jostle::test
