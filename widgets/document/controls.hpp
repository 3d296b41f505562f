#pragma once

#include <QBoxLayout>
#include <QEvent>
#include <QMessageBox>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>
#include <functional>
#include <variant>

// What every panel and dialog is put together with.

namespace jostle {

/// One thing in a row or a column: a widget, a layout, a gap of so many pixels, or with no argument a gap that grows.
struct BoxPart {
    BoxPart() = default;
    BoxPart(std::variant<QWidget*, QLayout*, int> part, int share) : content{part}, stretch{share} {}
    template <class Content>
    BoxPart(Content part) : content{part}, stretch{0} {}  // NOLINT(google-explicit-constructor): for lists of them.

    std::variant<QWidget*, QLayout*, int> content;
    int stretch{1};
};

/// A spacing of -1 is that of the layout around it.
QBoxLayout* rowOf(std::initializer_list<BoxPart> parts, int spacing = -1, QMargins margins = {});
QBoxLayout* columnOf(std::initializer_list<BoxPart> parts, int spacing = -1, QMargins margins = {});
QWidget* widgetOf(QLayout* layout);
/// With no frame, and no focus of its own.
QScrollArea* scrolling(QWidget* content);

/// `name` is for tests and saved layouts, `title` for screen readers, and `help` for the status bar.
void identify(QWidget& widget, const QString& name, const QString& title, const QString& help = {});

/// It is deleted when it closes.
template <class Window>
Window* transient(Window* window) {
    window->setAttribute(Qt::WA_DeleteOnClose);
    return window;
}

QToolButton* iconButton(const QString& icon_name, const QString& title, const std::function<void()>& run);
QSpinBox* countBox(const QString& name, int least, int most, int value);

/// A message box whose words stay plain text.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& words,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton usual = QMessageBox::NoButton);

/// Calls `react` before each such event reaches `watched`, for as long as `owner` lives.
void onEvent(QObject& watched, QEvent::Type type, QObject& owner, std::function<void(QEvent&)> react);

}  // namespace jostle
