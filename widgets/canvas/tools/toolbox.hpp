#pragma once

#include <QList>
#include <QObject>
#include <memory>
#include <vector>

#include "core/scene/scene.hpp"
#include "widgets/canvas/tools/tool.hpp"

class QAction;

namespace jostle {

class Layers;
class PlaceTool;
class SelectTool;

/// Holds the tools and hands the left button and the keys to the one that is chosen.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(const ToolContext& context, const Layers& layers);

    const QList<QAction*>& actions() const { return actions_; }
    const Tool& current() const { return *current_; }
    SelectTool& selectTool() { return *select_; }
    bool isPlacing() const;

    /// Lets the tool handle an event, and then says that it may have changed.
    void send(void (Tool::*handler)(const Pointer&), const Pointer& pointer);
    /// True if the key was used.
    bool keyPress(const QKeyEvent& event);
    void leave();
    /// Ends what is half done as the user meant it.
    void finish();
    /// The one way to give up what is half done: for Escape, a change of tool, and an undo.
    void abort();
    void chooseSelectTool();
    /// Puts a fragment in the user's hand, and afterwards the select tool.
    void carry(const Scene& fragment, QPointF screen);

signals:
    void changed();
    void chosen(const jostle::Tool& tool);
    void placingEnded();

private:
    void choose(Tool& tool);
    void settle();

    Document& document_;
    SelectTool* select_;
    PlaceTool* place_;
    Tool* current_;
    QList<QAction*> actions_;
};

}  // namespace jostle
