#pragma once

#include <cstdint>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"

namespace jostle {

/// A moving body at the end of a step.
struct BodyState {
    ItemId id{ItemId::None};
    bool asleep{false};
    Vec3 centre{Vec3::Zero()};           ///< Of mass.
    Quat orientation{Quat::Identity()};  ///< Of the body's authored axes.
    Vec3 velocity{Vec3::Zero()};
    Vec3 angular_velocity{Vec3::Zero()};  ///< In world axes.

    bool operator==(const BodyState&) const = default;
};

/// How one step's contact solve went.
struct SolverReport {
    std::uint32_t islands{0};
    std::uint32_t iterations{0};  ///< Sweeps of the solve that took most.
    double residual{0};           ///< m/s. The largest of any solve, impacts included.
    bool converged{true};

    bool operator==(const SolverReport&) const = default;
};

/// Wall-clock seconds of one step's rigid stages.
struct RigidTimes {
    double broad_phase{0};
    double narrow_phase{0};
    double impacts{0};
    double solve{0};
    double motion{0};  ///< Drift, position correction and sleep.
};

}  // namespace jostle
