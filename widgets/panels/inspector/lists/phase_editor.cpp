#include "widgets/panels/inspector/lists/phase_editor.hpp"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTableView>

#include "core/scene/properties/descriptions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/panels/inspector/lists/phase_model.hpp"

namespace jostle {
namespace {

/// The duration and the twelve ways through a crossroads.
constexpr int kMostVisibleMovements = 13;

class LampDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationSize = {option->rect.width() - 6, 14};
    }
};

}  // namespace

PhaseEditor::PhaseEditor(Subject& subject, const Field& field)
    : TableEditor{subject, field, new PhaseModel{subject}},
      model_{static_cast<PhaseModel*>(table().model())},
      add_{addButton("add", tr("Add a copy of the current phase"), [this] { model_->duplicate(currentPhase()); })},
      remove_{addButton("remove", tr("Remove the current phase"), [this] { model_->remove(currentPhase()); })},
      reset_{addButton("reset", tr("Go back to the automatic phases"), [this] { model_->forgetStated(); })},
      hint_{wrapped(mutedLabel())} {
    table().setItemDelegate(new LampDelegate{this});
    table().horizontalHeader()->setMinimumSectionSize(32);
    onEvent(table(), QEvent::KeyPress, *this, [this](QEvent& event) {
        if (const int key = static_cast<QKeyEvent&>(event).key(); key == Qt::Key_Return || key == Qt::Key_Enter) {
            model_->cycle(table().currentIndex());
        }
    });
    addBelow(hint_);
    connect(&table(), &QTableView::clicked, model_, &PhaseModel::cycle);
    connect(&table(), &QTableView::doubleClicked, model_, &PhaseModel::cycle);
    connect(model_, &PhaseModel::answered, this, &FieldEditor::answered);
}

bool PhaseEditor::edits(const Field& field) {
    return field.property == descriptionOf<Light>().property("phases");
}

void PhaseEditor::showValues(const std::vector<Value>& /*values*/) {
    model_->reload();
    fitTable(kMostVisibleMovements);
    const bool has_table = model_->rowCount() > 0 && model_->columnCount() > 0;
    add_->setEnabled(has_table);
    remove_->setEnabled(has_table && model_->columnCount() > 1);
    reset_->setEnabled(model_->isStated());
    if (!has_table) {
        hint_->setText(tr("Move the light onto a junction to see its phases."));
    } else {
        hint_->setText(model_->isStated()
                           ? tr("Click a lamp to switch it. A way that is red in every phase has no signal.")
                           : tr("These phases follow the junction. Click a lamp to make your own."));
    }
}

int PhaseEditor::currentPhase() const {
    return table().currentIndex().isValid() ? table().currentIndex().column() : model_->columnCount() - 1;
}

}  // namespace jostle
