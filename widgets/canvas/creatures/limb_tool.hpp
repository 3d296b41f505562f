#pragma once

#include <vector>

#include "widgets/canvas/creatures/creature_tool.hpp"

namespace jostle {

/// Three clicks make a pair of legs: the hip, the knee and the foot.
class LimbTool : public CreatureTool {
    Q_OBJECT

public:
    using CreatureTool::CreatureTool;

    ToolLabel label() const override;
    QString hint() const override;
    void press(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void finish() override;
    void abort() override;
    void paint(QPainter& painter) const override;

private:
    /// The limb through those joints, and its mirror image across the spine if a pair is wanted.
    std::vector<std::vector<Vec2>> limbsThrough(const std::vector<Vec2>& joints) const;

    std::vector<Vec2> joints_;
    bool in_pairs_{true};
};

}  // namespace jostle
