#pragma once

#include <QPointF>
#include <functional>

class QWidget;

namespace jostle::test {

/// Works a shown widget through its window, as the system's mouse would. Places are in the widget's coordinates; for
/// an item view or a graphics view, pass its viewport().
class Mouse {
public:
    explicit Mouse(QWidget& widget, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton)
        : widget_{&widget}, modifiers_{modifiers}, button_{button} {}

    /// The same mouse with keys held down, or with another button.
    Mouse with(Qt::KeyboardModifiers modifiers) const { return Mouse{*widget_, modifiers, button_}; }
    Mouse with(Qt::MouseButton button) const { return Mouse{*widget_, modifiers_, button}; }

    void move(QPointF to) const;
    void press(QPointF at) const;
    void release(QPointF at) const;
    void click(QPointF at) const;
    void doubleClick(QPointF at) const;
    /// Presses and moves in a few steps, and keeps the button down.
    void beginDrag(QPointF from, QPointF to) const;
    void drag(QPointF from, QPointF to) const;
    /// Positive notches roll away from the user.
    void wheel(QPointF at, int notches) const;

private:
    QPoint inWindow(QPointF place) const;

    QWidget* widget_;
    Qt::KeyboardModifiers modifiers_;
    Qt::MouseButton button_;
};

/// A real drag and drop, in which the source starts its QDrag by itself. `before_drop` runs while the drag hovers over
/// the target.
void dragAndDrop(QWidget& source, QPointF from, QWidget& target, QPointF to,
                 const std::function<void()>& before_drop = {});

}  // namespace jostle::test
