#pragma once

#include <concepts>
#include <initializer_list>
#include <limits>
#include <string>
#include <type_traits>
#include <variant>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"
#include "core/scene/properties/type.hpp"

// A struct is described once, by an overload in namespace jostle that is handed a default-made value:
//
//     void describe(Fields& fields, Wall& wall) {
//         describeItem(fields, wall);
//         fields.add(wall.height, "height", "Height"_tr, "Above the floor."_tr).unit("m").range(0.001, 1000);
//     }
//
// An enum whose values count from zero is described by listing them in that order:
//
//     std::vector<Choice> choicesOf(Turn /*tag*/) { return {{"left", "Left"_tr}, {"right", "Right"_tr}}; }
//
// Members may be bool, integers, double, std::string, Vec2, Vec3, Quat, Colour, described enums and structs, and
// std::optional, std::vector or std::variant of those. The struct's initialisers are the defaults.

namespace jostle {

template <class T>
const Type& typeOf();

/// Refines the property that was just added.
class FieldOptions {
public:
    FieldOptions(Property& property, const void* record) : property_{&property}, record_{record} {}

    FieldOptions& unit(std::string_view unit);
    /// Both ends are allowed.
    FieldOptions& range(double least, double most = kLargestMagnitude);
    FieldOptions& count(std::size_t fewest, std::size_t most = kLongestList);
    /// A scene in which it is not at its default is written with at least that version.
    FieldOptions& since(int version);
    FieldOptions& required();
    FieldOptions& alwaysWritten();
    FieldOptions& advanced();
    FieldOptions& internal();
    FieldOptions& multiline();
    FieldOptions& namesItem();

    /// The property matters only while test(part) holds. The part is the record or any member of it.
    template <class Part, class Test>
    FieldOptions& appliesIf(const Part& part, Test test) {
        property_->applies = [test, offset = offsetOf(&part, record_)](const void* record) -> bool {
            return test(*reinterpret_cast<const Part*>(static_cast<const char*>(record) + offset));
        };
        return *this;
    }

    static std::ptrdiff_t offsetOf(const void* member, const void* record) {
        return static_cast<const char*>(member) - static_cast<const char*>(record);
    }

private:
    Property* property_;
    const void* record_;
};

/// Collects a record's properties, in the order of the file and the inspector.
class Fields {
public:
    Fields(Type& type, const void* record) : type_{&type}, record_{record} {}

    /// The member may lie at any depth inside the record, so a file can be flatter than the struct.
    template <class Member>
    FieldOptions add(const Member& member, std::string_view key, Text label, Text help) {
        return addProperty(typeOf<Member>(), &member, {key, label, help});
    }

    /// Members that a file holds as one array, such as a road's "lanes": [along, against].
    FieldOptions addArray(std::string_view key, Text label, Text help, const std::function<void(Fields&)>& members);

    /// Says what an item or an alternative of a variant is called.
    void name(const Choice& name) { type_->name = name; }
    void writtenBare() { type_->written_bare = true; }
    void keepUnknownKeysIn(const std::vector<UnknownKey>& keys);

private:
    FieldOptions addProperty(const Type& type, const void* member, Property property);

    Type* type_;
    const void* record_;
};

void describeItem(Fields& fields, Item& item, const ItemKind& kind);

/// The properties that every item has. Call it first.
template <class Kind>
void describeItem(Fields& fields, Kind& item) {
    describeItem(fields, item, Kind::kKind);
}

/// An item's optional colour.
void describeColour(Fields& fields, std::optional<Colour>& colour);

namespace erasure {

template <class T>
constexpr std::optional<ValueKind> kPlainKind = std::same_as<T, bool>          ? std::optional{ValueKind::Flag}
                                                : std::same_as<T, double>      ? ValueKind::Number
                                                : std::same_as<T, std::string> ? ValueKind::Text
                                                : std::same_as<T, Vec2>        ? ValueKind::Vector2
                                                : std::same_as<T, Vec3>        ? ValueKind::Vector3
                                                : std::same_as<T, Quat>        ? ValueKind::Orientation
                                                : std::same_as<T, Colour>      ? ValueKind::Colour
                                                                               : std::optional<ValueKind>{};

/// The default value. Eigen's own would be uninitialised.
template <class T>
T blank() {
    if constexpr (std::same_as<T, Vec2> || std::same_as<T, Vec3>) {
        return T::Zero();
    } else if constexpr (std::same_as<T, Quat>) {
        return T::Identity();
    } else {
        return T{};
    }
}

template <class T>
void fill(Type& type, T& prototype) {
    if constexpr (kPlainKind<T>.has_value()) {
        type.kind = *kPlainKind<T>;
    } else if constexpr (std::is_class_v<T>) {
        Fields fields{type, &prototype};
        describe(fields, prototype);
    } else {
        type.get = [](const void* data) { return static_cast<std::int64_t>(*static_cast<const T*>(data)); };
        type.set = [](void* data, std::int64_t number) { *static_cast<T*>(data) = static_cast<T>(number); };
        if constexpr (std::is_enum_v<T>) {
            type.kind = ValueKind::Choice;
            type.choices = choicesOf(prototype);
        } else {
            static_assert(std::integral<T>, "A real number in a scene is a double.");
            type.kind = ValueKind::Integer;
            type.representable = {static_cast<double>(std::numeric_limits<T>::min()),
                                  static_cast<double>(std::numeric_limits<T>::max())};
        }
    }
}

template <class T>
void fill(Type& type, std::optional<T>& /*prototype*/) {
    using Holder = std::optional<T>;
    type.kind = ValueKind::Optional;
    type.inner = {&typeOf<T>()};
    type.get = [](const void* data) -> std::int64_t { return static_cast<const Holder*>(data)->has_value() ? 1 : 0; };
    type.set = [](void* data, std::int64_t count) {
        Holder& holder = *static_cast<Holder*>(data);
        if (count == 0) {
            holder.reset();
        } else if (!holder) {
            holder = blank<T>();
        }
    };
    type.entry = [](void* data, std::size_t /*index*/) -> void* { return &**static_cast<Holder*>(data); };
}

template <class T>
void fill(Type& type, std::vector<T>& /*prototype*/) {
    using Holder = std::vector<T>;
    type.kind = ValueKind::List;
    type.inner = {&typeOf<T>()};
    type.get = [](const void* data) -> std::int64_t { return std::ssize(*static_cast<const Holder*>(data)); };
    type.set = [](void* data, std::int64_t count) {
        static_cast<Holder*>(data)->resize(static_cast<std::size_t>(count), blank<T>());
    };
    type.entry = [](void* data, std::size_t index) -> void* { return &(*static_cast<Holder*>(data))[index]; };
}

template <class... Alternatives>
void fill(Type& type, std::variant<Alternatives...>& /*prototype*/) {
    using Holder = std::variant<Alternatives...>;
    type.kind = ValueKind::Variant;
    type.inner = {&typeOf<Alternatives>()...};
    type.choices = {typeOf<Alternatives>().name...};
    type.get = [](const void* data) { return static_cast<std::int64_t>(static_cast<const Holder*>(data)->index()); };
    type.set = [](void* data, std::int64_t wanted) {
        std::int64_t index = 0;
        ((index++ == wanted ? void(*static_cast<Holder*>(data) = Alternatives{}) : void()), ...);
    };
    type.entry = [](void* data, std::size_t /*index*/) {
        return std::visit([](auto& content) -> void* { return &content; }, *static_cast<Holder*>(data));
    };
}

}  // namespace erasure

template <class T>
const Type& typeOf() {
    static const Type type = [] {
        static T prototype = erasure::blank<T>();
        Type made;
        made.prototype = &prototype;
        made.copy = [](const void* from, void* to) { *static_cast<T*>(to) = *static_cast<const T*>(from); };
        erasure::fill(made, prototype);
        return made;
    }();
    return type;
}

}  // namespace jostle
