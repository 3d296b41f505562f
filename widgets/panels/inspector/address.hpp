#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/scene/properties/value.hpp"

namespace jostle {

/// A record's key, or the index of any other value's part.
using AddressStep = std::variant<std::string_view, std::size_t>;
/// The way from an item down to one of its values. As it goes by keys, it holds for a body's friction and a wall's.
using Address = std::vector<AddressStep>;

inline Address operator/(Address address, const AddressStep& step) {
    address.push_back(step);
    return address;
}

/// The Value or Slot at that address, if there is one.
template <class View>
std::optional<View> follow(const View& root, const Address& address) {
    std::optional<View> at = root;
    for (auto step = address.begin(); at && step != address.end(); ++step) {
        if (const auto* key = std::get_if<std::string_view>(&*step)) {
            at = at->find(*key);
        } else {
            const std::size_t index = std::get<std::size_t>(*step);
            at = index < at->size() ? std::optional{(*at)[index]} : std::nullopt;
        }
    }
    return at;
}

/// The type itself, or the type inside it if it is an optional.
inline const Type& withoutOptional(const Type& type) {
    return *(type.kind == ValueKind::Optional ? type.inner.front() : &type);
}

/// The value itself, or its content if it is an optional.
inline std::optional<Value> contentOf(const Value& value) {
    if (value.kind() != ValueKind::Optional) {
        return value;
    }
    return value.size() == 1 ? std::optional{value[0]} : std::nullopt;
}

/// The same for writing: an empty optional is filled first.
inline Slot filled(const Slot& slot) {
    if (slot.kind() != ValueKind::Optional) {
        return slot;
    }
    slot.resize(1);
    return slot[0];
}

inline bool isLeafType(const Type& type) {
    return withoutOptional(type).kind < ValueKind::Record;
}

}  // namespace jostle
