#pragma once

#include <QObject>

#include "widgets/document/forward.hpp"

namespace jostle {

class MainWindow;

/// The actions that belong to the window itself. The canvas, the timeline and the panels bring their own.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(MainWindow& window);

    QAction* new_scene{nullptr};
    QAction* new_flat_scene{nullptr};
    QAction* new_window{nullptr};
    QAction* open{nullptr};
    QAction* import{nullptr};
    QAction* save{nullptr};
    QAction* save_as{nullptr};
    QAction* export_picture{nullptr};
    QAction* export_video{nullptr};
    QAction* close{nullptr};
    QAction* quit{nullptr};
    QAction* undo{nullptr};
    QAction* redo{nullptr};
    QAction* reset_layout{nullptr};
    QAction* full_screen{nullptr};
    QAction* start_page{nullptr};
    QAction* manual{nullptr};
    QAction* shortcuts{nullptr};
    QAction* about{nullptr};

private:
    void makeFileCommands();
    void makeUndoCommands();
    void makeWindowCommands();
    void nameUndoSteps(Document& document);
    void exportPicture();
    void exportVideo();
    void showAbout();

    MainWindow* window_;
};

}  // namespace jostle
