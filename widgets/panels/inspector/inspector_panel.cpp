#include "widgets/panels/inspector/inspector_panel.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>

#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/panels/inspector/live_values.hpp"
#include "widgets/panels/inspector/property_form.hpp"
#include "widgets/panels/inspector/sections/body_sections.hpp"
#include "widgets/panels/inspector/sections/junction_section.hpp"
#include "widgets/panels/items.hpp"

namespace jostle {
namespace {

constexpr const char* kAdvancedSetting = "inspector/advanced";

}  // namespace

InspectorPanel::InspectorPanel(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      playback_{&playback},
      subject_{new Subject{document, this}},
      picture_{new QToolButton},
      name_{new QLineEdit},
      title_{headingLabel({})},
      refusal_{refusalLabel()},
      hint_{wrapped(mutedLabel())},
      form_{new PropertyForm{*subject_}},
      junction_{new JunctionSection{*subject_}},
      advanced_{new QCheckBox{tr("Show advanced settings")}} {
    setObjectName("inspector");
    setMinimumWidth(250);
    setLayout(columnOf({buildHeading(), {buildBody(), 1}, new LiveValues{document, playback, this}}, 0));
    connect(subject_, &Subject::changed, this, &InspectorPanel::refresh);
    refresh();
}

void InspectorPanel::offerForJunctions(QAction* action) {
    junction_->offer(action);
}

QLayout* InspectorPanel::buildHeading() {
    picture_->setAutoRaise(true);
    picture_->setIconSize({20, 20});
    picture_->setFocusPolicy(Qt::NoFocus);
    picture_->setAccessibleName(tr("Go up"));
    connect(picture_, &QToolButton::clicked, this, [this] {
        const bool is_node = subject_->kind() == Subject::Kind::Node;
        subject_->document().selection().selectItems(is_node ? subject_->items() : std::set<ItemId>{});
    });
    identify(*name_, "name", tr("Name"));
    name_->setFont(title_->font());
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            const Refusal refusal = subject_->rename(name_->text());
            refreshHeading();
            showRefusal(*refusal_, refusal.value_or(QString{}));
        }
    });
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    return rowOf({picture_, {name_, 1}, {title_, 1}}, 4, {6, 2, 10, 6});
}

QWidget* InspectorPanel::buildBody() {
    advanced_->setObjectName("advanced");
    advanced_->setChecked(QSettings{}.value(kAdvancedSetting).toBool());
    connect(advanced_, &QCheckBox::toggled, this, [this](bool on) {
        QSettings{}.setValue(kAdvancedSetting, on);
        refresh();
    });

    QScrollArea* scroller = scrolling(widgetOf(columnOf({refusal_,
                                                         junction_,
                                                         new BodySection{*subject_},
                                                         form_,
                                                         new PairsSection{*subject_, *playback_},
                                                         advanced_,
                                                         hint_,
                                                         {{}, 0}},
                                                        10, {10, 2, 10, 10})));
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

void InspectorPanel::refresh() {
    refreshHeading();
    FieldList list = fieldsOf(*subject_, {}, advanced_->isChecked());
    form_->showFields(list.fields);
    advanced_->setVisible(list.has_advanced);
    hint_->setText(hint(!list.fields.empty()));
    if (list.fields != fields_) {
        fields_ = std::move(list.fields);
        orderTabsByLayout(*form_->parentWidget(), name_);
    }
}

void InspectorPanel::refreshHeading() {
    using enum Subject::Kind;
    const Subject::Kind kind = subject_->kind();
    const std::vector<Value>& roots = subject_->roots();
    const bool has_name = kind != Scene && roots.size() == 1;
    const std::string_view name = has_name ? roots.front().name() : "";
    name_->setText(QUtf8StringView{name}.toString());
    name_->setCursorPosition(0);
    name_->setVisible(has_name);
    title_->setVisible(!has_name);
    title_->setText(title());
    showRefusal(*refusal_, {});

    if (kind == Items) {
        picture_->setIcon(has_name ? iconOfItem(roots.front()) : icon("layers"));
    } else if (kind == OfRun) {
        picture_->setIcon(icon(subject_->document().selection().contact() ? "contact" : "vehicle"));
    } else {
        picture_->setIcon(icon(kind == Node ? "node" : kind == Junction ? "junction" : "world"));
    }
    picture_->setToolTip(kind == Node ? tr("Show the whole creature") : tr("Show the scene's settings"));
}

QString InspectorPanel::title() const {
    const Selection& selection = subject_->document().selection();
    const auto name_of = [this](const Participant& who) { return QString::fromStdString(playback_->names().of(who)); };
    if (subject_->kind() == Subject::Kind::Scene) {
        return tr("Scene");
    }
    if (subject_->kind() == Subject::Kind::Junction) {
        return tr("Junction");
    }
    if (subject_->kind() != Subject::Kind::OfRun) {
        return tr("%1 items").arg(subject_->roots().size());
    }
    if (const std::optional<PickedContact>& contact = selection.contact()) {
        return tr("%1 and %2").arg(name_of(contact->a), name_of(contact->b));
    }
    return name_of(*selection.part());
}

QString InspectorPanel::hint(bool has_fields) const {
    if (subject_->kind() == Subject::Kind::OfRun) {
        return tr("This belongs to the run, so it has nothing to edit. Its values are shown below while it exists.");
    }
    if (subject_->kind() == Subject::Kind::Scene) {
        return tr("Select an item to edit it.");
    }
    if (subject_->kind() == Subject::Kind::Junction) {
        return tr("Zoom in, and drag from the end of a lane to connect it. Click the junction again for its road.");
    }
    return has_fields ? QString{} : tr("These items have no property in common.");
}

}  // namespace jostle
