#include "widgets/canvas/view/canvas_scene.hpp"

#include <QGraphicsItem>
#include <QPainter>
#include <QScopedValueRollback>

#include "widgets/canvas/paint/contact_painter.hpp"
#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/paint/marks.hpp"
#include "widgets/canvas/stage/shown_scene.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// An item as large as the view.
class Sheet : public QGraphicsItem {
public:
    explicit Sheet(std::function<void(QPainter&)> paint) : paint_{std::move(paint)} {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    QRectF boundingRect() const override { return scene() != nullptr ? scene()->sceneRect() : QRectF{}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

bool isEmpty(const Scene& scene) {
    return std::apply([](const auto&... lists) { return (lists.empty() && ...); }, scene.lists());
}

}  // namespace

CanvasScene::CanvasScene(const Document& document, const ShownScene& shown, const Camera& camera, const Layers& layers,
                         const Toolbox& toolbox)
    : document_{document}, shown_{shown}, camera_{camera}, layers_{layers} {
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds{200});
    connect(&settling_, &QTimer::timeout, this, [this] { update(); });
    setItemIndexMethod(NoIndex);
    setSceneRect(camera.viewport());
    addSheet([this](QPainter& painter, const PaintContext& context) {
        const Finish on_screen = settling_.isActive() ? Finish::Hurried : Finish::Quick;
        scene_painter_.paintThings(painter, context, layers_, exporting_ ? Finish::Fine : on_screen);
        if (context.stage.frame() == nullptr || context.stage.frame()->step == 0) {
            paintVelocities(painter, context);
        }
    });
    addSheet(Layer::Ghosts, [this](QPainter& painter, const PaintContext& context) {
        if (shown_.reference() != nullptr) {
            paintGhosts(painter, context, *shown_.reference());
        }
    });
    addEditingSheet([](QPainter& painter, const PaintContext& context) {
        paintOutlines(painter, context, context.selected, context.selected_part, context.theme.accent);
    });
    addSheet(Layer::Names, paintNames);
    addSheet(Layer::Contacts, [this](QPainter& painter, const PaintContext& context) {
        paintContacts(painter, context, document_.selection().contact().value_or(PickedContact{}).id);
    });
    addEditingSheet([this](QPainter& painter, const PaintContext& context) {
        if (layers_.shows(Layer::Problems)) {
            paintProblems(painter, context, document_);
        }
    });
    addSheet(Layer::Note, paintNote);
    addSheet(paintScaleBar);
    addEditingSheet([this, &toolbox](QPainter& painter, const PaintContext& context) {
        if (isEmpty(context.stage.scene()) && !toolbox.current().isBusy()) {
            paintInvitation(painter, context);
        }
        if (layers_.shows(Layer::Note)) {
            paintNoteClose(painter, context);
        }
        paintCompass(painter, context);
        toolbox.current().paint(painter);
    });
}

void CanvasScene::renderForExport(QPainter& painter) {
    const QScopedValueRollback exporting{exporting_, true};
    render(&painter, sceneRect(), sceneRect());
}

void CanvasScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    prepare(*painter);
    scene_painter_.paintGround(*painter, context(), layers_);
    painter->restore();
}

void CanvasScene::addSheet(Paint paint) {
    addItem(new Sheet{[this, paint = std::move(paint)](QPainter& painter) {
        prepare(painter);
        paint(painter, context());
    }});
}

void CanvasScene::addSheet(Layer layer, Paint paint) {
    addSheet([this, layer, paint = std::move(paint)](QPainter& painter, const PaintContext& context) {
        if (layers_.shows(layer)) {
            paint(painter, context);
        }
    });
}

void CanvasScene::addEditingSheet(Paint paint) {
    addSheet([this, paint = std::move(paint)](QPainter& painter, const PaintContext& context) {
        if (!exporting_) {
            paint(painter, context);
        }
    });
}

PaintContext CanvasScene::context() const {
    const Selection& selection = document_.selection();
    return {camera_, shown_.stage(), ToolContext::theme(), selection.items(), selection.part()};
}

void CanvasScene::prepare(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
}

}  // namespace jostle
