#include "widgets/canvas/thumbnail.hpp"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include "widgets/canvas/paint/scene_painter.hpp"
#include "widgets/canvas/view/framing.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

QImage renderThumbnail(const Scene& scene, QSize size, double pixel_ratio, Backdrop backdrop) {
    const Stage stage{scene};
    Camera camera;
    camera.resize(size);
    camera.turnTo(bestViewpoint(scene));
    frameSubject(camera, stage, std::min(size.width(), size.height()) / 10.0);

    QImage image{size * pixel_ratio, QImage::Format_ARGB32_Premultiplied};
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    const std::set<ItemId> no_selection;
    const PaintContext context{camera, stage, themeOf(QGuiApplication::palette()), no_selection, std::nullopt};
    Layers layers;
    layers.set(Layer::Grid, false);
    layers.set(Layer::Shadows, backdrop == Backdrop::Floor);
    ScenePainter scene_painter;
    if (backdrop == Backdrop::Floor) {
        scene_painter.paintGround(painter, context, layers);
    } else {
        scene_painter.paintRoads(painter, context);
    }
    scene_painter.paintThings(painter, context, layers, Finish::Quick);
    painter.end();
    return image;
}

}  // namespace jostle
