#include "app/editor/window/workspace.hpp"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>

#include "app/editor/session.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/panels/inspector/inspector_panel.hpp"
#include "widgets/panels/outline/outline_panel.hpp"
#include "widgets/panels/palette/palette_panel.hpp"
#include "widgets/panels/problems_panel.hpp"

namespace jostle {
namespace {

constexpr const char* kLayoutSetting = "window/layout";
/// A remembered layout of another version is not used.
constexpr int kLayoutVersion = 1;

void bringUp(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

}  // namespace

Workspace::Workspace(Session& session, QWidget* parent)
    : QMainWindow{parent},
      canvas_{new CanvasView{session.document, session.playback}},
      palette_{new PalettePanel{session.document}},
      outline_{new OutlinePanel{session.document}} {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* middle = new QWidget;
    auto* column = new QVBoxLayout{middle};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(canvas_, 1);
    setCentralWidget(middle);

    addPanels(session);
    placeDocks();
}

QDockWidget* Workspace::makeDock(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget{title, this};
    dock->setObjectName(name + "_dock");
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    return dock;
}

void Workspace::addPanels(Session& session) {
    QDockWidget* palette = makeDock("palette", tr("Palette"), palette_);
    QDockWidget* outline = makeDock("outline", tr("Outline"), outline_);
    problems_ = makeDock("problems", tr("Problems"), new ProblemsPanel{session.document});
    QDockWidget* inspector =
        makeDock("inspector", tr("Inspector"), new InspectorPanel{session.document, session.playback});
    stacks_ = {{Qt::LeftDockWidgetArea, {palette}},
               {Qt::LeftDockWidgetArea, {outline, problems_}},
               {Qt::RightDockWidgetArea, {inspector}}};

    connect(palette_, &PalettePanel::chosen, canvas_, &CanvasView::arm);
    connect(canvas_, &CanvasView::disarmed, palette_, &PalettePanel::clearSelection);
    connect(palette_, &PalettePanel::attentionWanted, palette, [palette] { bringUp(*palette); });
    connect(outline_, &OutlinePanel::attentionWanted, outline, [outline] { bringUp(*outline); });
    outline_->addToContextMenu(canvas_->actionGroups().clipboard + QList{palette_->keepAction()});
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
    const int palette_height = top(0)->sizeHint().height();
    const int left = palette_->sizeHint().width();
    const int right = top(2)->sizeHint().width();
    resizeDocks({top(0), top(2)}, {left, right}, Qt::Horizontal);
    resizeDocks({top(0), top(1)}, {palette_height, height() - palette_height}, Qt::Vertical);
}

void Workspace::rememberLayout() const {
    if (laid_out_) {
        QSettings{}.setValue(kLayoutSetting, saveState(kLayoutVersion));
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
