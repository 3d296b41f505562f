#pragma once

#include <QSize>
#include <QString>
#include <functional>

class QPainter;

namespace jostle {

/// Writes what `draw` paints: as SVG if the path ends in ".svg", and else as PNG of twice that size. Throws Error and
/// leaves an older file whole.
void writePictureFile(const QString& path, QSize size, const std::function<void(QPainter&)>& draw);

}  // namespace jostle
