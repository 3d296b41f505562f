#pragma once

#include "widgets/document/forward.hpp"
#include "widgets/panels/inspector/editors/field_editor.hpp"

class QAbstractItemModel;
class QBoxLayout;
class QTableView;

namespace jostle {

/// The frame of an editor for a list: a table as tall as its rows, up to a limit, with buttons below it.
class TableEditor : public FieldEditor {
    Q_OBJECT

protected:
    TableEditor(Subject& subject, const Field& field, QAbstractItemModel* model);

    QTableView& table() const { return *table_; }
    QToolButton* addButton(const QString& icon_name, const QString& name, const std::function<void()>& run);
    void addBelow(QWidget* widget);
    void fitTable(int most_rows);

private:
    QTableView* table_;
    QBoxLayout* column_;
    QBoxLayout* buttons_;
};

}  // namespace jostle
