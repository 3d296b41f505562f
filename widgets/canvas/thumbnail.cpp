#include "widgets/canvas/thumbnail.hpp"

#include <QPainter>

#include "widgets/canvas/view/framing.hpp"

namespace jostle {

QImage renderThumbnail(const Scene& scene, QSize size, double pixel_ratio) {
    CanvasScene canvas{scene};
    Camera camera;
    camera.resize(size);
    camera.turnTo(bestViewpoint(scene));
    frameSubject(camera, canvas, std::min(size.width(), size.height()) / 10.0);
    canvas.setCamera(camera);
    canvas.setShown(Layer::Grid, false);

    QImage image{size * pixel_ratio, QImage::Format_ARGB32_Premultiplied};
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    QPainter painter{&image};
    canvas.renderView(painter);
    painter.end();
    return image;
}

}  // namespace jostle
