#pragma once

#include "widgets/canvas/creatures/creature_tool.hpp"

namespace jostle {

/// Each click adds a node and links it to the one before. The first, on empty floor, is the head of a new creature.
class NodeTool : public CreatureTool {
    Q_OBJECT

public:
    using CreatureTool::CreatureTool;

    ToolLabel label() const override;
    QString hint() const override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    bool isBusy() const override { return pressed_at_ || CreatureTool::isBusy(); }
    void abort() override;
    void paint(QPainter& painter) const override;

private:
    /// That of the node before, unless the user drags one out.
    double radius() const;
    void place(const Vec2& position, double radius);

    std::optional<Vec2> pressed_at_;
};

}  // namespace jostle
