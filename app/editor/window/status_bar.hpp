#pragma once

#include <QStatusBar>

#include "widgets/document/forward.hpp"

namespace jostle {

class CanvasView;

/// What the mouse and the keys would do now, where the pointer is, and how many problems the scene has.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, CanvasView& canvas, QWidget* parent = nullptr);

signals:
    void problemsRequested();

private:
    void countProblems();

    Document* document_;
    QToolButton* problems_;
};

}  // namespace jostle
