#pragma once

#include <QObject>
#include <QPointF>
#include <QString>

#include "widgets/document/forward.hpp"

class QKeyEvent;

namespace jostle {

class Camera;
class CanvasScene;
class Snapping;

/// What a tool works with. All of it outlives the tool.
struct ToolContext {
    Document& document;
    Playback& playback;
    const Camera& camera;
    CanvasScene& canvas;
    const Snapping& snapping;
};

/// Pixels that the pointer must go before a press is a drag and no click.
inline constexpr double kDragDistance = 4;

struct Pointer {
    QPointF screen;
    Qt::KeyboardModifiers modifiers;
};

/// A small state machine that turns the left button and the keys into edits. After each event the canvas repaints and
/// reads the hint again.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(const ToolContext& context) : context_{context} {}

    /// What a click or a key would do in the present state.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// Whether it points at the floor. The canvas then leaves a level view for the plan when the tool is chosen.
    virtual bool needsFloor() const { return true; }
    virtual bool drawsRoads() const { return false; }

    virtual void press(const Pointer& pointer) = 0;
    /// Comes with the button up as well.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// The pointer has left the canvas.
    virtual void leave() {}
    /// True if the key was used.
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }
    /// Ends what is half done as the user meant it. Enter and the right button ask for this.
    virtual void finish() {}

    /// Whether something is half done. Escape aborts that, and else returns to the select tool.
    virtual bool isBusy() const = 0;
    /// Forgets what is half done. Escape, a change of tool and undo all come here; the canvas takes back the
    /// document's gesture.
    virtual void abort() = 0;

    /// Draws over the scene, in screen coordinates.
    virtual void paint(QPainter& /*painter*/) const {}

protected:
    const ToolContext& context() const { return context_; }

private:
    ToolContext context_;
};

}  // namespace jostle
