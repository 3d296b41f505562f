#include "widgets/panels/inspector/editors/field_editor.hpp"

#include "widgets/document/controls.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

QString Field::label() const {
    return translated(own_label == Text{} ? property->label : own_label);
}

QString Field::key() const {
    QStringList keys;
    for (const AddressStep& step : address) {
        if (const auto* key = std::get_if<std::string_view>(&step)) {
            keys.push_back(QUtf8StringView{*key}.toString());
        }
    }
    return keys.join('.');
}

FieldEditor::FieldEditor(Subject& subject, Field field) : subject_{&subject}, field_{std::move(field)} {
    setLayout(rowOf({}, 4));
}

void FieldEditor::addControl(QWidget* control, const QString& part) {
    identify(*control, part.isEmpty() ? field_.key() : field_.key() + '.' + part,
             (field_.label() + ' ' + part).trimmed());
    control->setAccessibleDescription(translated(field_.property->help));
    layout()->addWidget(control);
}

void FieldEditor::write(const std::function<void(const Slot&)>& change) {
    emit answered(subject_->change(field_.label(), field_.address, change).value_or(QString{}));
}

bool FieldEditor::allSame(const std::vector<Value>& values) {
    return std::ranges::all_of(values, [&](const Value& value) { return value.sameAs(values.front()); });
}

}  // namespace jostle
