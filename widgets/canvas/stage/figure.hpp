#pragma once

#include <QPolygonF>
#include <optional>
#include <vector>

#include "core/contact/participant.hpp"
#include "core/geometry/solid.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

class Camera;

/// One convex piece of what the canvas shows: a body, a length of wall, a node or a vehicle.
struct Figure {
    Figure(const Participant& owner, const Shape& shape, const Pose& pose);

    Participant who;
    Solid solid;
    Box3 local_bounds;
    Vec3 local_centre_of_mass{Vec3::Zero()};
    bool is_box{false};
    bool is_static{false};
    bool locked{false};
    std::optional<Colour> colour;
    std::size_t tint{0};  ///< Chooses among the theme's colours if it has none of its own.

    Vec3 middle() const { return solid.pose.toWorld(local_bounds.center()); }
    Vec3 centreOfMass() const { return solid.pose.toWorld(local_centre_of_mass); }
    /// How far its local bounds reach from their middle along a unit direction.
    double reachAlong(const Vec3& direction) const {
        return solid.hull() == nullptr
                   ? solid.radius()
                   : solid.pose.directionToLocal(direction).cwiseAbs().dot(local_bounds.sizes()) / 2;
    }
    /// The least box along the world's axes.
    Box3 bounds() const;
    /// Holds the silhouette, and is quick to find.
    QRectF screenBounds(const Camera& camera) const;
    QPolygonF silhouette(const Camera& camera) const;
};

/// Nothing for a hull that encloses no volume.
std::optional<Figure> figureOf(const Body& body);
/// A prism a segment. They meet in mitres and do not overlap, so they can be put in depth order.
std::vector<Figure> figuresOf(const Wall& wall);

/// The convex hull of points on the screen, always wound the same way.
QPolygonF convexOutline(QPolygonF points);

struct RayHit {
    Vec3 point;
    Vec3 normal;
};

/// Where the line through `on_line`, coming from far along the unit `towards_eye`, first meets the solid grown by
/// `margin`.
std::optional<RayHit> firstHit(const Solid& solid, const Vec3& on_line, const Vec3& towards_eye, double margin = 0);

}  // namespace jostle
