#pragma once

#include <memory>
#include <optional>

#include "widgets/canvas/tools/select/drag.hpp"

namespace jostle {

/// Picks, moves and reshapes; and while the world runs, grabs and throws. It is idle, pressed, or in a drag.
class SelectTool : public Tool {
    Q_OBJECT

public:
    explicit SelectTool(const ToolContext& context);

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    bool needsFloor() const override { return false; }

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void leave() override { pointer_.reset(); }
    bool isBusy() const override { return pressed_.has_value(); }
    void abort() override;
    void paint(QPainter& painter) const override;

    void showHandles(bool is_current);
    /// Selects what is there unless it is selected already, as a context menu needs.
    void selectForMenu(QPointF screen);
    /// The edit that deletes the point of a wall, a road or a hull under the pointer. Empty if there is none.
    std::function<void()> pointRemoval() const;
    /// Whether the selection is one hull, whose points can be edited.
    bool hasHull() const;
    void editHullPoints() { edits_hull_points_ = hasHull(); }

private:
    struct Press : Hits {
        Pointer pointer;
    };

    std::unique_ptr<Drag> beginDrag(const Press& press);
    void click(const Press& press);
    void select(const Pick& pick);
    const Hits& hovered() const { return context().canvas.hovered(); }

    std::vector<std::unique_ptr<CanvasItem>> handles_;
    std::optional<QPointF> pointer_;
    std::optional<Press> pressed_;
    std::unique_ptr<Drag> drag_;
    Feedback feedback_;
    bool edits_hull_points_{false};
};

}  // namespace jostle
