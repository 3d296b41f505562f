#pragma once

#include <vector>

#include "core/analysis/tables/table.hpp"

namespace jostle {

/// Two things that touch, in either order.
struct Pair {
    Participant a;
    Participant b;

    Pair sorted() const { return b < a ? Pair{b, a} : *this; }

    auto operator<=>(const Pair&) const = default;
};

/// The least that a reader's frames must hold, beside the totals. They may hold more.
struct FrameNeeds {
    TableSet tables;
    /// The contacts of these pairs are needed, even if `tables` leaves contacts out.
    std::vector<Pair> pairs;

    static FrameNeeds everything() { return {TableSet{}.set()}; }

    /// The tables with these rows.
    template <class... Rows>
    static FrameNeeds of() {
        FrameNeeds needs;
        (needs.tables.set(tableOf(typeid(Rows)).index), ...);
        return needs;
    }
};

}  // namespace jostle
