#pragma once

#include <QTimer>
#include <optional>

#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/commands/edit_commands.hpp"
#include "widgets/canvas/stage/shown_scene.hpp"
#include "widgets/canvas/tools/snapping.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/canvas/view/canvas_scene.hpp"
#include "widgets/canvas/view/navigator.hpp"
#include "widgets/canvas/view/switches.hpp"

namespace jostle {

/// What a CanvasView is made of. Only its own two source files include this.
struct CanvasView::Parts {
    /// Lets the tool have the left button, or takes it back.
    void pressTool(void (Tool::*handler)(const Pointer&));
    void releaseTool();
    /// Pans towards a pointer that has dragged something past the edge.
    void scrollAtEdge();

    /// A drag that moves the camera.
    struct Steering {
        Qt::MouseButton button;
        bool turns;
        QPointF last;
        bool moved{false};  ///< A right click that never moved asks for the menu.
    };

    Parts(CanvasView& view, Document& shown_document, Playback& its_playback);

    Document& document;
    Playback& playback;
    ShownScene shown;
    Layers layers;
    Navigator navigator;
    Snapping snapping;
    Switches switches;
    ToolContext tool_context;
    Toolbox toolbox;
    EditCommands commands;
    CanvasScene scene;
    CanvasActions actions;

    std::optional<Pointer> pointer;
    std::optional<Steering> steering;

    QTimer edge_scroll;  ///< Runs while the tool has the button.
    QString hint;
};

}  // namespace jostle
