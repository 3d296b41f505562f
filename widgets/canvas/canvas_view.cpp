#include "widgets/canvas/canvas_view.hpp"

#include <QAction>
#include <QMenu>
#include <QPainter>

#include "widgets/canvas/canvas_parts.hpp"
#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/view/toggles.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/picture_file.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// m across the view. Nearer than that, a first road would fill it.
constexpr double kRoomForRoads = 160;

}  // namespace

CanvasView::Parts::Parts(CanvasView& view, Document& shown_document, Playback& its_playback)
    : document{shown_document},
      playback{its_playback},
      scene{document, playback},
      navigator{scene, document.selection()},
      snapping{navigator.camera(), scene},
      tool_context{document, playback, navigator.camera(), scene, snapping},
      toolbox{tool_context},
      commands{tool_context, toolbox, view},
      actions{.tools = toolbox.actions(),
              .clipboard = commands.clipboardActions(),
              .arrange = commands.arrangeActions(),
              .viewpoints = navigator.viewpointActions(),
              .zoom = navigator.zoomActions(),
              .snapping = snappingActions(snapping, &toolbox),
              .layers = layerActions(scene)} {
    actions.lab = actions.layers.sliced(static_cast<qsizetype>(Layer::Forces), 3);
}

CanvasView::CanvasView(Document& document, Playback& playback, QWidget* parent)
    : QGraphicsView{parent}, parts_{std::make_unique<Parts>(*this, document, playback)} {
    identify(*this, "canvas", tr("Canvas"));
    setAccessibleDescription(tr("The scene. The arrow keys move the selection."));
    setScene(&parts_->scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setCacheMode(CacheBackground);
    setRenderHint(QPainter::Antialiasing);
    setOptimizationFlag(DontSavePainterState);
    setTransformationAnchor(NoAnchor);
    setAcceptDrops(true);
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    const CanvasActions& actions = parts_->actions;
    addActions(actions.tools + actions.clipboard + actions.arrange + actions.viewpoints + actions.zoom + actions.lab);
    connectParts();
    showAfresh();
    showToolState();
}

CanvasView::~CanvasView() {
    // Taking the parts apart must not call back into them.
    setScene(nullptr);
    parts_.reset();
}

void CanvasView::connectParts() {
    Parts& parts = *parts_;
    connect(&parts.scene, &EditorScene::refreshed, this, [this](bool same_scene) {
        if (!parts_->toolbox.current().isBusy()) {
            parts_->navigator.follow();
        }
        if (!same_scene) {
            resetCachedContent();
        }
        parts_->toolbox.showHandles();
    });
    connect(&parts.document, &Document::changed, this, [this](const DocumentChange& change) {
        if (change.replaced) {
            showAfresh();
        } else {
            parts_->navigator.keepAsItIs();
        }
    });
    connect(&parts.document, &Document::revealRequested, &parts.navigator, &Navigator::revealSelection);
    connect(&parts.document.selection(), &Selection::changed, this, &CanvasView::showToolState);
    connect(&parts.playback, &Playback::playingChanged, this, &CanvasView::showToolState);
    connect(&parts.navigator, &Navigator::moved, this, &CanvasView::showCamera);
    connect(&parts.edge_scroll, &QTimer::timeout, this, [this] { parts_->scrollAtEdge(); });

    for (const QAction* layer : std::as_const(parts.actions.layers)) {
        connect(layer, &QAction::toggled, this, &CanvasView::repaintGround);
    }
    connect(&parts.toolbox, &Toolbox::changed, this, &CanvasView::showToolState);
    connect(&parts.toolbox, &Toolbox::placingEnded, this, &CanvasView::disarmed);
    connect(&parts.toolbox, &Toolbox::chosen, this, [this](const Tool& tool) {
        if (tool.needsFloor() && camera().isLevel()) {
            parts_->navigator.look(Viewpoint::plan());
        }
        if (tool.drawsRoads() && parts_->document.scene().roads.empty()) {
            parts_->navigator.makeRoomFor(kRoomForRoads);
        }
        setFocus();
    });
    onThemeChange(*this, [this](const Theme& /*theme*/) { repaintGround(); });
}

const CanvasActions& CanvasView::actionGroups() const {
    return parts_->actions;
}

const Camera& CanvasView::camera() const {
    return parts_->navigator.camera();
}

QString CanvasView::hint() const {
    return parts_->toolbox.current().hint();
}

void CanvasView::arm(const Scene& fragment) {
    setFocus();
    carry(fragment, parts_->pointer ? parts_->pointer->screen : camera().viewport().center());
}

void CanvasView::carry(const Scene& fragment, QPointF screen) {
    const bool is_traffic =
        !fragment.roads.empty() || !fragment.sources.empty() || !fragment.lights.empty() || !fragment.flows.empty();
    if (is_traffic && camera().isLevel()) {
        parts_->navigator.look(Viewpoint::plan());
    }
    if (!fragment.roads.empty() && parts_->document.scene().roads.empty()) {
        // A whole junction is as high as it is wide.
        parts_->navigator.makeRoomFor(
            fragment.roads.size() == 1 ? kRoomForRoads : 1.5 * kRoomForRoads * std::max(1.0 * width() / height(), 1.0));
    }
    parts_->toolbox.carry(fragment, screen);
}

void CanvasView::exportImage(const QString& path) {
    writePictureFile(path, viewport()->size(), [this](QPainter& painter) {
        parts_->scene.setQuality(Quality::Export);
        parts_->scene.renderView(painter);
        parts_->scene.setQuality(Quality::Normal);
    });
}

QImage CanvasView::picture(QSize size) {
    const QSizeF whole = camera().viewport().size();
    QImage image{size, QImage::Format_RGB32};
    image.setDevicePixelRatio(std::min(size.width() / whole.width(), size.height() / whole.height()));
    Camera wider = camera();
    wider.resize(image.deviceIndependentSize());
    parts_->scene.setCamera(wider);
    parts_->scene.setQuality(Quality::Export);
    QPainter painter{&image};
    parts_->scene.renderView(painter);
    painter.end();
    parts_->scene.setQuality(Quality::Normal);
    parts_->scene.setCamera(camera());
    image.setDevicePixelRatio(1);
    return image;
}

bool CanvasView::isUpToDate() const {
    return parts_->scene.isUpToDate();
}

void CanvasView::paintEvent(QPaintEvent* event) {
    parts_->scene.layOut();
    QGraphicsView::paintEvent(event);
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const PaintContext context{camera(), parts_->scene, parts_->scene.theme()};
    const Tool& tool = parts_->toolbox.current();
    painter->setWorldTransform({});
    if (parts_->scene.scene().itemCount() == 0 && !tool.isBusy()) {
        paintPlaceholder(*painter, context);
    }
    if (context.canvas.shows(Layer::Note)) {
        paintNoteClose(*painter, context);
    }
    paintGizmo(*painter, context);
    tool.paint(*painter);
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    parts_->navigator.resize(viewport()->size());
    QGraphicsView::resizeEvent(event);
}

void CanvasView::showCamera() {
    parts_->scene.setCamera(camera());
    parts_->scene.noteMotion();
    parts_->toolbox.showHandles();
    // The transform holds the pan as well, since the scroll bars count in whole pixels and overflow at a high zoom.
    // With one pixel to show, they stay at rest.
    setSceneRect(camera().screenToScene(QRectF{0, 0, 1, 1}));
    setTransform(camera().transform());
    resetCachedContent();
    resendPointer();
    noteView();
}

void CanvasView::showAfresh() {
    const std::optional<SavedView> saved = parts_->document.view();
    const SavedView shown = saved.value_or(SavedView{});
    parts_->noteAction().setChecked(true);
    parts_->actions.lab[0]->setChecked(shown.forces);
    parts_->actions.lab[1]->setChecked(shown.motion);
    parts_->actions.lab[2]->setChecked(shown.trails);
    parts_->navigator.showAfresh(saved);
}

void CanvasView::noteView() {
    const CanvasScene& shown = parts_->scene;
    parts_->document.setView(SavedView{camera().viewpoint().yaw, camera().viewpoint().tilt, tidied(camera().centre()),
                                       tidied(camera().viewport().height() / camera().scale()),
                                       shown.shows(Layer::Forces), shown.shows(Layer::Motion),
                                       shown.shows(Layer::Trails)});
}

void CanvasView::repaintGround() {
    resetCachedContent();
    parts_->scene.showSelection();
    noteView();
}

void CanvasView::showToolState() {
    parts_->toolbox.showHandles();
    const bool drags_camera = parts_->camera_drag && parts_->camera_drag->moved;
    viewport()->setCursor(drags_camera ? Qt::ClosedHandCursor : parts_->toolbox.current().cursor());
    viewport()->update();
    if (const QString now = hint(); std::exchange(parts_->hint, now) != now) {
        emit hintChanged(now);
    }
}

void CanvasView::openMenu(QPoint at) {
    auto* menu = transient(new QMenu{this});
    menu->setObjectName("canvas_menu");
    parts_->commands.fillMenu(*menu);
    menu->addSeparator();
    QMenu* view_menu = menu->addMenu(icon("orbit"), tr("View"));
    view_menu->addActions(parts_->actions.viewpoints);
    view_menu->addSeparator();
    view_menu->addActions(parts_->actions.zoom);
    menu->addMenu(icon("layers"), tr("Layers"))->addActions(parts_->actions.layers);
    menu->popup(viewport()->mapToGlobal(at));
}

}  // namespace jostle
