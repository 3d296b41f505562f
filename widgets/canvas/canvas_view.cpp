#include "widgets/canvas/canvas_view.hpp"

#include <QAction>
#include <QHelpEvent>
#include <QMenu>
#include <QToolTip>

#include "widgets/canvas/canvas_parts.hpp"
#include "widgets/canvas/paint/marks.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/tools/outline_tools.hpp"
#include "widgets/canvas/tools/select/select_tool.hpp"
#include "widgets/canvas/view/image_export.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// m across the view. Nearer than that, a first road would fill it.
constexpr double kRoomForRoads = 160;

}  // namespace

CanvasView::Parts::Parts(CanvasView& view, Document& shown_document, Playback& its_playback)
    : document{shown_document},
      playback{its_playback},
      shown{document, playback},
      navigator{shown.stage(), document.selection()},
      snapping{navigator.camera(), shown.stage()},
      switches{layers, snapping},
      tool_context{document, playback, navigator.camera(), shown.stage(), snapping},
      toolbox{tool_context, layers},
      commands{tool_context, toolbox, view},
      scene{document, shown, navigator.camera(), layers, toolbox},
      actions{.tools = toolbox.actions(),
              .clipboard = commands.clipboardActions(),
              .arrange = commands.arrangeActions(),
              .viewpoints = navigator.viewpointActions(),
              .zoom = navigator.zoomActions(),
              .snapping = switches.snappingActions(),
              .layers = switches.layerActions()} {}

CanvasView::CanvasView(Document& document, Playback& playback, QWidget* parent)
    : QGraphicsView{parent}, parts_{std::make_unique<Parts>(*this, document, playback)} {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("The scene. The arrow keys move the selection."));
    setScene(&parts_->scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setCacheMode(CacheBackground);
    setInteractive(false);
    setAcceptDrops(true);
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    const CanvasActions& actions = parts_->actions;
    addActions(actions.tools + actions.clipboard + actions.arrange + actions.viewpoints + actions.zoom);
    connectParts();
    parts_->navigator.showAfresh();
    showToolState();
}

CanvasView::~CanvasView() {
    // Taking the parts apart must not call back into them.
    setScene(nullptr);
    parts_.reset();
}

void CanvasView::connectParts() {
    Parts& parts = *parts_;
    const auto repaint = [this] { viewport()->update(); };
    connect(&parts.shown, &ShownScene::changed, this, [this](bool same_scene) {
        if (!parts_->toolbox.current().isBusy()) {
            parts_->navigator.follow();
        }
        parts_->scene.noteMotion();
        if (!same_scene) {
            resetCachedContent();
        }
        viewport()->update();
    });
    connect(&parts.document, &Document::changed, this, [this](const DocumentChange& change) {
        if (change.replaced) {
            parts_->switches.actionOf(Layer::Note).setChecked(true);
            parts_->navigator.showAfresh();
        } else {
            parts_->navigator.keepAsItIs();
        }
    });
    connect(&parts.document, &Document::problemsChanged, this, repaint);
    connect(&parts.document, &Document::revealRequested, this, &CanvasView::revealSelection);
    connect(&parts.document.selection(), &Selection::changed, this, &CanvasView::showToolState);
    connect(&parts.playback, &Playback::playingChanged, this, &CanvasView::showToolState);
    connect(&parts.navigator, &Navigator::moved, this, &CanvasView::repaintGround);
    connect(&parts.navigator, &Navigator::moved, this, &CanvasView::resendPointer);
    connect(&parts.edge_scroll, &QTimer::timeout, this, [this] { parts_->scrollAtEdge(); });
    connect(&parts.navigator, &Navigator::moved, &parts.scene, &CanvasScene::noteMotion);
    connect(&parts.switches, &Switches::changed, this, &CanvasView::repaintGround);
    connect(&parts.toolbox, &Toolbox::changed, this, &CanvasView::showToolState);
    connect(&parts.toolbox, &Toolbox::placingEnded, this, &CanvasView::disarmed);
    connect(&parts.toolbox, &Toolbox::chosen, this, [this](const Tool& tool) {
        if (tool.needsFloor() && camera().isLevel()) {
            parts_->navigator.look(Viewpoint::plan());
        }
        if (qobject_cast<const RoadTool*>(&tool) != nullptr && parts_->document.scene().roads.empty()) {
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
    const bool is_traffic = !fragment.roads.empty() || !fragment.sources.empty() || !fragment.lights.empty();
    if (is_traffic && camera().isLevel()) {
        parts_->navigator.look(Viewpoint::plan());
    }
    if (!fragment.roads.empty() && parts_->document.scene().roads.empty()) {
        parts_->navigator.makeRoomFor(kRoomForRoads);
    }
    parts_->toolbox.carry(fragment, screen);
}

void CanvasView::revealSelection() {
    parts_->navigator.revealSelection();
}

void CanvasView::exportImage(const QString& path) {
    writeImage(parts_->scene, path);
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    parts_->scene.setSceneRect(viewport()->rect());
    parts_->navigator.resize(viewport()->size());
    QGraphicsView::resizeEvent(event);
}

void CanvasView::repaintGround() {
    resetCachedContent();
    viewport()->update();
}

void CanvasView::showToolState() {
    const bool steers = parts_->steering && parts_->steering->moved;
    viewport()->setCursor(steers ? Qt::ClosedHandCursor : parts_->toolbox.current().cursor());
    viewport()->update();
    if (const QString now = hint(); std::exchange(parts_->hint, now) != now) {
        emit hintChanged(now);
    }
}

void CanvasView::showProblemTip(const QHelpEvent& event) {
    for (const ProblemMark& mark : problemMarks(parts_->document, parts_->shown.stage(), camera())) {
        if (parts_->layers.shows(Layer::Problems) && lengthOf(mark.at - event.pos()) <= kProblemMarkRadius + 2) {
            const QString words = translated(mark.problem->cause) + '\n' + translated(mark.problem->remedy);
            QToolTip::showText(event.globalPos(), plainToolTip(words), this);
            return;
        }
    }
    QToolTip::hideText();
}

void CanvasView::openMenu(QPoint at) {
    auto* menu = new QMenu{this};
    menu->setObjectName("canvas_menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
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
