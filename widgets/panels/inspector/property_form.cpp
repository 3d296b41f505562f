#include "widgets/panels/inspector/property_form.hpp"

#include "widgets/document/controls.hpp"
#include "widgets/panels/inspector/field_row.hpp"

namespace jostle {
namespace {

void chainTabs(const QLayout& layout, QWidget*& last) {
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            QWidget::setTabOrder(std::exchange(last, widget), widget);
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(index)->layout()) {
            chainTabs(*inner, last);
        }
    }
}

}  // namespace

PropertyForm::PropertyForm(Subject& subject, QWidget* parent) : QWidget{parent}, subject_{&subject} {
    setLayout(columnOf({}, 4));
}

void PropertyForm::showFields(const std::vector<Field>& fields) {
    if (!std::ranges::equal(rows_, fields, {}, &FieldRow::field)) {
        rearrange(fields);
    }
    for (FieldRow* row : rows_) {
        row->refresh();
    }
}

void PropertyForm::rearrange(const std::vector<Field>& fields) {
    // Or each row that is shown would lay out all the others again.
    layout()->setEnabled(false);
    std::vector<FieldRow*> old = std::exchange(rows_, {});
    for (FieldRow* row : old) {
        layout()->removeWidget(row);
    }
    for (const Field& field : fields) {
        const auto kept = std::ranges::find(old, field, &FieldRow::field);
        rows_.push_back(kept != old.end() ? *kept : new FieldRow{*subject_, field});
        std::erase(old, rows_.back());
        layout()->addWidget(rows_.back());
        rows_.back()->show();
    }
    for (FieldRow* row : old) {
        // One of its controls may be the cause of this change, and still be running.
        row->hide();
        row->deleteLater();
    }
    layout()->setEnabled(true);
    layout()->activate();
}

void orderTabsByLayout(QWidget& container, QWidget* after) {
    chainTabs(*container.layout(), after);
}

}  // namespace jostle
