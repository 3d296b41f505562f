#pragma once

#include <algorithm>
#include <cmath>

#include "core/scene/traffic.hpp"

namespace jostle::traffic {

/// m/s². All that the brakes can do.
constexpr double kFullBraking = 9;
/// m/s. Slower than this, a vehicle is standing.
constexpr double kStanding = 0.1;

/// The Intelligent Driver Model (Treiber, Hennecke and Helbing, 2000):
///
///     dv/dt = a (1 - (v / v0)⁴ - (s* / s)²),    s* = s0 + max(0, v T + v Δv / (2 √(a b)))
///
/// v is the speed and v0 the one wanted, s the gap to what is ahead and Δv the rate at which it closes. We depart from
/// it at stop lines, where it would slow down from far away for a light that may yet turn: there, b is used in full.
struct Driver {
    Driver() = default;
    explicit Driver(const VehicleModel& model)
        : acceleration{model.acceleration},
          deceleration{model.deceleration},
          headway{model.headway},
          min_gap{model.min_gap},
          closing_weight{0.5 / std::sqrt(model.acceleration * model.deceleration)} {}

    /// 1 - (v / v0)⁴, but never asking for more than the planned braking.
    double freeRoadTerm(double speed, double wanted) const {
        const double share = speed / wanted;
        const double eager = 1 - (share * share) * (share * share);
        return eager >= -1 ? eager : std::max(eager, -deceleration / acceleration);
    }

    /// (s* / s)²
    double interactionTerm(double speed, double gap, double speed_ahead) const {
        constexpr double kLeastGap = 0.01;
        const double wanted = min_gap + std::max(0.0, speed * (headway + (speed - speed_ahead) * closing_weight));
        const double ratio = std::max(wanted, kLeastGap) / std::max(gap, kLeastGap);
        return ratio * ratio;
    }

    /// The highest speed at which s* is no more than the gap. The gap must be at least s0.
    double speedForGap(double gap, double speed_ahead) const {
        const double linear = headway - speed_ahead * closing_weight;
        return (std::sqrt(linear * linear + 4 * closing_weight * (gap - min_gap)) - linear) / (2 * closing_weight);
    }

    double acceleration{0};    ///< a
    double deceleration{0};    ///< b
    double headway{0};         ///< T
    double min_gap{0};         ///< s0
    double closing_weight{0};  ///< 1 / (2 √(a b))
};

/// The highest speed for the next step from which that braking stops within the distance.
inline double speedToStopIn(double distance, double braking, double dt) {
    const double step = braking * dt;
    return distance > 0 ? std::sqrt(step * step + 2 * braking * distance) - step : 0;
}

/// The same, except that a driver who is too fast for it already spreads the harder braking over the whole distance.
inline double speedTowardsStop(double speed, double distance, double braking, double dt) {
    if (distance <= 0) {
        return 0;
    }
    const double even = std::min(speed - dt * speed * speed / (2 * distance), distance / dt);
    return std::max(speedToStopIn(distance, braking, dt), even);
}

/// m/s². What a driver keeps in hand, in case one who should have left a crossing in time has not.
constexpr double kBrakingInReserve = 6.5;

/// How long before a driver at that speed another must have left a crossing, for that reserve to stay unused.
inline double timeInReserve(double speed) {
    return 0.2 + speed / (2 * kBrakingInReserve);
}

/// When, and how fast, a vehicle is expected to pass some point.
struct Passing {
    double time{0};
    double speed{0};

    /// That much farther on, if it makes for the top speed meanwhile.
    Passing after(double distance, double acceleration, double top) const {
        if (distance <= 0) {
            return *this;
        }
        if (speed >= top) {
            return {time + 2 * distance / (speed + top), top};
        }
        // The model's acceleration fades as the speed grows.
        const double rate = 0.85 * acceleration;
        const double reached = std::min(std::sqrt(speed * speed + 2 * rate * distance), top);
        const double cruise = distance - (reached * reached - speed * speed) / (2 * rate);
        return {time + (reached - speed) / rate + cruise / top, reached};
    }
};

}  // namespace jostle::traffic
