#pragma once

#include "core/scene/world_settings.hpp"

namespace jostle::rigid {

/// What every stage of one step reads and none changes.
struct StepSettings {
    double dt{0};
    Vec3 gravity{Vec3::Zero()};
    bool sleep{false};
    SolverSettings solver;
};

}  // namespace jostle::rigid
