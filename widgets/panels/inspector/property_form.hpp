#pragma once

#include <QWidget>

#include "widgets/panels/inspector/fields.hpp"

namespace jostle {

class FieldRow;

/// A row for each field. Rows that are still wanted after a change stay, and so keep the focus.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(Subject& subject, QWidget* parent = nullptr);

    void showFields(const std::vector<Field>& fields);

private:
    void rearrange(const std::vector<Field>& fields);

    Subject* subject_;
    std::vector<FieldRow*> rows_;
};

/// Makes the tab key walk through the container's controls as they are laid out, however late they were made.
void orderTabsByLayout(QWidget& container, QWidget* after);

}  // namespace jostle
