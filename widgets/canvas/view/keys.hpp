#pragma once

#include <optional>

#include "core/geometry/vectors.hpp"

class QKeyEvent;

namespace jostle {

class Camera;

/// By how much one press of a key turns something.
inline constexpr double kKeyTurn = kPi / 12;

/// The world's axis, of those that a drag moves along, that is nearest to the arrow on the key. Nothing for other keys.
std::optional<Vec3> arrowDirection(const QKeyEvent& event, const Camera& camera);
/// The metres that an arrow key moves: one square of the grid, five with Shift, or a tenth with Ctrl.
double keyStep(const QKeyEvent& event, const Camera& camera);
/// The world's axis that is nearest to a direction.
Vec3 nearestAxis(const Vec3& direction);

}  // namespace jostle
