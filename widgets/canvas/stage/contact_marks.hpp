#pragma once

#include <QPointF>
#include <vector>

#include "widgets/canvas/stage/stage.hpp"

namespace jostle {

/// A contact as it appears on the screen.
struct ContactMark {
    const ContactRecord* record;
    QPointF at;
    QPointF normal;    ///< The arrow of the normal impulse on a, in pixels.
    QPointF friction;  ///< To the same scale, so that the two add up to the direction of the whole impulse.
    double radius;     ///< Of the dot.
};

/// The contacts in sight that are worth a mark, the strongest last. An arrow grows with the square root of its
/// impulse, so that both a resting weight and an impact a hundred times as strong can be read. Where there are
/// hundreds, or the things that touch are specks, only the strongest and the selected one are kept.
std::vector<ContactMark> contactMarks(const Stage& stage, const Camera& camera, ContactId selected);

}  // namespace jostle
