#pragma once

#include <QObject>

#include "widgets/document/forward.hpp"

namespace jostle {

class Commands;
class MainWindow;

/// Places the actions of the window and of its parts in the menu bar and the tool bar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, const Commands& commands);

    /// What works on a scene is off while the start page covers it.
    void setSceneShown(bool shown);

private:
    void addFileMenu();
    void addSceneMenus();
    void addViewMenu();
    void addThemeMenu(QMenu& parent);
    void addLanguageMenu(QMenu& parent);
    void addToolBar();
    void fillRecent(QMenu& menu);
    void fillExamples(QMenu& menu);

    MainWindow* window_;
    const Commands* commands_;
    QMenu* layers_{nullptr};
    QList<QAction*> for_scene_;
};

}  // namespace jostle
