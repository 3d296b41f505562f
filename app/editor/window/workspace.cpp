#include "app/editor/window/workspace.hpp"

#include <QDockWidget>
#include <QMenu>
#include <QResizeEvent>
#include <QSettings>

#include "app/editor/session.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/charts/contact_table.hpp"
#include "widgets/charts/custom_charts.hpp"
#include "widgets/charts/energy_view.hpp"
#include "widgets/charts/findings_list.hpp"
#include "widgets/charts/impulse_view.hpp"
#include "widgets/charts/solver_view.hpp"
#include "widgets/charts/timeline.hpp"
#include "widgets/charts/traffic_view.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/panels/inspector/inspector_panel.hpp"
#include "widgets/panels/inspector/sliders.hpp"
#include "widgets/panels/outline/outline_panel.hpp"
#include "widgets/panels/palette/palette_panel.hpp"
#include "widgets/panels/problems_panel.hpp"

namespace jostle {
namespace {

constexpr const char* kLayoutSetting = "window/layout";
/// A remembered layout of another version is not used.
constexpr int kLayoutVersion = 1;
/// In a narrower window the charts also take the room below the outline, if it is high enough.
constexpr int kRoomyWidth = 1500;
constexpr int kRoomyHeight = 760;

void bringUp(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

}  // namespace

Workspace::Workspace(Session& session, QWidget* parent)
    : QMainWindow{parent},
      canvas_{new CanvasView{session.document, session.playback}},
      timeline_{new Timeline{session.document, session.playback}},
      palette_{new PalettePanel{session.document}},
      outline_{new OutlinePanel{session.document}},
      custom_charts_{new CustomCharts{session.document, session.playback}},
      traffic_{new TrafficView{session.document, session.playback}},
      rearrange_{makeAction(
          this, {"rearrange", tr("Re&arrange Panels"), tr("Give every panel a title bar by which you can drag it")},
          [this] { updateTitleBars(); })} {
    rearrange_->setCheckable(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    // The gap shows as a line.
    QWidget* middle = widgetOf(columnOf({{canvas_, 1}, timeline_}, 1));
    middle->setBackgroundRole(QPalette::Mid);
    middle->setAutoFillBackground(true);
    timeline_->setBackgroundRole(QPalette::Window);
    timeline_->setAutoFillBackground(true);
    setCentralWidget(middle);

    addPanels(session);
    addCharts(session);
    placeDocks();
    const auto follow_scene = [this, &document = session.document] {
        const Scene& scene = *document.committed();
        showContactDocks(!laid_out_ || scene.roads.empty() || !scene.bodies.empty() || !scene.creatures.empty() ||
                         !scene.walls.empty());
    };
    connect(&session.document, &Document::changed, this, follow_scene, Qt::QueuedConnection);
}

QDockWidget* Workspace::makeDock(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget{title, this};
    dock->setObjectName(name + "_dock");
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    QSizePolicy policy = content->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    content->setSizePolicy(policy);
    dock->setWidget(widgetOf(columnOf({content})));
    // Qt only moves a dock behind another's tab out of sight, where it would go on working and take the tab key.
    connect(dock, &QDockWidget::visibilityChanged, content,
            [dock, content] { content->setVisible(dock->geometry().right() >= 0); });
    connect(dock, &QDockWidget::visibilityChanged, this, &Workspace::updateTitleBars, Qt::QueuedConnection);
    return dock;
}

void Workspace::addPanels(Session& session) {
    QDockWidget* palette = makeDock("palette", tr("Palette"), palette_);
    QDockWidget* outline = makeDock("outline", tr("Outline"), outline_);
    problems_ = makeDock("problems", tr("Problems"), new ProblemsPanel{session.document});
    auto* properties = new InspectorPanel{session.document, session.playback};
    properties->offerForJunctions(traffic_->compareAction());
    QDockWidget* inspector = makeDock("inspector", tr("Inspector"), properties);
    new SliderPanel{session.document, canvas_};
    stacks_ = {{Qt::LeftDockWidgetArea, {palette}},
               {Qt::LeftDockWidgetArea, {outline, problems_}},
               {Qt::RightDockWidgetArea, {inspector}}};

    connect(palette_, &PalettePanel::chosen, canvas_, &CanvasView::arm);
    connect(canvas_, &CanvasView::disarmed, palette_, &PalettePanel::clearSelection);
    connect(palette_, &PalettePanel::attentionWanted, palette, [palette] { bringUp(*palette); });
    connect(outline_, &OutlinePanel::attentionWanted, outline, [outline] { bringUp(*outline); });
    outline_->addToContextMenu(canvas_->actionGroups().clipboard + QList{palette_->keepAction()});
}

void Workspace::addCharts(Session& session) {
    Document& document = session.document;
    Playback& playback = session.playback;
    stacks_.push_back({Qt::BottomDockWidgetArea,
                       {makeDock("impulses", tr("Impulses"), new ImpulseView{document, playback}),
                        makeDock("contacts", tr("Contacts"), new ContactTable{document, playback}),
                        makeDock("findings", tr("Findings"), new FindingsList{document, playback})}});
    stacks_.push_back(
        {Qt::BottomDockWidgetArea,
         {makeDock("energy", tr("Energy"), new EnergyView{document, playback}),
          makeDock("charts", tr("My Charts"), custom_charts_), makeDock("traffic", tr("Traffic"), traffic_),
          makeDock("solver", tr("Solver"), new SolverView{document, playback})}});
}

QList<QAction*> Workspace::dockActions() const {
    QList<QAction*> actions;
    for (const Stack& stack : stacks_) {
        for (const QDockWidget* dock : stack.docks) {
            actions.push_back(dock->toggleViewAction());
        }
    }
    return actions;
}

QMenu* Workspace::createPopupMenu() {
    auto* menu = new QMenu{this};
    menu->addActions(dockActions());
    menu->addSeparator();
    menu->addAction(rearrange_);
    return menu;
}

void Workspace::showProblems() {
    bringUp(*problems_);
}

void Workspace::resetLayout() {
    for (const Stack& stack : stacks_) {
        for (QDockWidget* dock : stack.docks) {
            removeDockWidget(dock);
        }
    }
    placeDocks();
    sizeDocks();
}

void Workspace::placeDocks() {
    for (const Stack& stack : stacks_) {
        addDockWidget(stack.area, stack.docks.front());
    }
    for (const Stack& stack : stacks_) {
        for (QDockWidget* dock : stack.docks) {
            if (dock != stack.docks.front()) {
                tabifyDockWidget(stack.docks.front(), dock);
            }
            dock->show();
        }
        stack.docks.front()->raise();
    }
}

void Workspace::sizeDocks() {
    const auto top = [this](std::size_t stack) { return stacks_[stack].docks.front(); };
    const int left = palette_->sizeHint().width();
    const int right = top(2)->sizeHint().width();
    // A small window has the height for only one stack of charts beside the outline.
    const bool is_small = width() < kRoomyWidth && height() < kRoomyHeight;
    if (is_small) {
        for (QDockWidget* dock : stacks_[4].docks) {
            tabifyDockWidget(top(3), dock);
        }
        top(3)->raise();
    }
    const bool is_narrow = width() < kRoomyWidth && !is_small;
    shareCorner();
    const int below = width() - (is_narrow ? 0 : left) - right;
    const int impulses = below * 45 / 100;
    resizeDocks({top(0), top(2)}, {left, right}, Qt::Horizontal);
    if (!is_small) {
        resizeDocks({top(0), top(2), top(3), top(4)}, {left, right, impulses, below - impulses}, Qt::Horizontal);
    }
    layout()->activate();
    const int column = top(2)->height();
    const int charts = column * (is_small ? 42 : 36) / 100;
    const int beside = column - 1 - (is_narrow ? charts + 1 : 0);
    const int palette_height = std::min(top(0)->sizeHint().height(), beside * 60 / 100);
    const int outline = beside - palette_height;
    resizeDocks({top(0), top(1), top(3)}, {palette_height, outline, charts}, Qt::Vertical);
}

void Workspace::shareCorner() {
    setCorner(Qt::BottomLeftCorner,
              width() < kRoomyWidth && height() >= kRoomyHeight ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
}

void Workspace::updateTitleBars() {
    for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        // A tab already says what the title would.
        const bool has_tab = std::ranges::any_of(tabifiedDockWidgets(dock), std::not_fn(&QWidget::isHidden));
        const bool is_bare = has_tab && !rearrange_->isChecked();
        if (QWidget* blank = dock->titleBarWidget(); is_bare != (blank != nullptr)) {
            dock->setTitleBarWidget(is_bare ? widgetOf(rowOf({}, -1, {0, 3, 0, 0})) : nullptr);
            delete blank;
        }
    }
}

void Workspace::showContactDocks(bool shown) {
    if (std::exchange(shows_contact_docks_, shown) == shown) {
        return;
    }
    if (!shown) {
        put_away_ = stacks_[3].docks;
        put_away_.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
        findChild<QDockWidget*>("traffic_dock")->raise();
    }
    for (QDockWidget* dock : std::as_const(put_away_)) {
        dock->setVisible(shown);
    }
    if (shown && !put_away_.isEmpty()) {
        put_away_.front()->raise();
    }
}

void Workspace::rememberLayout() {
    if (laid_out_) {
        showContactDocks(true);
        QSettings{}.setValue(kLayoutSetting, saveState(kLayoutVersion));
    }
}

void Workspace::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    const auto roomy = [](QSize size) { return std::pair{size.width() >= kRoomyWidth, size.height() >= kRoomyHeight}; };
    if (laid_out_ && roomy(event->oldSize()) != roomy(size())) {
        shareCorner();
        layout()->invalidate();
    }
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    // Only now is there a size to share out.
    if (!std::exchange(laid_out_, true) &&
        !restoreState(QSettings{}.value(kLayoutSetting).toByteArray(), kLayoutVersion)) {
        sizeDocks();
    }
}

}  // namespace jostle
