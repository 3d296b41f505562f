#pragma once

#include <algorithm>
#include <stdexcept>

#include "core/analysis/tables/columns.hpp"

// Reads descriptions at compile time, so that a column or a member that one leaves out is an error of the build.

namespace jostle {

/// Initialises anything but a struct, so the braces of a struct take one for each member, however deep.
struct AnyMember {
    template <class Member>
        requires(!std::is_aggregate_v<Member>)
    operator Member() const;  // NOLINT(*-explicit-constructor, *-explicit-conversions)
};

template <class Value, class... Members>
consteval std::size_t memberCount() {
    if constexpr (!std::is_aggregate_v<Value>) {
        return 1;
    } else if constexpr (requires { Value{Members{}..., AnyMember{}}; }) {
        return memberCount<Value, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

template <class Value>
consteval std::ptrdiff_t columnCount() {
    if constexpr (std::is_same_v<Value, Quat>) {
        return 4;
    } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec3>) {
        return Value::SizeAtCompileTime;
    } else if constexpr (std::is_invocable_v<Value>) {
        return columnCount<std::invoke_result_t<Value>>();
    } else {
        return 1;
    }
}

/// Only the addresses of its members are used.
template <class Row>
inline const Row kSomeRow{};

template <class Description>
consteval std::size_t recordedMemberCount() {
    std::size_t count = 0;
    const auto add = [&]<class Use, class... Values>(Use, std::string_view names, const Values&...) {
        if (std::ranges::count(names, ',') + 1 != (columnCount<Values>() + ...)) {
            throw std::logic_error{"Each column needs one name."};
        }
        count += Use::kRecorded ? (memberCount<Values>() + ...) : 0;
    };
    forEachGroup<Description>(kSomeRow<typename Description::Row>, add);
    return count;
}

}  // namespace jostle
