#include "widgets/panels/inspector/field_row.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QDrag>
#include <QLabel>
#include <QMimeData>
#include <QMouseEvent>

#include "widgets/document/controls.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/quantity_mime.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/conversions.hpp"
#include "widgets/panels/inspector/editors/signal_editor.hpp"
#include "widgets/panels/inspector/editors/value_editors.hpp"
#include "widgets/panels/inspector/joint_fields.hpp"
#include "widgets/panels/inspector/lists/list_editor.hpp"
#include "widgets/panels/inspector/lists/phase_editor.hpp"
#include "widgets/panels/inspector/sliders.hpp"

namespace jostle {
namespace {

/// More curves than this from one drag would be no use in a chart.
constexpr std::size_t kMostDraggedSeries = 12;

}  // namespace

FieldRow::FieldRow(Subject& subject, const Field& field) : subject_{&subject}, field_{field}, refusal_{refusalLabel()} {
    const bool is_value = isLeafType(*field.type) || withoutOptional(*field.type).kind == ValueKind::Variant;
    setLayout(columnOf({is_value ? buildValue() : buildGroup()}, 2));
    if (SignalEditor::edits(field)) {
        layout()->addWidget(adopt(new SignalEditor{subject, field}));
    }
    layout()->addWidget(refusal_);

    setToolTip(plainToolTip(help()));
    setStatusTip(translated(field.property->help));
    label_->setObjectName(field.key() + ".label");
    if (isChartable()) {
        label_->setCursor(Qt::OpenHandCursor);
        label_->installEventFilter(this);
        offerPinning(*label_, subject.document(), [this] {
            std::vector<SliderSetup> sliders;
            for (const SeriesSetup& number : series()) {
                if (!number.property.ends_with(".w")) {
                    sliders.push_back({number.of, number.property});
                }
            }
            return sliders;
        });
    }
}

QLayout* FieldRow::buildValue() {
    FieldEditor* editor = adopt(valueEditor(*subject_, field_));
    label_ = plainLabel(field_.label());
    const bool has_parts = componentCount(*field_.type) > 0;
    const bool is_prose = field_.type->kind == ValueKind::Text && !field_.property->names_item;
    if (has_parts || is_prose) {
        const bool is_turn = withoutOptional(*field_.type).kind == ValueKind::Orientation;
        return columnOf(
            {rowOf({{label_, 1}, mutedLabel(ShownUnit{is_turn ? "rad" : field_.unit}.symbol())}, -1, {0, 2, 6, 0}),
             editor});
    }
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setMinimumHeight(24);
    return rowOf({{label_, 1}, {editor, 1}});
}

QLayout* FieldRow::buildGroup() {
    label_ = headingLabel(field_.label());
    QBoxLayout* heading = rowOf({{label_, 1}}, 4, {0, 10, 0, 2});
    if (field_.type->kind == ValueKind::Optional) {
        heading->insertWidget(0, adopt(switchEditor(*subject_, field_)));
    }
    if (withoutOptional(*field_.type).kind != ValueKind::List) {
        return heading;
    }
    return columnOf({heading, PhaseEditor::edits(field_) ? adopt(new PhaseEditor{*subject_, field_})
                                                         : adopt(new ListEditor{*subject_, field_})});
}

FieldEditor* FieldRow::adopt(FieldEditor* editor) {
    editors_.push_back(editor);
    connect(editor, &FieldEditor::answered, this, [this](const QString& why) { showRefusal(*refusal_, why); });
    return editor;
}

void FieldRow::refresh() {
    showRefusal(*refusal_, {});
    const std::vector<Value> values = subject_->valuesAt(field_.address);
    for (FieldEditor* editor : editors_) {
        editor->showValues(values);
    }
}

QString FieldRow::help() const {
    QStringList lines{translated(field_.property->help)};
    if (!isChartable()) {
        return lines.front();
    }
    const Range& range = field_.property->range;
    const ShownUnit unit{field_.unit};
    const auto amount = [&](double limit) { return quantityText(unit.shown(limit), unit.symbol()); };
    if (range.most != kLargestMagnitude) {
        lines.push_back(tr("From %1 to %2.").arg(amount(range.least), amount(range.most)));
    } else if (range.least != -kLargestMagnitude) {
        lines.push_back(tr("At least %1.").arg(amount(range.least)));
    }
    lines.push_back(tr("Drag the label to a chart to plot it, or right-click it for a slider."));
    return lines.join('\n');
}

bool FieldRow::isChartable() const {
    const ValueKind kind = withoutOptional(*field_.type).kind;
    return kind == ValueKind::Number || kind == ValueKind::Integer || componentCount(*field_.type) > 0;
}

bool FieldRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        pressed_at_ = static_cast<QMouseEvent*>(event)->pos();
        return true;
    }
    if (event->type() == QEvent::MouseMove && pressed_at_) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->buttons().testFlag(Qt::LeftButton) &&
            (mouse->pos() - *pressed_at_).manhattanLength() >= QApplication::startDragDistance()) {
            pressed_at_.reset();
            dragToChart();
        }
    }
    return false;
}

std::vector<SeriesSetup> FieldRow::series() const {
    std::vector<std::string> endings;
    if (withoutOptional(*field_.type).kind == ValueKind::Orientation) {
        endings.emplace_back(".w");
    }
    for (std::size_t component = 0; component < componentCount(*field_.type); ++component) {
        endings.push_back(std::string{"."} + componentName(component));
    }
    endings.resize(std::max<std::size_t>(endings.size(), 1));

    std::vector<SeriesSetup> series;
    for (const SeriesSetup& whole : subject_->seriesAt(field_.address)) {
        for (const std::string& ending : endings) {
            series.emplace_back(whole).property += ending;
        }
    }
    series.resize(std::min(series.size(), kMostDraggedSeries));
    return series;
}

void FieldRow::dragToChart() {
    auto* drag = new QDrag{window()};
    drag->setMimeData(quantityMime(series()).release());
    drag->setPixmap(label_->grab({{}, label_->sizeHint().boundedTo(label_->size())}));
    drag->exec(Qt::CopyAction);
}

}  // namespace jostle
