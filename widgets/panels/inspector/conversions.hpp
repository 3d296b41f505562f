#pragma once

#include <QString>
#include <string_view>

#include "core/geometry/vectors.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// A number's unit as the user sees it. That is the file's, but for angles, which are shown in degrees.
class ShownUnit {
public:
    explicit ShownUnit(std::string_view stored) : stored_{stored} {}

    QString symbol() const;
    double shown(double stored) const;
    double stored(double shown) const;

private:
    std::string_view stored_;
};

/// Degrees about the world's x, then y, then z axis.
Vec3 degreesOf(const Quat& orientation);
Quat orientationOf(const Vec3& degrees);

/// Where an edit of properties turned an item into another sort, keeps what can be kept: a body its size, and a
/// creature that loses its preset the preset's nodes. A body that stood on the floor still does.
void completeConversions(const Scene& before, Scene& edited);

}  // namespace jostle
