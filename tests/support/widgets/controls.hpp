#pragma once

#include <QMessageBox>
#include <QTimer>
#include <QWidget>
#include <functional>
#include <stdexcept>
#include <string>

class QAbstractItemView;
class QLineEdit;

namespace jostle::test {

/// The child of that object name. Of widgets, only one that is not hidden counts. Throws if there is none.
template <class Child>
Child& child(const QWidget& parent, const QString& name) {
    for (Child* found : parent.findChildren<Child*>(name)) {
        const auto* widget = qobject_cast<const QWidget*>(found);
        if (widget == nullptr || widget->isVisibleTo(&parent)) {
            return *found;
        }
    }
    throw std::runtime_error{"Nothing is called " + name.toStdString()};
}

/// Whether a widget of that object name is shown.
bool shows(const QWidget& parent, const QString& name);

/// Shows the window and gives it the keyboard.
void showActive(QWidget& window);
/// Replaces the text by key strokes and presses Enter.
void typeInto(QLineEdit& field, const QString& text);
/// Presses the visible button with that text. Throws if there is none.
void pressButton(const QWidget& parent, const QString& text);
/// The middle of the first cell that shows that text, in the view's viewport. Throws if there is none.
QPoint placeOf(QAbstractItemView& view, const QString& text, int column = 0);

/// Answers the next modal dialogs, one after another, for as long as it lives.
class DialogAnswers {
public:
    using Answer = std::function<void(QWidget& dialog)>;

    explicit DialogAnswers(QList<Answer> answers);

    bool allGiven() const { return answers_.isEmpty(); }

private:
    QList<Answer> answers_;
    QTimer watch_;
};

DialogAnswers::Answer pressing(QMessageBox::StandardButton button);
DialogAnswers::Answer choosingFile(const QString& path);

}  // namespace jostle::test
