#include "widgets/panels/inspector/sections/section.hpp"

#include <QFormLayout>
#include <QLabel>

#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/panels/inspector/editors/number_field.hpp"

namespace jostle {

Section::Section(Subject& subject) : subject_{&subject}, form_{new QFormLayout}, refusal_{refusalLabel()} {
    form_->setVerticalSpacing(4);
    setLayout(columnOf({form_, refusal_}));
}

const Scene& Section::scene() const {
    return subject_->document().scene();
}

void Section::edit(const QString& name, const std::function<void(Scene&)>& change) {
    showRefusal(*refusal_, subject_->edit(name, change).value_or(QString{}));
}

void Section::clearRefusal() {
    showRefusal(*refusal_, {});
}

NumberField* Section::numberField(const QString& key, const QString& name, std::string_view unit, const Range& range,
                                  const std::function<void(Scene&, double)>& set, bool shows_unit) {
    auto* field = new NumberField{{}, shows_unit ? QUtf8StringView{unit}.toString() : QString{}};
    identify(*field, key, name);
    field->setToolTip(name);
    field->setMinimumHeight(24);
    connect(field, &NumberField::abandoned, this, &Section::clearRefusal);
    connect(field, &NumberField::entered, this, [=, this](const QString& text) {
        edit(tr("Change %1").arg(name), [&](Scene& edited) {
            const double value = evaluate(text, unit);
            if (value < range.least || value > range.most) {
                throw InputError{{"%1 must be from %2 to %3."_tr, name.toStdString(), range.least, range.most}};
            }
            set(edited, value);
        });
    });
    return field;
}

}  // namespace jostle
