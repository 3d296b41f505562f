#include "widgets/charts/lab/lab_dialog.hpp"

#include <QLabel>
#include <QPushButton>

#include "core/analysis/sweep.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

LabDialog::LabDialog(const QString& title, const QString& introduction, QWidget* parent)
    : QDialog{parent}, body_{new QVBoxLayout}, outcome_{wrapped(plainLabel())}, buttons_{new QDialogButtonBox} {
    setWindowTitle(title);
    outcome_->setObjectName("outcome");
    outcome_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(columnOf({wrapped(plainLabel(introduction)), {body_, 1}, outcome_, buttons_}, 10, {16, 16, 16, 12}));
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void LabDialog::say(const QString& words) {
    outcome_->setPalette({});
    outcome_->setText(words);
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
}

bool LabDialog::attempt(const std::function<void()>& work) {
    say({});
    try {
        work();
        return true;
    } catch (const Error& error) {
        say(translated(error.message()));
        QPalette alarmed = palette();
        alarmed.setColor(QPalette::WindowText, themeOf(*this).error);
        outcome_->setPalette(alarmed);
        return false;
    }
}

QPushButton* LabDialog::offer(const QString& text, QDialogButtonBox::StandardButton way_out,
                              const std::function<void()>& work) {
    buttons_->setStandardButtons(way_out);
    QPushButton* start = buttons_->addButton(text, QDialogButtonBox::ActionRole);
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, [=, this] { attempt(work); });
    return start;
}

void runAfresh(const Document& document, Playback& playback, double duration) {
    playback.reset();
    playback.simulateTo(stepsCovering(duration, document.scene().world.dt));
}

}  // namespace jostle
