#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry/vectors.hpp"
#include "core/scene/item.hpp"
#include "core/scene/properties/type.hpp"

namespace jostle {

/// A value without parts. A Choice is held as the index of its entry in Type::choices.
using Leaf = std::variant<bool, std::int64_t, double, std::string, Vec2, Vec3, Quat, Colour>;

/// A read-only view of a described value. It is valid until the scene that holds the value is changed.
class Value {
public:
    Value(const Type& type, const void* data);

    const Type& type() const { return *type_; }
    ValueKind kind() const { return type_->kind; }
    bool isLeaf() const { return kind() < ValueKind::Record; }
    /// The nearest property that holds this value, with its label, unit and range. Blank for a root.
    const Property& property() const { return *property_; }

    Leaf leaf() const;
    /// Which of type().choices a Choice or a Variant has.
    std::size_t choice() const;

    /// The parts are a Record's properties, a List's entries, an Optional's content if any, or a Variant's record.
    std::size_t size() const;
    Value operator[](std::size_t index) const;
    /// A Record's property of that key.
    std::optional<Value> find(std::string_view key) const;
    /// False for a Record's property that has no effect at present, such as the mass of a static body.
    bool applies(std::size_t index) const;
    /// A Record's `name`, or nothing.
    std::string_view name() const;
    /// Null unless this Record is an item or a scene.
    const std::vector<UnknownKey>* unknownKeys() const;

    /// What a file that leaves this value out would give.
    Value byDefault() const;
    /// Bit for bit, so -0 differs from 0. Both values must be of one type.
    bool sameAs(const Value& other) const;

private:
    friend class Slot;

    Value(const Type& type, const Property& property, const void* data, const void* fallback);

    const Type* type_;
    const Property* property_;
    const void* data_;
    const void* fallback_;
};

/// A described value that can be changed. Nothing here checks a range: see faultOf().
class Slot : public Value {
public:
    Slot(const Type& type, void* data) : Value{type, data} {}

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the same parts, but ones that can be changed.
    Slot operator[](std::size_t index) const { return Slot{Value::operator[](index)}; }
    std::optional<Slot> find(std::string_view key) const;
    std::vector<UnknownKey>* unknownKeys() const;
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

    /// One Number of a vector (x, y, z) or an orientation (w, x, y, z).
    Slot component(std::size_t index) const;

    /// The leaf must hold what leaf() does.
    void set(const Leaf& leaf) const;
    /// Of a Choice or a Variant. A Variant that changes its alternative starts from the defaults.
    void choose(std::size_t index) const;
    /// Of a List, or with 0 or 1 of an Optional. New entries have their defaults.
    void resize(std::size_t count) const;
    /// Removes one entry of a List.
    void erase(std::size_t index) const;
    /// Copies a value of the same type.
    void assign(const Value& other) const;

private:
    explicit Slot(const Value& value) : Value{value} {}

    void* data() const { return const_cast<void*>(data_); }
};

/// Why the value's property does not allow that leaf, such as "must be between 0 and 1, but is 2".
std::optional<Message> faultOf(const Value& place, const Leaf& leaf);
/// Why the list's property does not allow that many entries.
std::optional<Message> faultOfCount(const Value& list, std::size_t count);

}  // namespace jostle
