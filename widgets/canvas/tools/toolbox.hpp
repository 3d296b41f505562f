#pragma once

#include <QList>
#include <QObject>
#include <memory>

#include "core/scene/scene.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

class SelectTool;

/// Holds the tools and hands the left button and the keys to the one that is chosen.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(const ToolContext& context);

    const QList<QAction*>& actions() const { return actions_; }
    const Tool& current() const { return *current_; }
    /// Brings the handles up to date. Only the select tool has any.
    void showHandles();
    SelectTool& selectTool() { return *select_; }
    bool isPlacing() const { return current_ == place_.get(); }

    /// Lets the tool handle an event, and then says that it may have changed.
    void send(auto handler, const auto&... arguments) {
        (current_->*handler)(arguments...);
        settle();
    }
    /// True if the key was used.
    bool keyPress(const QKeyEvent& event);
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

    ToolContext context_;
    SelectTool* select_;
    std::unique_ptr<Tool> place_;  ///< The last one, which may have ended within one of its own calls.
    Tool* current_;
    QList<QAction*> actions_;
};

std::unique_ptr<Tool> makeWallTool(const ToolContext& context);
std::unique_ptr<Tool> makeRoadTool(const ToolContext& context);
std::unique_ptr<Tool> makeHullTool(const ToolContext& context);
std::unique_ptr<Tool> makeNodeTool(const ToolContext& context);
std::unique_ptr<Tool> makeLinkTool(const ToolContext& context);
std::unique_ptr<Tool> makeLimbTool(const ToolContext& context);
std::unique_ptr<Tool> makeRulerTool(const ToolContext& context);
std::unique_ptr<Tool> makeProtractorTool(const ToolContext& context);
/// Null unless the fragment is a flow that has yet to be given a route.
std::unique_ptr<Tool> makeFlowTool(const ToolContext& context, const Scene& fragment);
/// Null unless the fragment is a joint or a force that has yet to be given a body.
std::unique_ptr<Tool> makeAttachTool(const ToolContext& context, const Scene& fragment, QPointF screen);

}  // namespace jostle
