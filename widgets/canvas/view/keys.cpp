#include "widgets/canvas/view/keys.hpp"

#include <QKeyEvent>

#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"

namespace jostle {

std::optional<Vec3> arrowDirection(const QKeyEvent& event, const Camera& camera) {
    const Vec3 right = nearestAxis(camera.right());
    const Vec3 up = camera.isLevel() ? Vec3::UnitZ() : atHeight(leftOf(inPlan(right)), 0);
    switch (event.key()) {
    case Qt::Key_Left:
        return tidied(-right);
    case Qt::Key_Right:
        return tidied(right);
    case Qt::Key_Up:
        return tidied(up);
    case Qt::Key_Down:
        return tidied(-up);
    default:
        return std::nullopt;
    }
}

double keyStep(const QKeyEvent& event, const Camera& camera) {
    const double square = gridStep(camera.scale());
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        return 5 * square;
    }
    return event.modifiers().testFlag(Qt::ControlModifier) ? square / 10 : square;
}

Vec3 nearestAxis(const Vec3& direction) {
    int axis = 0;
    direction.cwiseAbs().maxCoeff(&axis);
    return tidied(std::copysign(1.0, direction[axis]) * Vec3::Unit(axis));
}

}  // namespace jostle
