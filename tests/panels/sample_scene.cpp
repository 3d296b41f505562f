#include "tests/panels/sample_scene.hpp"

namespace jostle::test {
namespace {

template <class Kind>
Kind& add(Scene& scene, const std::string& name) {
    Kind& item = scene.add(Kind{});
    item.name = name;
    return item;
}

}  // namespace

Scene sampleScene() {
    Scene scene;
    add<Body>(scene, "crate").position = {20, 20, 0.5};
    auto& ball = add<Body>(scene, "ball");
    ball.shape = SphereShape{};
    ball.position = {23, 20, 2};
    ball.mass = 3;
    add<Wall>(scene, "fence").points = {{20, 25}, {26, 25}};

    auto& lizard = add<Creature>(scene, "lizard");
    lizard.preset = Preset::Lizard;
    lizard.position = {-20, 20};
    auto& worm = add<Creature>(scene, "worm");
    worm.nodes = {{.name = "head", .position = {-20, -20}},
                  {.name = "belly", .position = {-21, -20}},
                  {.name = "tail", .position = {-22, -20}}};
    worm.links = {{"head", "belly"}, {"belly", "tail"}};

    add<Road>(scene, "main").points = {{-60, 0}, {60, 0}};
    add<Road>(scene, "cross").points = {{0, -60}, {0, 60}};
    add<Source>(scene, "west").position = {-60, 0};
    add<Light>(scene, "signal").control = LightControl::Fixed;
    return scene;
}

}  // namespace jostle::test
