#pragma once

#include <vector>

#include "widgets/canvas/stage/stage.hpp"
#include "widgets/canvas/tools/snapping.hpp"

namespace jostle {

/// Works out where a fragment goes if it is let go under the pointer.
class Placement {
public:
    Placement(const ToolContext& context, Scene fragment);

    struct Result {
        Scene fragment;  ///< In its place in the world.
        std::vector<Guide> guides;
    };

    /// Bodies land on what is below them, a light goes to a junction, and a source to a road's end.
    Result at(const Pointer& pointer) const;
    /// The places that it would snap to, if it is a light or a source.
    std::vector<Vec2> berths() const;
    void turn(double angle);
    /// Gives it the next free names, for placing it once more.
    void rename();

private:
    Vec3 pointedAt(QPointF screen) const;
    void land(Scene& fragment) const;

    ToolContext context_;
    Stage fragment_;
};

/// Adds the placed fragment as one undo step, and selects it. `edit_name` has %1 for what was added.
void addToDocument(Document& document, const Scene& fragment, const QString& edit_name);

}  // namespace jostle
