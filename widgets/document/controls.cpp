#include "widgets/document/controls.hpp"

#include "widgets/document/icons.hpp"

namespace jostle {
namespace {

class EventListener : public QObject {
public:
    EventListener(QEvent::Type type, QObject& owner, std::function<void(QEvent&)> react)
        : QObject{&owner}, type_{type}, react_{std::move(react)} {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == type_) {
            react_(*event);
        }
        return false;
    }

private:
    QEvent::Type type_;
    std::function<void(QEvent&)> react_;
};

}  // namespace

QBoxLayout* rowOf(std::initializer_list<BoxPart> parts, int spacing, QMargins margins) {
    auto* box = new QHBoxLayout;
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const auto& [content, stretch] : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&content)) {
            *widget != nullptr ? box->addWidget(*widget, stretch) : box->addStretch(stretch);
        } else if (const auto* layout = std::get_if<QLayout*>(&content)) {
            box->addLayout(*layout, stretch);
        } else {
            box->addSpacing(std::get<int>(content));
        }
    }
    return box;
}

QBoxLayout* columnOf(std::initializer_list<BoxPart> parts, int spacing, QMargins margins) {
    QBoxLayout* box = rowOf(parts, spacing, margins);
    box->setDirection(QBoxLayout::TopToBottom);
    return box;
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void identify(QWidget& widget, const QString& name, const QString& title, const QString& help) {
    widget.setObjectName(name);
    widget.setAccessibleName(title);
    widget.setStatusTip(help);
}

QToolButton* iconButton(const QString& icon_name, const QString& title, const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setIcon(icon(icon_name));
    button->setAutoRaise(true);
    button->setToolTip(title);
    button->setAccessibleName(title);
    QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

QSpinBox* countBox(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& words,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual) {
    QMessageBox box{icon, title, words, buttons, parent};
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void onEvent(QObject& watched, QEvent::Type type, QObject& owner, std::function<void(QEvent&)> react) {
    watched.installEventFilter(new EventListener{type, owner, std::move(react)});
}

}  // namespace jostle
