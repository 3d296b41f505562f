#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/contact/participant.hpp"
#include "core/geometry/footprint.hpp"
#include "core/geometry/spatial_hash.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// m. Things that are no farther apart are touching.
constexpr double kTouchTolerance = 1e-9;

/// A slab of a wall, or a side of the playground.
struct Barrier {
    Participant who;      ///< Its `part` tells the slabs of one wall, and the four sides, apart.
    std::size_t rank{0};  ///< Its place among all barriers, in the scene's order.
    double restitution{0};
    Footprint slab;              ///< For a side, only its centre counts: a point on it.
    std::optional<Vec2> inward;  ///< Set for a side, which has no far face.

    Clearance clearanceOf(const Vec2& point) const {
        return inward ? Clearance{inward->dot(point - slab.centre), *inward} : clearance(slab, point);
    }
};

struct BarrierHit {
    const Barrier* barrier;
    Vec2 normal;
};

/// What no node may pass.
class Barriers {
public:
    explicit Barriers(const Scene& scene);

    const std::optional<Playground>& playground() const { return playground_; }

    /// Replaces `found` with those that reach into the region.
    void findNear(const Box2& region, std::vector<const Barrier*>& found) const;

    /// Where a disc ends up that heads from one point to another and slides along what it meets, however thin. What
    /// it touches on the way is appended to `hits`.
    Vec2 slide(std::span<const Barrier* const> near, Vec2 from, Vec2 to, double radius,
               std::vector<BarrierHit>& hits) const;

private:
    Vec2 insidePlayground(const Vec2& point, double radius) const;

    std::optional<Playground> playground_;
    std::vector<Barrier> sides_;
    std::vector<Barrier> slabs_;
    SpatialHash hash_;
};

/// Whether a wall stands between the two points.
bool isWallBetween(std::span<const Barrier* const> near, const Vec2& from, const Vec2& to);

}  // namespace jostle
