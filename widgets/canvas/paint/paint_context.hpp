#pragma once

#include <optional>
#include <set>

#include "widgets/canvas/stage/stage.hpp"
#include "widgets/canvas/view/camera.hpp"

namespace jostle {

struct Theme;

/// What a painter gets. Its QPainter works in screen coordinates, with antialiasing on, and is handed back as found.
struct PaintContext {
    const Camera& camera;
    const Stage& stage;
    const Theme& theme;
    const std::set<ItemId>& selected;
    std::optional<Participant> selected_part;
};

}  // namespace jostle
