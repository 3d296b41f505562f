#pragma once

#include <QFrame>
#include <functional>

#include "core/scene/view_setup.hpp"
#include "widgets/document/forward.hpp"

class QGridLayout;
class QSlider;

namespace jostle {

/// As a slider's property: the angle of a ramp. "orientation.x" and its like are the inspector's angles too.
constexpr const char* kRampAngle = "angle";

/// Gives the label a context menu that pins one of those numbers to the canvas.
void offerPinning(QWidget& label, Document& document, const std::function<std::vector<SliderSetup>()>& numbers);

/// The scene's sliders. It floats at the lower left of its parent, and is hidden while there are none.
class SliderPanel : public QFrame {
    Q_OBJECT

public:
    SliderPanel(Document& document, QWidget* parent);

private:
    struct Row {
        QLabel* name;
        QSlider* slider;
        QLabel* value;
    };

    void refresh();
    void addRow();
    void slide(std::size_t index, int position);
    void askForRange(std::size_t index);
    void place();

    Document* document_;
    QGridLayout* grid_;
    std::vector<Row> rows_;  ///< Spare ones are hidden.
};

}  // namespace jostle
