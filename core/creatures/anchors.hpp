#pragma once

#include <cstdint>

#include "core/creatures/surroundings.hpp"

namespace jostle {

/// An anchor's mind at the start of a run. It faces along its velocity, else along its spine, else anywhere.
Mind freshMind(const Group& group, const Anchor& anchor, const Random& random);

/// The velocity that an anchor of that group wants for this step.
Vec2 wantedVelocity(const Anchor& anchor, Mind& mind, std::uint32_t group, const Surroundings& surroundings, double dt);

/// The velocity that covers the offset at up to that speed and can still stop there, braking with that deceleration.
Vec2 arrival(const Vec2& offset, double speed, double deceleration, double dt);

/// The point of an ellipse or a figure eight at a phase, which runs from 0 to 2 pi in one lap.
Vec2 pathPoint(const Motion& motion, const Vec2& drawn_at, double phase);

}  // namespace jostle
