#include "widgets/canvas/view/image_export.hpp"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

#include "core/io/files/atomic_file.hpp"
#include "widgets/canvas/view/canvas_scene.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

void writeSvg(CanvasScene& scene, QIODevice& out) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setSize(scene.sceneRect().size().toSize());
    svg.setViewBox(scene.sceneRect());
    svg.setResolution(QImage{1, 1, QImage::Format_RGB32}.logicalDpiX());
    svg.setTitle(QStringLiteral("Jostle"));
    QPainter painter{&svg};
    scene.renderForExport(painter);
}

void writePng(CanvasScene& scene, QIODevice& out) {
    constexpr int kPixelRatio = 2;
    QImage image{scene.sceneRect().size().toSize() * kPixelRatio, QImage::Format_RGB32};
    image.setDevicePixelRatio(kPixelRatio);
    QPainter painter{&image};
    scene.renderForExport(painter);
    painter.end();
    image.save(&out, "PNG");
}

}  // namespace

void writeImage(CanvasScene& scene, const QString& path) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(QLatin1String{".svg"}, Qt::CaseInsensitive)) {
        writeSvg(scene, bytes);
    } else {
        writePng(scene, bytes);
    }
    writeFileAtomically(toPath(path), bytes.data().toStdString());
}

}  // namespace jostle
