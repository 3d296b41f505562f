#pragma once

#include "core/scene/properties/describe.hpp"
#include "core/scene/properties/value.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

void describe(Fields& fields, Scene& scene);
void describe(Fields& fields, ChartSetup& chart);
void describe(Fields& fields, WorldSettings& world);
void describe(Fields& fields, Material& material);
void describe(Fields& fields, VehicleModel& model);
void describe(Fields& fields, TrafficSettings& traffic);
std::vector<Choice> choicesOf(VehicleClass tag);
std::vector<Choice> choicesOf(Turn tag);
void describe(Fields& fields, Node& node);

// A type instantiates code for all its parts, so only one file makes these two, and an item's is taken from the
// scene's.
extern template const Type& typeOf<Scene>();
extern template const Type& typeOf<WorldSettings>();

template <class Described>
const Type& descriptionOf() {
    if constexpr (ItemKinds::kHas<Described>) {
        static const Type& type = *typeOf<Scene>().property(Described::kKind.list.key)->type->inner.front();
        return type;
    } else {
        return typeOf<Described>();
    }
}

/// The scene, its world or one of its items, seen through its description.
template <class Described>
Value valueOf(const Described& described) {
    return {descriptionOf<Described>(), &described};
}

template <class Described>
Slot slotOf(Described& described) {
    return {descriptionOf<Described>(), &described};
}

/// Calls visit(item, value) for each item, in the order of the file.
void forEachItemValue(const Scene& scene, const std::function<void(const Item&, const Value&)>& visit);

}  // namespace jostle
