#pragma once

#include <QTimer>
#include <optional>

#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/commands/edit_commands.hpp"
#include "widgets/canvas/scene/editor_scene.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/canvas/view/navigator.hpp"

namespace jostle {

/// What a CanvasView is made of. Only its own two source files include this.
struct CanvasView::Parts {
    /// Lets the tool have the left button, or takes it back.
    void pressTool(void (Tool::*handler)(const Pointer&));
    void releaseTool();
    /// Pans towards a pointer that has dragged something past the edge.
    void scrollAtEdge();
    QAction& noteAction() const { return *actions.layers[static_cast<qsizetype>(Layer::Note)]; }

    /// A drag that moves the camera.
    struct CameraDrag {
        Qt::MouseButton button;
        bool turns;
        QPointF last;
        bool moved{false};  ///< A right click that never moved asks for the menu.
    };

    Parts(CanvasView& view, Document& shown_document, Playback& its_playback);

    Document& document;
    Playback& playback;
    EditorScene scene;
    Navigator navigator;
    Snapping snapping;
    ToolContext tool_context;
    Toolbox toolbox;
    EditCommands commands;
    CanvasActions actions;

    std::optional<Pointer> pointer;
    std::optional<CameraDrag> camera_drag;
    QTimer edge_scroll;  ///< Runs while the tool has the button.
    QString hint;
};

}  // namespace jostle
