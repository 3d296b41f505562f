#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "core/contact/participant.hpp"
#include "core/simulation/frame.hpp"

namespace jostle {

/// The document changed. The world follows the difference from the revision before.
struct Revise {
    std::shared_ptr<const Scene> scene;
};

/// The user's hand takes a body or a node, or moves what it holds.
struct Hold {
    Participant who;
    Vec3 target{Vec3::Zero()};
};

/// The hand lets go, with a throw if there is a velocity.
struct Release {
    Participant who;
    std::optional<Vec3> velocity;
};

/// The pointer moved, for the anchors that follow it.
struct MovePointer {
    Vec2 position{Vec2::Zero()};
};

/// One more vehicle, heading that way or any way.
struct SpawnVehicle {
    std::optional<Vec2> direction;
};

/// The one way in which anything reaches a running world.
using Intervention = std::variant<Revise, Hold, Release, MovePointer, SpawnVehicle>;

struct LoggedIntervention {
    Step after{0};  ///< It was applied between this step and the next.
    Intervention intervention;
};

}  // namespace jostle
