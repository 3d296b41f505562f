#include "tests/rigid/lambda/scenario_builder.hpp"

namespace jostle::test::scenarios {
namespace {

void addBody(Scene& scene, const Shape& shape, const Vec3& position, const Vec3& velocity, double mass,
             const Material& material) {
    Body& body = scene.add(Body{});
    body.name = std::to_string(scene.bodies.size());
    body.shape = shape;
    body.position = position;
    body.velocity = velocity;
    body.mass = mass;
    body.material = material;
}

CollisionScenario onFloor(const Shape& shape, const OnFloor& setup) {
    Scene scene;
    scene.world.floor = Material{setup.friction, setup.restitution};
    addBody(scene, shape, {0, 0, 0.5 + setup.gap}, setup.velocity, setup.mass, *scene.world.floor);
    return CollisionScenario{scene};
}

}  // namespace

CollisionScenario sphereOnFloor(const OnFloor& setup) {
    return onFloor(SphereShape{}, setup);
}

CollisionScenario cubeOnFloor(const OnFloor& setup) {
    return onFloor(BoxShape{}, setup);
}

CollisionScenario twoCubes(const HeadOn& setup) {
    Scene scene;
    scene.world.gravity.setZero();
    scene.world.floor.reset();
    const Material material{setup.friction, setup.restitution};
    const Vec3 place{(1 + setup.gap) / 2, 0, 0};
    addBody(scene, BoxShape{}, -place, {setup.first_velocity, 0, 0}, setup.first_mass, material);
    addBody(scene, BoxShape{}, place, {setup.second_velocity, 0, 0}, setup.second_mass, material);
    return CollisionScenario{scene};
}

CollisionScenario overlappingCubes(double overlap, double first_mass, double second_mass) {
    return twoCubes({.gap = -overlap, .first_mass = first_mass, .second_mass = second_mass});
}

}  // namespace jostle::test::scenarios
