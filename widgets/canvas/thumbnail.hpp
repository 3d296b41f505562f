#pragma once

#include <QImage>
#include <QSize>

#include "core/scene/scene.hpp"

namespace jostle {

/// A picture of the whole scene in the current theme, from the viewpoint that suits it. The size is in
/// device-independent pixels.
QImage renderThumbnail(const Scene& scene, QSize size, double pixel_ratio);

}  // namespace jostle
