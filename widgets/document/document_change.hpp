#pragma once

#include <vector>

#include "core/scene/item.hpp"

namespace jostle {

/// What differs between the document's scene and the one before. Committing a gesture reports all of it once more,
/// without `preview`, so a listener may already know an added item.
struct DocumentChange {
    bool replaced{false};  ///< Another scene altogether: new, opened or recovered. Nothing else is then set.
    bool settings{false};  ///< The world, the title, the note, or anything else that is neither an item nor a chart.
    bool charts{false};
    bool preview{false};  ///< A gesture is shown or taken back. What is committed has not changed.
    std::vector<ItemId> added;
    std::vector<ItemId> removed;
    std::vector<ItemId> edited;
};

}  // namespace jostle
