#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/scene/item_kind.hpp"

namespace jostle {

/// Names an item for as long as its scene is in memory, through renames and undo. Scene files do not hold ids, so
/// no result may depend on an id's value.
enum class ItemId : std::uint32_t { None = 0 };

struct Colour {
    std::uint8_t red{0};
    std::uint8_t green{0};
    std::uint8_t blue{0};

    bool operator==(const Colour&) const = default;
};

/// A key that this version does not know, kept so that saving writes it back.
struct UnknownKey {
    std::vector<std::string> path;  ///< From the item or scene that holds it down to the key itself.
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};

/// What everything in a scene's lists has. A kind of item derives from it, and adds:
///
///     static const ItemKind kKind;
///     static constexpr auto kPlace = &Wall::points;  // The point or points that say where it is, or nullptr.
///     void describe(Fields& fields, Wall& wall);     // Beside the struct. See properties/describe.hpp.
struct Item {
    ItemId id{ItemId::None};
    std::string name;
    bool hidden{false};  ///< Not drawn, but still simulated.
    bool locked{false};  ///< Cannot be picked or moved on the canvas.
    std::vector<UnknownKey> unknown_keys;

    bool operator==(const Item&) const = default;
};

}  // namespace jostle
