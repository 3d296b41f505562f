#pragma once

#include <memory>

#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// One pull of the select tool, from the press to the release.
class Drag {
public:
    virtual ~Drag() = default;

    virtual Feedback move(const Pointer& pointer) = 0;
    virtual void finish() {}
    /// Takes back what the document's gesture does not hold.
    virtual void abort() {}
    virtual QString hint() const = 0;
    virtual void paint(QPainter& /*painter*/, const Theme& /*theme*/) const {}
};

/// A rubber band. With Shift it adds to the selection.
std::unique_ptr<Drag> beginRubberBand(const ToolContext& context, const Pointer& press);
std::unique_ptr<Drag> beginHandleDrag(const ToolContext& context, Handle handle, QPointF press);
/// Moves the selection, which was taken hold of at that point.
std::unique_ptr<Drag> beginMove(const ToolContext& context, const Vec3& grasped);
/// Pulls a body or a node of the running world along, and throws it on release. Null if the pick is neither.
std::unique_ptr<Drag> beginGrab(const ToolContext& context, const Pick& pick, QPointF press);

}  // namespace jostle
