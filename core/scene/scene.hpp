#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/geometry/lists.hpp"
#include "core/scene/body.hpp"
#include "core/scene/chart_setup.hpp"
#include "core/scene/creature.hpp"
#include "core/scene/joint.hpp"
#include "core/scene/picture.hpp"
#include "core/scene/traffic.hpp"
#include "core/scene/view_setup.hpp"
#include "core/scene/wall.hpp"
#include "core/scene/world_settings.hpp"

namespace jostle {

template <class... Kinds>
struct KindList {
    template <template <class> class Part>
    using Each = std::tuple<Part<Kinds>...>;

    template <class Kind>
    static constexpr bool kHas = (std::same_as<Kind, Kinds> || ...);

    /// Whether each kind is in exactly one of those lists.
    template <class... Lists>
    static constexpr bool kIsSplitInto = [] {
        constexpr auto kCount = []<class Kind>(Kind* /*tag*/) { return (int{Lists::template kHas<Kind>} + ...); };
        return ((kCount(static_cast<Kinds*>(nullptr)) == 1) && ...);
    }();

    /// Calls visit<Kind>() for each.
    static void forEach(auto visit) { (visit.template operator()<Kinds>(), ...); }
};

/// Every kind of item, in the order of the file. Whatever goes through the kinds takes them from here.
struct ItemLists {
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<Force> forces;
    std::vector<Wall> walls;
    std::vector<Creature> creatures;
    std::vector<Road> roads;
    std::vector<Junction> junctions;
    std::vector<Source> sources;
    std::vector<Light> lights;
    std::vector<Crossing> crossings;
    std::vector<VehicleType> vehicle_types;
    std::vector<Flow> flows;
    std::vector<Picture> pictures;

    /// This stops compiling when a list is added above and not here.
    static auto tied(auto& lists) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = lists;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
    }

    bool operator==(const ItemLists&) const = default;
};

template <class... Kinds>
KindList<Kinds...> kindsIn(std::tuple<std::vector<Kinds>&...> lists);

using ItemKinds = decltype(kindsIn(ItemLists::tied(std::declval<ItemLists&>())));

/// What the user authored and what is saved. A plain value: a run never changes it.
struct Scene : ItemLists {
    std::string title;
    std::string note;  ///< Shown over the canvas; an example says here what to expect.
    WorldSettings world;
    std::vector<ChartSetup> charts;
    std::vector<SliderSetup> sliders;
    std::optional<SavedView> view;
    std::vector<UnknownKey> unknown_keys;
    std::uint32_t ids_used{0};

    // All are the defaults. They reach every part of every item, which is too much code for each user to compile.
    Scene();
    Scene(const Scene& other);
    Scene(Scene&& other) noexcept;
    Scene& operator=(const Scene& other);
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();
    bool operator==(const Scene& other) const;

    auto lists() { return tied(static_cast<ItemLists&>(*this)); }
    auto lists() const { return tied(static_cast<const ItemLists&>(*this)); }

    std::size_t itemCount() const {
        return std::apply([](const auto&... list) { return (list.size() + ...); }, lists());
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
        return findBy(all<Kind>(), id, &Item::id);
    }

    template <class Kind>
    const Kind* find(ItemId id) const {
        return findBy(all<Kind>(), id, &Item::id);
    }
};

/// Calls visit<Kind>() for each kind of item, as in forEachKind([&]<class Kind>() { … }).
void forEachKind(auto visit) {
    ItemKinds::forEach(visit);
}

/// Calls visit(item) with each item as its own type. The scene may be const or not.
template <class AnyScene, class Visit>
void forEachItem(AnyScene& scene, Visit visit) {
    std::apply([&](auto&... lists) { (std::ranges::for_each(lists, std::ref(visit)), ...); }, scene.lists());
}

}  // namespace jostle
