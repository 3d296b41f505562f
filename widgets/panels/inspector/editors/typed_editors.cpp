
#include <QPlainTextEdit>

#include "widgets/document/controls.hpp"
#include "widgets/panels/inspector/conversions.hpp"
#include "widgets/panels/inspector/editors/number_field.hpp"
#include "widgets/panels/inspector/editors/value_editors.hpp"
#include "widgets/panels/inspector/leaf_text.hpp"

namespace jostle {
namespace {

/// Nothing if they differ.
std::optional<QString> commonText(const std::vector<Value>& values, Component component, std::string_view unit = {}) {
    const QString first = shownText(values.front(), component, unit);
    const bool common = std::ranges::all_of(values, [&](const Value& value) {
        return value.sameAs(values.front()) || shownText(value, component, unit) == first;
    });
    return common ? std::optional{first} : std::nullopt;
}

NumberField* addNumber(FieldEditor* editor, Component component) {
    const Field& field = editor->field();
    const QString name = component ? componentName(*component) : "";
    const bool is_interval = component && field.property->key == "limits";
    // Side by side there is no room for the unit, so the row's label has it.
    auto* number = new NumberField{is_interval ? (component == 0U ? "≥" : "≤") : name,
                                   component ? QString{} : ShownUnit{field.unit}.symbol()};
    const ValueKind kind = withoutOptional(*field.type).kind;
    if (kind == ValueKind::Integer || kind == ValueKind::Orientation || field.unit == "rad") {
        number->setStep(1);
    } else if (component) {
        number->setStep(0.1);
    }
    QObject::connect(number, &NumberField::entered, editor, [=](const QString& text) {
        editor->write([&](const Slot& slot) { enterText(slot, component, text, editor->field().unit); });
    });
    QObject::connect(number, &NumberField::abandoned, editor, [editor] { emit editor->answered({}); });
    editor->addControl(number, name);
    return number;
}

FieldEditor* numbersEditor(FieldEditor* editor) {
    const std::size_t count = componentCount(*editor->field().type);
    std::vector<std::pair<Component, NumberField*>> numbers;
    for (std::size_t index = 0; index < std::max<std::size_t>(count, 1); ++index) {
        const Component component = count > 0 ? Component{index} : std::nullopt;
        numbers.emplace_back(component, addNumber(editor, component));
    }
    return editor->showing([numbers, &field = editor->field()](const std::vector<Value>& values) {
        for (const auto& [component, number] : numbers) {
            const std::optional<QString> text = commonText(values, component, field.unit);
            const QString if_empty = field.type->kind == ValueKind::Optional ? FieldEditor::tr("not set") : "";
            number->showValue(text.value_or(""), text ? if_empty : FieldEditor::tr("mixed"));
        }
    });
}

FieldEditor* lineEditor(FieldEditor* editor) {
    auto* line = new QLineEdit;
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(line, &QLineEdit::editingFinished, editor, [=] {
        if (line->isModified()) {
            editor->write([text = line->text()](const Slot& slot) { enterText(slot, std::nullopt, text); });
        }
    });
    editor->addControl(line);
    return editor->showing([line](const std::vector<Value>& values) {
        const std::optional<QString> text = commonText(values, std::nullopt);
        line->setPlaceholderText(text ? "" : FieldEditor::tr("mixed"));
        line->setText(text.value_or(""));
        line->setCursorPosition(0);
    });
}

/// Several lines of text, which count as one edit when the focus leaves them.
FieldEditor* noteEditor(FieldEditor* editor) {
    auto* note = new QPlainTextEdit;
    note->setTabChangesFocus(true);
    note->setFixedHeight(4 * editor->fontMetrics().lineSpacing() + 12);
    onEvent(*note, QEvent::FocusOut, *editor, [=](QEvent&) {
        if (note->document()->isModified()) {
            editor->write([text = note->toPlainText()](const Slot& slot) { enterText(slot, std::nullopt, text); });
        }
    });
    editor->addControl(note);
    return editor->showing([note](const std::vector<Value>& values) {
        if (const QString text = commonText(values, std::nullopt).value_or(""); text != note->toPlainText()) {
            note->setPlainText(text);
        }
        note->document()->setModified(false);
    });
}

}  // namespace

FieldEditor* typedEditor(Subject& subject, const Field& field) {
    const bool is_text = withoutOptional(*field.type).kind == ValueKind::Text;
    return (!is_text                    ? numbersEditor
            : field.property->multiline ? noteEditor
                                        : lineEditor)(new FieldEditor{subject, field});
}

}  // namespace jostle
