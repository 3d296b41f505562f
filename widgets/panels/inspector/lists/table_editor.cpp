#include "widgets/panels/inspector/lists/table_editor.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

#include "widgets/document/controls.hpp"

namespace jostle {
namespace {

/// Keeps the keys that start an edit, such as digits, from the window's one-key shortcuts.
class TypingTable : public QTableView {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            const bool is_typing = !key->text().trimmed().isEmpty() && !key->modifiers().testFlag(Qt::ControlModifier);
            event->setAccepted(is_typing || key->key() == Qt::Key_F2);
            return true;
        }
        return QTableView::event(event);
    }
};

}  // namespace

TableEditor::TableEditor(Subject& subject, const Field& field, QAbstractItemModel* model)
    : FieldEditor{subject, field},
      table_{new TypingTable},
      column_{static_cast<QBoxLayout*>(layout())},
      buttons_{rowOf({{}})} {
    model->setParent(this);
    table_->setModel(model);
    table_->setTabKeyNavigation(false);
    table_->setCornerButtonEnabled(false);
    table_->setWordWrap(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setHighlightSections(false);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

    column_->setDirection(QBoxLayout::TopToBottom);
    column_->setSpacing(2);
    addControl(table_, "table");
    table_->setAccessibleName(field.label());
    column_->addLayout(buttons_);
}

QToolButton* TableEditor::addButton(const QString& icon_name, const QString& name, const std::function<void()>& run) {
    QToolButton* button = iconButton(icon_name, name, run);
    button->setObjectName(field().key() + '.' + icon_name);
    buttons_->insertWidget(buttons_->count() - 1, button);
    return button;
}

void TableEditor::addBelow(QWidget* widget) {
    column_->addWidget(widget);
}

void TableEditor::fitTable(int most_rows) {
    const int rows = std::min(table_->model()->rowCount(), most_rows);
    const QHeaderView& header = *table_->horizontalHeader();
    const bool may_scroll_sideways = header.count() > 4;
    table_->setVisible(rows > 0);
    table_->setFixedHeight((header.isHidden() ? 0 : header.sizeHint().height()) + 2 * table_->frameWidth() +
                           rows * table_->verticalHeader()->defaultSectionSize() +
                           (may_scroll_sideways ? table_->horizontalScrollBar()->sizeHint().height() : 0));
}

}  // namespace jostle
