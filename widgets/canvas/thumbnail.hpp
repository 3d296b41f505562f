#pragma once

#include <QImage>
#include <QSize>

#include "core/scene/scene.hpp"

namespace jostle {

enum class Backdrop : std::uint8_t { Floor, Transparent };

/// A picture of the whole scene or fragment in the current theme, from the viewpoint that suits it. The size is in
/// device-independent pixels.
QImage renderThumbnail(const Scene& scene, QSize size, double pixel_ratio, Backdrop backdrop);

}  // namespace jostle
