#pragma once

#include "widgets/canvas/creatures/creature_tool.hpp"

namespace jostle {

/// Links two nodes, or unlinks two that are linked: by a click on each, or by a drag from one to the other.
class LinkTool : public CreatureTool {
    Q_OBJECT

public:
    using CreatureTool::CreatureTool;

    ToolLabel label() const override;
    QString hint() const override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;

private:
    bool wouldUnlink() const;
};

}  // namespace jostle
