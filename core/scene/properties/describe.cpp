#include "core/scene/properties/describe.hpp"

#include <algorithm>

#include "core/geometry/lists.hpp"

namespace jostle {

const Property* Type::property(std::string_view key) const {
    return findBy(properties, key, &Property::key);
}

FieldOptions& FieldOptions::unit(std::string_view unit) {
    property_->unit = unit;
    return *this;
}

FieldOptions& FieldOptions::range(double least, double most) {
    property_->range = {least, most};
    return *this;
}

FieldOptions& FieldOptions::count(std::size_t fewest, std::size_t most) {
    property_->fewest = fewest;
    property_->most = most;
    return *this;
}

FieldOptions& FieldOptions::since(int version) {
    property_->since = version;
    return *this;
}

FieldOptions& FieldOptions::required() {
    property_->required = true;
    return alwaysWritten();
}

FieldOptions& FieldOptions::alwaysWritten() {
    property_->always_written = true;
    return *this;
}

FieldOptions& FieldOptions::advanced() {
    property_->advanced = true;
    return *this;
}

FieldOptions& FieldOptions::internal() {
    property_->internal = true;
    return *this;
}

FieldOptions& FieldOptions::multiline() {
    property_->multiline = true;
    return *this;
}

FieldOptions& FieldOptions::namesItem() {
    property_->names_item = true;
    return *this;
}

FieldOptions Fields::addArray(std::string_view key, Text label, Text help,
                              const std::function<void(Fields&)>& members) {
    // The group starts where its record does, so its members' offsets count from the same place.
    const auto group = std::make_shared<Type>();
    group->written_as_array = true;
    Fields fields{*group, record_};
    members(fields);
    type_->groups.push_back(group);
    return addProperty(*group, record_, {key, label, help});
}

void Fields::keepUnknownKeysIn(const std::vector<UnknownKey>& keys) {
    type_->unknown_keys_offset = FieldOptions::offsetOf(&keys, record_);
}

FieldOptions Fields::addProperty(const Type& type, const void* member, Property property) {
    property.type = &type;
    property.offset = FieldOptions::offsetOf(member, record_);
    return {type_->properties.emplace_back(std::move(property)), record_};
}

void describeItem(Fields& fields, Item& item, const ItemKind& kind) {
    fields.name(kind.name);
    fields.keepUnknownKeysIn(item.unknown_keys);
    fields.add(item.name, "name", "Name"_tr, "Unique in the scene, and without a slash."_tr).required();
    fields.add(item.hidden, "hidden", "Hidden"_tr, "Not drawn, but still simulated."_tr).internal();
    fields.add(item.locked, "locked", "Locked"_tr, "Cannot be picked or moved on the canvas."_tr).internal();
}

void describeColour(Fields& fields, std::optional<Colour>& colour) {
    fields.add(colour, "colour", "Colour"_tr, "Without one, the theme chooses."_tr);
}

}  // namespace jostle
