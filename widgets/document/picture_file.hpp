#pragma once

#include <QSize>
#include <QString>
#include <functional>

#include "widgets/document/forward.hpp"

class QImage;

namespace jostle {

struct Picture;

/// Holds that PNG or JPEG file, which is scaled down if it is large. Throws an InputError.
Picture readPicture(const QString& path);
/// Null if its data is damaged.
QImage imageOf(const Picture& picture);

/// Writes what `draw` paints: as SVG if the path ends in ".svg", and else as PNG of twice that size. Throws Error and
/// leaves an older file whole.
void writePictureFile(const QString& path, QSize size, const std::function<void(QPainter&)>& draw);

}  // namespace jostle
