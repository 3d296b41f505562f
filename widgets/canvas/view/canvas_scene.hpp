#pragma once

#include <QGraphicsScene>
#include <QTimer>
#include <functional>
#include <vector>

#include "widgets/canvas/paint/scene_painter.hpp"

namespace jostle {

class Document;
class ShownScene;
class Toolbox;

/// What the canvas shows, as a stack of graphics items over the ground.
///
/// Its coordinates are the view's pixels, and an item is a whole sheet of the picture and not one body. The camera is
/// no 2D transform, depth order runs across all solids, and ten thousand items would take three frames' time.
class CanvasScene : public QGraphicsScene {
    Q_OBJECT

public:
    CanvasScene(const Document& document, const ShownScene& shown, const Camera& camera, const Layers& layers,
                const Toolbox& toolbox);

    /// Paints the picture in full detail, and without what only serves the editing.
    void renderForExport(QPainter& painter);

    /// The picture has moved. It is painted in a hurry until it has been still for a moment.
    void noteMotion() { settling_.start(); }

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    using Paint = std::function<void(QPainter&, const PaintContext&)>;

    void addSheet(Paint paint);
    /// A sheet that is shown with that layer.
    void addSheet(Layer layer, Paint paint);
    void addEditingSheet(Paint paint);
    PaintContext context() const;
    void prepare(QPainter& painter) const;

    const Document& document_;
    const ShownScene& shown_;
    const Camera& camera_;
    const Layers& layers_;
    ScenePainter scene_painter_;
    bool exporting_{false};
    QTimer settling_;
};

}  // namespace jostle
