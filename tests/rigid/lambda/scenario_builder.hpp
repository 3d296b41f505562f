#pragma once

#include "tests/rigid/lambda/collision_scenario.hpp"

/// The common set-ups. Cubes are a metre wide and balls a metre across. Both sides of a contact have the same
/// material, so the pair's friction and restitution are those given.
namespace jostle::test::scenarios {

struct OnFloor {
    double gap{0};  ///< Under the body; negative for an overlap.
    Vec3 velocity{Vec3::Zero()};
    double mass{1};
    double restitution{0};
    double friction{0.5};
};

CollisionScenario sphereOnFloor(const OnFloor& setup);
CollisionScenario cubeOnFloor(const OnFloor& setup);

/// Face to face along x, with neither floor nor gravity. The first is on the left.
struct HeadOn {
    double gap{0};
    double first_velocity{0};
    double second_velocity{0};
    double first_mass{1};
    double second_mass{1};
    double restitution{0};
    double friction{0.5};
};

CollisionScenario twoCubes(const HeadOn& setup);
/// At rest.
CollisionScenario overlappingCubes(double overlap, double first_mass = 1, double second_mass = 1);

}  // namespace jostle::test::scenarios
