#pragma once

#include <memory>
#include <vector>

#include "core/scene/quantity.hpp"

class QMimeData;

namespace jostle {

/// What a drag of quantities to a chart carries.
std::unique_ptr<QMimeData> quantityMime(const std::vector<SeriesSetup>& series);

/// Empty if the drag is of something else.
std::vector<SeriesSetup> quantitiesIn(const QMimeData& mime);

}  // namespace jostle
