#pragma once

#include <optional>

#include "widgets/canvas/paint/scene_painter.hpp"
#include "widgets/canvas/tools/placement.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

/// Carries a fragment under the pointer until it is placed, whether the palette armed it or a drag brought it.
class PlaceTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    /// It shows at that place until the pointer or a key moves it.
    void carry(const Scene& fragment, QPointF screen);

    ToolLabel label() const override { return {}; }
    QString hint() const override;
    bool needsFloor() const override { return false; }

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    /// Places it where it is shown.
    void finish() override;
    bool isBusy() const override { return placement_.has_value(); }
    void abort() override { placement_.reset(); }
    void paint(QPainter& painter) const override;

private:
    Scene fragment_;
    std::optional<Placement> placement_;
    Pointer pointer_;
    Stage preview_;
    std::vector<Guide> guides_;
    mutable ScenePainter scene_painter_;
};

}  // namespace jostle
