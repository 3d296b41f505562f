#include "core/simulation/relevance.hpp"

#include <algorithm>
#include <tuple>

namespace jostle {
namespace {

template <class Kind>
bool actAlike(const Kind& before, const Kind& after) {
    if (before == after) {
        return true;
    }
    Kind dressed = before;
    dressed.hidden = after.hidden;
    dressed.locked = after.locked;
    dressed.unknown_keys = after.unknown_keys;
    if constexpr (std::is_same_v<Kind, Body> || std::is_same_v<Kind, Wall> || std::is_same_v<Kind, Creature>) {
        dressed.colour = after.colour;
    }
    return dressed == after;
}

template <class Kind>
bool listsActAlike(const std::vector<Kind>& before, const Scene& after) {
    return std::ranges::equal(before, after.all<Kind>(), actAlike<Kind>);
}

}  // namespace

bool differsForARun(const Scene& before, const Scene& after) {
    const auto all_alike = [&](const auto&... lists) { return (listsActAlike(lists, after) && ...); };
    return before.world != after.world || !std::apply(all_alike, before.lists());
}

}  // namespace jostle
