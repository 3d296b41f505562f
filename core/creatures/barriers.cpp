#include "core/creatures/barriers.hpp"

#include <algorithm>

namespace jostle {
namespace {

/// After so many turns of direction in one move, a disc is in a corner and stays there.
constexpr int kMostSlides = 4;

struct Meeting {
    const Barrier* barrier;
    double travel;
    Vec2 point;  ///< The disc's centre at first touch.
    Vec2 normal;
    double depth;  ///< How far beyond the barrier's tangent the move would end.
};

std::optional<Meeting> meetingWith(const Barrier& barrier, const Vec2& from, const Vec2& to, double radius) {
    Clearance gap = barrier.clearanceOf(from);
    const double room = gap.distance - radius;
    const double approach = gap.normal.dot(from - to);
    // A barrier is convex, so a move that stays clear of this tangent stays clear of it all.
    if (room - approach > kTouchTolerance) {
        return std::nullopt;
    }
    Vec2 point = from;
    double travel = 0;
    if (room > kTouchTolerance) {
        const double length = (to - from).norm();
        const Vec2 direction = (to - from) / length;
        const std::optional<double> until =
            barrier.inward ? length * room / approach : travelUntilTouch(barrier.slab, from, direction, radius);
        if (!until || *until > length + kTouchTolerance) {
            return std::nullopt;
        }
        travel = *until;
        point = from + travel * direction;
        gap = barrier.clearanceOf(point);
    }
    return Meeting{&barrier, travel, point, gap.normal, radius - gap.distance + gap.normal.dot(point - to)};
}

}  // namespace

Barriers::Barriers(const Scene& scene) : playground_{scene.world.playground} {
    if (playground_) {
        for (std::uint32_t side = 0; side < 4; ++side) {
            const bool low = side < 2;
            sides_.push_back({.who = {ParticipantKind::Playground, ItemId::None, side},
                              .rank = side,
                              .restitution = playground_->impact_damping,
                              .slab = {.centre = low ? playground_->min : playground_->max},
                              .inward = (low ? 1.0 : -1.0) * Vec2::Unit(side % 2)});
        }
    }
    std::vector<Box2> boxes;
    for (const Wall& wall : scene.walls) {
        std::uint32_t part = 0;
        for (const Footprint& slab : slabsOf(wall)) {
            slabs_.push_back({{ParticipantKind::Wall, wall.id, part++},
                              sides_.size() + slabs_.size(),
                              wall.material.restitution,
                              slab});
            boxes.push_back(slab.bounds());
        }
    }
    hash_.assign(boxes);
}

void Barriers::findNear(const Box2& region, std::vector<const Barrier*>& found) const {
    found.clear();
    hash_.forEachOverlapping(region, [&](std::uint32_t slab) { found.push_back(&slabs_[slab]); });
    for (const Barrier& side : sides_) {
        if (std::min(side.clearanceOf(region.min()).distance, side.clearanceOf(region.max()).distance) <= 0) {
            found.push_back(&side);
        }
    }
}

Vec2 Barriers::slide(std::span<const Barrier* const> near, Vec2 from, Vec2 to, double radius,
                     std::vector<BarrierHit>& hits) const {
    for (int turn = 0; turn < kMostSlides; ++turn) {
        std::optional<Meeting> first;
        for (const Barrier* barrier : near) {
            const std::optional<Meeting> meeting = meetingWith(*barrier, from, to, radius);
            if (meeting && meeting->depth > kTouchTolerance / 2) {
                first = first && first->travel <= meeting->travel ? first : meeting;
            } else if (meeting && barrier->clearanceOf(to).distance <= radius + kTouchTolerance) {
                hits.push_back({barrier, meeting->normal});
            }
        }
        if (!first) {
            return insidePlayground(to, radius);
        }
        hits.push_back({first->barrier, first->normal});
        to += first->depth * first->normal;
        from = first->point;
    }
    // One that began inside a barrier has no safe place to stay at, and works its way out over several steps.
    const bool safe = std::ranges::all_of(
        near, [&](const Barrier* barrier) { return barrier->clearanceOf(from).distance >= radius - kTouchTolerance; });
    return insidePlayground(safe ? from : to, radius);
}

Vec2 Barriers::insidePlayground(const Vec2& point, double radius) const {
    if (!playground_) {
        return point;
    }
    const Vec2 centre = (playground_->min + playground_->max) / 2;
    const Vec2 margin = Vec2::Constant(radius);
    return point.cwiseMax((playground_->min + margin).cwiseMin(centre))
        .cwiseMin((playground_->max - margin).cwiseMax(centre));
}

bool isWallBetween(std::span<const Barrier* const> near, const Vec2& from, const Vec2& to) {
    const double length = (to - from).norm();
    return std::ranges::any_of(near, [&](const Barrier* barrier) {
        return !barrier->inward &&
               travelUntilTouch(barrier->slab, from, (to - from) / length, 0).value_or(length) < length;
    });
}

}  // namespace jostle
