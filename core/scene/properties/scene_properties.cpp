#include "core/scene/properties/descriptions.hpp"
#include "core/scene/quantity.hpp"

namespace jostle {

void describe(Fields& fields, Scene& scene) {
    fields.keepUnknownKeysIn(scene.unknown_keys);
    fields.add(scene.title, "title", "Title"_tr, "What the scene is called."_tr);
    fields.add(scene.note, "note", "Note"_tr, "Shown over the canvas when the scene is opened."_tr).multiline();
    fields.add(scene.world, "world", "World"_tr, "What holds for the whole scene."_tr).alwaysWritten();

    fields.add(scene.bodies, "bodies", "Bodies"_tr, "Rigid bodies."_tr).internal();
    fields.add(scene.walls, "walls", "Walls"_tr, "Upright slabs that never move."_tr).internal();

    fields.add(scene.creatures, "creatures", "Creatures"_tr, "Animals made of nodes and links."_tr).internal();

    fields.add(scene.roads, "roads", "Roads"_tr, "Those that cross or meet form junctions."_tr).internal();
    fields.add(scene.junctions, "junctions", "Junctions"_tr, "What is stated about a junction."_tr).internal();
    fields.add(scene.sources, "sources", "Sources"_tr, "They send vehicles in at open road ends."_tr).internal();
    fields.add(scene.lights, "lights", "Lights"_tr, "Traffic lights."_tr).internal();
    fields.add(scene.vehicle_types, "vehicle_types", "Vehicle types"_tr, "For sources and flows."_tr).internal();
    fields.add(scene.flows, "flows", "Flows"_tr, "They send vehicles along routes."_tr).internal();

    fields.add(scene.charts, "charts", "Charts"_tr, "The charts that are set up for this scene."_tr)
        .count(0, kMostCharts)
        .internal();
}

namespace {

/// The list among the scene's properties that holds items of that kind.
template <class View, class Kind>
std::optional<View> listOf(const View& root, const Scene& scene, const std::vector<Kind>& items) {
    for (std::size_t index = 0; index < root.size(); ++index) {
        if (root[index].property().offset == FieldOptions::offsetOf(&items, &scene)) {
            return root[index];
        }
    }
    return std::nullopt;
}

template <class View, class Visit>
void visitItems(const View& root, const Scene& scene, const Visit& visit) {
    const auto visit_list = [&](const auto& items) {
        const std::optional<View> list = listOf(root, scene, items);
        for (std::size_t index = 0; list && index < items.size(); ++index) {
            visit(items[index], *list, index);
        }
    };
    std::apply([&](const auto&... lists) { (visit_list(lists), ...); }, scene.lists());
}

template <class View>
std::optional<View> findItem(const View& root, const Scene& scene, ItemId id) {
    std::optional<View> found;
    visitItems(root, scene, [&](const Item& item, const View& list, std::size_t index) {
        if (item.id == id) {
            found = list[index];
        }
    });
    return found;
}

}  // namespace

std::optional<Value> valueOfItem(const Scene& scene, ItemId id) {
    return findItem(valueOf(scene), scene, id);
}

std::optional<Slot> slotOfItem(Scene& scene, ItemId id) {
    return findItem(slotOf(scene), scene, id);
}

void forEachItemValue(const Scene& scene, const std::function<void(const Item&, const Value&)>& visit) {
    visitItems(valueOf(scene), scene,
               [&](const Item& item, const Value& list, std::size_t index) { visit(item, list[index]); });
}

}  // namespace jostle
