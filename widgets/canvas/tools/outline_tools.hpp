#pragma once

#include <optional>
#include <vector>

#include "core/scene/scene.hpp"
#include "widgets/canvas/tools/snapping.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

/// Draws an item point by point. The document shows it as a gesture meanwhile, so roads join as they are drawn.
class OutlineTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void leave() override { next_.reset(); }
    void finish() override;
    bool isBusy() const override { return !points_.empty(); }
    void abort() override;
    void paint(QPainter& painter) const override;

protected:
    /// Adds the item through those points, or nothing if they make none yet.
    virtual ItemId add(Scene& scene, const std::vector<Vec3>& points) const = 0;
    virtual QString firstHint() const = 0;
    virtual QString editName() const = 0;
    virtual bool joinsRoads() const { return false; }

private:
    void preview(const std::vector<Vec3>& points);
    std::vector<Vec3> withNext() const;

    std::vector<Vec3> points_;
    std::optional<Snapped> next_;
    std::optional<QPointF> pressed_at_;  ///< Of the first point, while the button is down.
    ItemId drawn_{ItemId::None};
};

class WallTool : public OutlineTool {
    Q_OBJECT

public:
    using OutlineTool::OutlineTool;
    ToolLabel label() const override;

private:
    ItemId add(Scene& scene, const std::vector<Vec3>& points) const override;
    QString firstHint() const override { return tr("Click where the wall begins."); }
    QString editName() const override { return tr("Draw a wall"); }
};

class RoadTool : public OutlineTool {
    Q_OBJECT

public:
    using OutlineTool::OutlineTool;
    ToolLabel label() const override;

private:
    ItemId add(Scene& scene, const std::vector<Vec3>& points) const override;
    QString firstHint() const override {
        return tr("Click where the road begins. Roads that cross or meet form a junction.");
    }
    QString editName() const override { return tr("Draw a road"); }
    bool joinsRoads() const override { return true; }
};

/// Draws a prism: its footprint in the plan, or its profile in a level view.
class HullTool : public OutlineTool {
    Q_OBJECT

public:
    using OutlineTool::OutlineTool;
    ToolLabel label() const override;
    bool needsFloor() const override { return false; }

private:
    ItemId add(Scene& scene, const std::vector<Vec3>& points) const override;
    QString firstHint() const override {
        return tr("Click the corners of a solid: its footprint from above, or its profile from the front or side.");
    }
    QString editName() const override { return tr("Draw a hull"); }
};

}  // namespace jostle
