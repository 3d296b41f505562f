#pragma once

#include <QString>

namespace jostle {

class CanvasScene;

/// As SVG if the path ends in ".svg", and else as PNG at twice the view's size. Throws Error and leaves an older file
/// whole.
void writeImage(CanvasScene& scene, const QString& path);

}  // namespace jostle
