#pragma once

#include "widgets/panels/inspector/lists/table_editor.hpp"

namespace jostle {

class ListModel;
class PropertyForm;

/// Any list, such as a wall's points or a source's arrivals. What the table has no room for is shown below it, for the
/// current entry.
class ListEditor : public TableEditor {
    Q_OBJECT

public:
    ListEditor(Subject& subject, const Field& field);

    void showValues(const std::vector<Value>& values) override;

private:
    void addEntry();
    void removeEntry();
    void showCurrent();

    ListModel* model_;
    PropertyForm* details_;
    QToolButton* remove_;
};

}  // namespace jostle
