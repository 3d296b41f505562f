#pragma once

#include "widgets/panels/inspector/editors/field_editor.hpp"
#include "widgets/panels/inspector/leaf_text.hpp"

class QLineEdit;
class QPlainTextEdit;

namespace jostle {

class NumberField;

/// A number, a vector or an orientation. Each component is edited by itself, so several items can be given one z.
class NumbersEditor : public FieldEditor {
    Q_OBJECT

public:
    NumbersEditor(Subject& subject, const Field& field);

    void showValues(const std::vector<Value>& values) override;

private:
    void addField(Component component, const QString& unit);

    std::vector<std::pair<Component, NumberField*>> fields_;
};

class LineEditor : public FieldEditor {
    Q_OBJECT

public:
    LineEditor(Subject& subject, const Field& field);

    void showValues(const std::vector<Value>& values) override;

private:
    QLineEdit* line_;
};

/// Several lines of text, which count as one edit when the focus leaves them.
class NoteEditor : public FieldEditor {
    Q_OBJECT

public:
    NoteEditor(Subject& subject, const Field& field);

    void showValues(const std::vector<Value>& values) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPlainTextEdit* text_;
};

}  // namespace jostle
