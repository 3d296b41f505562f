#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/scene/body.hpp"
#include "core/scene/chart_setup.hpp"
#include "core/scene/creature.hpp"
#include "core/scene/traffic.hpp"
#include "core/scene/wall.hpp"
#include "core/scene/world_settings.hpp"

namespace jostle {

/// What the user authored and what is saved. A plain value: a run never changes it.
struct Scene {
    std::string title;
    std::string note;  ///< Shown over the canvas; an example says here what to expect.
    WorldSettings world;
    std::vector<Body> bodies;
    std::vector<Wall> walls;
    std::vector<Creature> creatures;
    std::vector<Road> roads;
    std::vector<Junction> junctions;
    std::vector<Source> sources;
    std::vector<Light> lights;
    std::vector<VehicleType> vehicle_types;
    std::vector<Flow> flows;
    std::vector<ChartSetup> charts;
    std::vector<UnknownKey> unknown_keys;
    std::uint32_t ids_used{0};

    /// Every list of items, in the order of the file.
    auto lists() { return std::tie(bodies, walls, creatures, roads, junctions, sources, lights, vehicle_types, flows); }
    auto lists() const {
        return std::tie(bodies, walls, creatures, roads, junctions, sources, lights, vehicle_types, flows);
    }

    template <class Kind>
    std::vector<Kind>& all() {
        return std::get<std::vector<Kind>&>(lists());
    }

    template <class Kind>
    const std::vector<Kind>& all() const {
        return std::get<const std::vector<Kind>&>(lists());
    }

    /// Appends the item under a new id.
    template <class Kind>
    Kind& add(Kind item) {
        item.id = ItemId{++ids_used};
        return all<Kind>().emplace_back(std::move(item));
    }

    /// Null if no item of that kind has the id. Linear in the number of items.
    template <class Kind>
    Kind* find(ItemId id) {
        const auto found = std::ranges::find(all<Kind>(), id, &Item::id);
        return found == all<Kind>().end() ? nullptr : &*found;
    }

    template <class Kind>
    const Kind* find(ItemId id) const {
        const auto found = std::ranges::find(all<Kind>(), id, &Item::id);
        return found == all<Kind>().end() ? nullptr : &*found;
    }

    bool operator==(const Scene&) const = default;
};

/// Calls visit(item) with each item as its own type. The scene may be const or not.
template <class AnyScene, class Visit>
void forEachItem(AnyScene& scene, Visit visit) {
    std::apply([&](auto&... lists) { (std::ranges::for_each(lists, std::ref(visit)), ...); }, scene.lists());
}

}  // namespace jostle
