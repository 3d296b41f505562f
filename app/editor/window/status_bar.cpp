#include "app/editor/window/status_bar.hpp"

#include <QLabel>
#include <QToolButton>

#include "core/scene/validation.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

StatusBar::StatusBar(Document& document, CanvasView& canvas, QWidget* parent)
    : QStatusBar{parent}, document_{&document}, problems_{new QToolButton} {
    setSizeGripEnabled(false);
    QLabel* hint = mutedLabel(canvas.hint());
    hint->setObjectName("hint");
    hint->setIndent(4);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&canvas, &CanvasView::hintChanged, hint, &QLabel::setText);
    addWidget(hint, 1);

    QLabel* coordinates = mutedLabel();
    coordinates->setObjectName("coordinates");
    coordinates->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    coordinates->setFixedWidth(fontMetrics().horizontalAdvance("x −000.00 m   y −000.00 m"));
    connect(&canvas, &CanvasView::coordinatesChanged, coordinates, &QLabel::setText);
    addPermanentWidget(coordinates);

    problems_->setObjectName("problem_count");
    problems_->setAutoRaise(true);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setIconSize({14, 14});
    problems_->setToolTip(tr("Show the list of problems"));
    connect(problems_, &QToolButton::clicked, this, &StatusBar::problemsRequested);
    addPermanentWidget(problems_);

    connect(&document, &Document::problemsChanged, this, &StatusBar::countProblems);
    onThemeChange(*this, [this](const Theme&) { countProblems(); });
    countProblems();
}

void StatusBar::countProblems() {
    const std::vector<Problem>& problems = document_->problems();
    const Theme& theme = themeOf(*this);
    if (problems.empty()) {
        problems_->setIcon(icon("check", theme.success));
        problems_->setText(tr("No problems"));
    } else {
        problems_->setIcon(hasErrors(problems) ? icon("error", theme.error) : icon("warning", theme.warning));
        problems_->setText(problems.size() == 1 ? tr("1 problem") : tr("%1 problems").arg(problems.size()));
    }
}

}  // namespace jostle
