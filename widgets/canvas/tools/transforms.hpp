#pragma once

#include <set>
#include <unordered_map>

#include "widgets/canvas/stage/stage.hpp"

namespace jostle {

/// Where a run has brought some items. An edit of them starts from there, or they would jump back under the hand.
class ShownPlaces {
public:
    ShownPlaces(const Stage& stage, const std::set<ItemId>& items);

    void applyTo(Scene& scene) const;

private:
    std::unordered_map<ItemId, Pose> bodies_;
    std::unordered_map<ItemId, Vec2> first_nodes_;
};

/// Which junction each light on some roads stands on, so that it can go along when those roads change.
class StandingLights {
public:
    StandingLights(const Stage& stage, const std::set<ItemId>& roads);

    /// Puts each light on the nearest junction of the same roads, if they still have one.
    void applyTo(Scene& scene) const;

private:
    std::unordered_map<ItemId, std::set<std::uint32_t>> roads_by_light_;
};

/// Turns the items about the line through the pivot along a unit axis. Unless that is upright, only bodies turn.
void turnItems(Scene& scene, const std::set<ItemId>& items, const Vec3& pivot, const Vec3& axis, double angle);
/// The axis about which a turn on the screen is meant.
Vec3 turningAxis(const Camera& camera);
/// Raises the bodies among the items together until none is in the floor.
void liftOutOfFloor(Scene& scene, const std::set<ItemId>& items);

/// The items, with the sources that stand on the ends of the roads among them.
std::set<ItemId> withTheirSources(const Scene& scene, std::set<ItemId> items);
/// Those of the items that are neither locked nor hidden.
std::set<ItemId> movable(const Scene& scene, const std::set<ItemId>& items);
/// The point of the items that is put on the grid when they move.
Vec3 anchorOf(const Stage& stage, const std::set<ItemId>& items);
/// "box", or "3 items", for the name of an undo step.
QString describeItems(const Scene& scene, const std::set<ItemId>& items);

}  // namespace jostle
