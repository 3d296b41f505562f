
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QWheelEvent>

#include "widgets/document/icons.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/editors/value_editors.hpp"
#include "widgets/panels/inspector/joint_fields.hpp"

namespace jostle {
namespace {

/// Leaves the wheel to the scroll area, so that scrolling past it edits nothing.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

bool isOn(const Value& value) {
    return value.kind() == ValueKind::Flag ? std::get<bool>(value.leaf()) : value.size() == 1;
}

int leadingEntries(const Type& type) {
    return type.kind == ValueKind::Optional ? 1 : 0;
}

QComboBox* addComboBox(FieldEditor& editor) {
    auto* combo = new SteadyComboBox;
    combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    combo->setFocusPolicy(Qt::StrongFocus);
    editor.addControl(combo);
    return combo;
}

FieldEditor* choiceEditor(FieldEditor* editor) {
    QComboBox* combo = addComboBox(*editor);
    combo->addItems(entriesFor(*editor->field().type));
    combo->setPlaceholderText(FieldEditor::tr("mixed"));
    QObject::connect(combo, &QComboBox::activated, editor,
                     [editor](int entry) { editor->write([entry](const Slot& slot) { chooseEntry(slot, entry); }); });
    return editor->showing([combo](const std::vector<Value>& values) {
        const int first = entryOf(values.front());
        combo->setCurrentIndex(std::ranges::count(values, first, entryOf) == std::ssize(values) ? first : -1);
    });
}

/// The body or the joint that a joint or a force is attached to. An optional one may be the world.
FieldEditor* nameEditor(FieldEditor* editor) {
    QComboBox* combo = addComboBox(*editor);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const int leading = leadingEntries(*editor->field().type);
    QObject::connect(combo, &QComboBox::activated, editor, [=](int entry) {
        editor->write([name = combo->itemText(entry).toStdString(), is_world = entry < leading](const Slot& slot) {
            is_world ? slot.resize(0) : filled(slot).set(name);
        });
    });
    return editor->showing(
        [=, listed = std::optional<std::vector<std::string>>{}](const std::vector<Value>& values) mutable {
            if (std::optional names = attachableNames(editor->subject(), editor->field()); names != listed) {
                listed = std::move(names);
                QStringList entries;
                std::ranges::transform(*listed, std::back_inserter(entries), &QString::fromStdString);
                combo->clear();
                if (leading > 0) {
                    combo->addItem(icon("world"), FieldEditor::tr("The world"));
                }
                combo->addItems(entries);
            }
            // A name that nothing has stands in grey, where no entry is chosen.
            const std::optional<Value> content = contentOf(values.front());
            const std::string name = content ? std::get<std::string>(content->leaf()) : "";
            const auto found = std::ranges::find(*listed, name);
            const int entry = !content                 ? 0
                              : found == listed->end() ? -1
                                                       : leading + static_cast<int>(found - listed->begin());
            combo->setPlaceholderText(FieldEditor::allSame(values) ? QString::fromStdString(name)
                                                                   : FieldEditor::tr("mixed"));
            combo->setCurrentIndex(FieldEditor::allSame(values) ? entry : -1);
        });
}

void fillColourMenu(QMenu& menu, FieldEditor* editor, const QColor& present) {
    const auto set = [editor](const QColor& colour) {
        if (colour.isValid()) {
            editor->write([&](const Slot& slot) { filled(slot).set(toColour(colour)); });
        }
    };
    menu.clear();
    if (editor->field().type->kind == ValueKind::Optional) {
        menu.addAction(FieldEditor::tr("Automatic"), editor,
                       [editor] { editor->write([](const Slot& slot) { slot.resize(0); }); });
    }
    const QStringList names{FieldEditor::tr("Orange"), FieldEditor::tr("Blue"),   FieldEditor::tr("Coral"),
                            FieldEditor::tr("Green"),  FieldEditor::tr("Violet"), FieldEditor::tr("Yellow"),
                            FieldEditor::tr("Teal"),   FieldEditor::tr("Pink")};
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QColor colour = lightTheme().bodyColour(index);
        menu.addAction(icon("swatch", colour), names[index], editor, [=] { set(colour); });
    }
    menu.addSeparator();
    menu.addAction(FieldEditor::tr("Other…"), editor,
                   [=] { set(QColorDialog::getColor(present, editor->window(), editor->field().label())); });
}

FieldEditor* colourEditor(FieldEditor* editor) {
    auto* button = new QPushButton;
    const auto colour = std::make_shared<QColor>();  // Invalid unless all have the same one.
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMenu(new QMenu{button});
    QObject::connect(button->menu(), &QMenu::aboutToShow, editor,
                     [=] { fillColourMenu(*button->menu(), editor, *colour); });
    editor->addControl(button);
    return editor->showing([=](const std::vector<Value>& values) {
        const std::optional<Value> first = contentOf(values.front());
        const bool common = FieldEditor::allSame(values);
        *colour = common && first ? toQColor(std::get<Colour>(first->leaf())) : QColor{};
        button->setIcon(colour->isValid() ? icon("swatch", *colour) : QIcon{});
        button->setText(colour->isValid() ? colour->name()
                                          : (common ? FieldEditor::tr("Automatic") : FieldEditor::tr("mixed")));
    });
}

}  // namespace

FieldEditor* switchEditor(Subject& subject, const Field& field) {
    auto* editor = new FieldEditor{subject, field};
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, editor, [editor](bool on) {
        editor->write(
            [on](const Slot& slot) { slot.kind() == ValueKind::Flag ? slot.set(on) : slot.resize(on ? 1 : 0); });
    });
    editor->addControl(box);
    return editor->showing([box](const std::vector<Value>& values) {
        const auto on = std::ranges::count_if(values, isOn);
        const bool mixed = on != 0 && on != std::ssize(values);
        box->setCheckState(mixed ? Qt::PartiallyChecked : (on != 0 ? Qt::Checked : Qt::Unchecked));
        box->setTristate(mixed);
    });
}

FieldEditor* valueEditor(Subject& subject, const Field& field) {
    switch (withoutOptional(*field.type).kind) {
    case ValueKind::Flag:
        return switchEditor(subject, field);
    case ValueKind::Choice:
    case ValueKind::Variant:
        return choiceEditor(new FieldEditor{subject, field});
    case ValueKind::Colour:
        return colourEditor(new FieldEditor{subject, field});
    default:
        return attachableNames(subject, field) ? nameEditor(new FieldEditor{subject, field})
                                               : typedEditor(subject, field);
    }
}

QStringList entriesFor(const Type& type) {
    QStringList entries(leadingEntries(type), FieldEditor::tr("Not set"));
    for (const Choice& choice : withoutOptional(type).choices) {
        entries.push_back(translated(choice.label));
    }
    return entries;
}

int entryOf(const Value& value) {
    const std::optional<Value> content = contentOf(value);
    return content ? static_cast<int>(content->choice()) + leadingEntries(value.type()) : 0;
}

void chooseEntry(const Slot& slot, int entry) {
    if (entry < leadingEntries(slot.type())) {
        slot.resize(0);
    } else {
        filled(slot).choose(static_cast<std::size_t>(entry - leadingEntries(slot.type())));
    }
}

}  // namespace jostle
