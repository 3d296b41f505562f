#include "app/editor/window/menus.hpp"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

#include "app/editor/files/opener.hpp"
#include "app/editor/window/commands.hpp"
#include "app/editor/window/main_window.hpp"
#include "app/editor/window/workspace.hpp"
#include "app/editor/workbench.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/charts/custom_charts.hpp"
#include "widgets/charts/timeline.hpp"
#include "widgets/charts/traffic_view.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/examples.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/scene_source.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/outline/outline_panel.hpp"
#include "widgets/panels/palette/palette_panel.hpp"

namespace jostle {
namespace {

/// With a separator between two groups. The holder is a menu or a tool bar.
template <class Holder>
void addGroups(Holder& holder, const QList<QList<QAction*>>& groups) {
    for (const QList<QAction*>& group : groups) {
        if (!holder.actions().isEmpty()) {
            holder.addSeparator();
        }
        holder.addActions(group);
    }
}

QAction* addOption(QMenu& menu, QActionGroup& group, const QString& name, const QString& text) {
    QAction* option = group.addAction(text);
    option->setObjectName(name);
    option->setCheckable(true);
    menu.addAction(option);
    return option;
}

QString titleOfExample(const QString& path) {
    const std::string title = readScene(path, Unrunnable::Keep).scene.title;
    return title.empty() ? QFileInfo{path}.completeBaseName() : QString::fromStdString(title);
}

}  // namespace

Menus::Menus(MainWindow& window, const Commands& commands) : QObject{&window}, window_{&window}, commands_{&commands} {
    addFileMenu();
    addSceneMenus();
    addGroups(*window.menuBar()->addMenu(tr("&Help")),
              {{commands.start_page, commands.manual, commands.shortcuts}, {commands.about}});
    addToolBar();
}

void Menus::setSceneShown(bool shown) {
    for (QAction* action : for_scene_) {
        action->setEnabled(shown);
    }
}

void Menus::addFileMenu() {
    QMenu* file = window_->menuBar()->addMenu(tr("&File"));
    file->addActions({commands_->new_scene, commands_->new_flat_scene, commands_->new_window, commands_->open});
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent_menu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QMenu* examples = file->addMenu(tr("Open &Example"));
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { fillExamples(*examples); });
    file->addAction(commands_->import);
    addGroups(*file, {{commands_->save, commands_->save_as},
                      window_->workspace().timeline().fileActions() +
                          QList{commands_->export_picture, commands_->export_video},
                      {commands_->close, commands_->quit}});
    for_scene_ += {commands_->export_picture, commands_->export_video, commands_->reset_layout};
}

void Menus::addSceneMenus() {
    const Workspace& workspace = window_->workspace();
    const CanvasActions& canvas = workspace.canvas().actionGroups();
    QMenuBar& bar = *window_->menuBar();

    QMenu* edit = bar.addMenu(tr("&Edit"));
    addGroups(*edit, {{commands_->undo, commands_->redo},
                      canvas.clipboard,
                      canvas.arrange,
                      workspace.outline().itemActions() + QList{workspace.palettePanel().keepAction()},
                      {workspace.outline().findAction()}});
    addViewMenu();
    QMenu* tools = bar.addMenu(tr("&Tools"));
    addGroups(*tools, {{workspace.palettePanel().focusAction()}, canvas.tools, canvas.snapping});
    QMenu* run = bar.addMenu(tr("&Run"));
    addGroups(*run, workspace.timeline().runActions()
                        << workspace.customCharts().labActions() << QList{workspace.traffic().compareAction()});
    for_scene_ += {edit->menuAction(), tools->menuAction(), run->menuAction()};
}

void Menus::addViewMenu() {
    const CanvasActions& canvas = window_->workspace().canvas().actionGroups();
    QMenu* view = window_->menuBar()->addMenu(tr("&View"));
    addGroups(*view, {canvas.viewpoints, canvas.zoom, canvas.lab});
    view->addSeparator();
    layers_ = view->addMenu(icon("layers"), tr("&Layers"));
    layers_->addActions(canvas.layers);
    QMenu* panels = view->addMenu(tr("Pa&nels"));
    panels->addActions(window_->workspace().dockActions());
    view->addActions({window_->workspace().rearrangeAction(), commands_->reset_layout, commands_->full_screen});
    view->addSeparator();
    addThemeMenu(*view);
    addLanguageMenu(*view);
    for_scene_ += {layers_->menuAction(), panels->menuAction(), window_->workspace().rearrangeAction()};
}

void Menus::addThemeMenu(QMenu& parent) {
    Appearance& appearance = window_->workbench().appearance();
    QMenu* menu = parent.addMenu(tr("T&heme"));
    auto* group = new QActionGroup{menu};
    addOption(*menu, *group, "theme_system", tr("As the &System"));
    addOption(*menu, *group, "theme_light", tr("&Light"));
    addOption(*menu, *group, "theme_dark", tr("&Dark"));
    const auto tick = [group, &appearance] {
        group->actions().at(static_cast<int>(appearance.theme()))->setChecked(true);
    };
    connect(&appearance, &Appearance::themeChanged, group, tick);
    connect(group, &QActionGroup::triggered, &appearance, [group, &appearance](QAction* option) {
        appearance.setTheme(static_cast<ThemeChoice>(group->actions().indexOf(option)));
    });
    tick();
}

void Menus::addLanguageMenu(QMenu& parent) {
    Appearance& appearance = window_->workbench().appearance();
    QMenu* menu = parent.addMenu(icon("world"), tr("Lan&guage"));
    auto* group = new QActionGroup{menu};
    for (const QString& code : QStringList{""} + Appearance::languages()) {
        // Qt calls plain English "American English".
        const QString own_name = code == "en" ? "English" : QLocale{code}.nativeLanguageName();
        QAction* option =
            addOption(*menu, *group, "language_" + code, code.isEmpty() ? tr("As the &System") : own_name);
        option->setChecked(code == appearance.language());
        connect(option, &QAction::triggered, &appearance, [code, &appearance] { appearance.setLanguage(code); });
    }
}

void Menus::addToolBar() {
    const CanvasActions& canvas = window_->workspace().canvas().actionGroups();
    QToolBar* bar = window_->workspace().addToolBar(tr("Tools"));
    identify(*bar, "tool_bar", bar->windowTitle());
    bar->setMovable(false);
    bar->setContentsMargins(4, 0, 4, 2);
    addGroups(*bar, {{commands_->start_page, commands_->open, commands_->save},
                     {commands_->undo, commands_->redo},
                     canvas.tools,
                     canvas.snapping,
                     canvas.viewpoints,
                     canvas.zoom,
                     canvas.lab + QList{layers_->menuAction()}});
    static_cast<QToolButton*>(bar->widgetForAction(layers_->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void Menus::fillRecent(QMenu& menu) {
    RecentFiles& recent = window_->workbench().recentFiles();
    menu.clear();
    for (const QString& path : recent.paths()) {
        const QString name = withoutMnemonics(QFileInfo{path}.fileName());
        menu.addAction(name, this, [this, path] { window_->opener().open(path); })->setStatusTip(path);
    }
    const bool has_files = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), &recent, &RecentFiles::clear)->setEnabled(has_files);
}

void Menus::fillExamples(QMenu& menu) {
    if (menu.isEmpty()) {
        for (const ExampleGroup& group : exampleGroups()) {
            QMenu* subject = menu.addMenu(group.subject);
            for (const QString& path : group.paths) {
                subject->addAction(withoutMnemonics(titleOfExample(path)), this,
                                   [this, path] { window_->opener().open(path); });
            }
        }
    }
}

}  // namespace jostle
